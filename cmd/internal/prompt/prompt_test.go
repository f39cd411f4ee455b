package prompt

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/example/rummy/cmd/internal/textfile"
)

// answers asks a question until the input ends.
func answers(p Prompter, q Question) (all []string) {
	defer p.Close()
	for {
		answer, err := p.Ask(q)
		switch {
		case errors.Is(err, io.EOF):
			return all
		case err != nil:
			answer = err.Error()
		}
		all = append(all, answer)
	}
}

func wantAnswers(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("the answers are %.80q, want %q", got, want)
	}
}

func TestAPipeSkipsBlanksAndCommentsAndShowsEachAnswer(t *testing.T) {
	var out strings.Builder
	p := New(strings.NewReader("# a note\n\n a \r\n#1\n\x1b[2J5"), &out)
	wantAnswers(t, answers(p, Question{Label: "Who?", IsName: func(line string) bool { return line == "#1" }}), "a", "#1", "\x1b[2J5")
	if want := "? Who? a\n? Who? #1\n? Who?  [2J5\n? Who? \n"; out.String() != want || p.Line() != 5 {
		t.Errorf("after line %d it has printed %q, want %q", p.Line(), out.String(), want)
	}
}

func TestALineAfterOneThatIsTooLongIsStillRead(t *testing.T) {
	for _, length := range []int{textfile.MaxLine + 1, 40 * textfile.MaxLine} {
		p := New(strings.NewReader(strings.Repeat("k", length)+"\nnext\n"), io.Discard)
		wantAnswers(t, answers(p, Question{}), ErrLongLine.Error(), "next")
	}
}

func TestAFileFromNotepadIsRead(t *testing.T) {
	wantAnswers(t, answers(New(strings.NewReader("\xff\xfeZ\x00o\x00\xeb\x00\r\x00\n\x00"), io.Discard), Question{}), "Zoë")
}

func TestHalfAPlainLineIsNeverAnAnswer(t *testing.T) {
	for _, half := range []string{"k9", "k9\x04\r\n5\r\n", "\x04\r\n5\r\n", "k9\x1a\r\n5\r\n"} {
		wantAnswers(t, answers(newPlain(strings.NewReader("a\r\n\r\n"+half), io.Discard), Question{}), "a", "")
	}
}

var games = []Option{
	{Value: "indian-201", About: "last"},
	{Value: "gin", About: "knock"}, {Value: "gin-classic", Group: "presets"}, {Value: "oklahoma", Group: "presets"},
	{Value: "indian", About: "show"}, {Value: "indian-deals", Group: "presets"},
}

func TestAPlainMenuTakesFirstLettersEnterOrACommand(t *testing.T) {
	p := newPlain(strings.NewReader("OK\n\nindian\nind\n/sessions\n"), io.Discard)
	wantAnswers(t, answers(p, Question{Options: games}), "oklahoma", "indian-201", "indian", "indian-201", "/sessions")
}

func TestNeighboursInAGroupShareARow(t *testing.T) {
	var out strings.Builder
	answers(newPlain(strings.NewReader(""), &out), Question{Label: "Game:", Options: games})
	want := "  indian-201: last\n  gin: knock\n  presets: gin-classic, oklahoma\n  indian: show\n  presets: indian-deals\n? Game: \n"
	if out.String() != want {
		t.Errorf("the menu is\n%s\nwant\n%s", out.String(), want)
	}
}

func TestWhatIsClippedEndsAtAWord(t *testing.T) {
	for width, want := range map[int]string{30: "no · aces, kings", 15: "no · aces...", 8: "no...", 1: "", -4: ""} {
		if got := clip("no · aces, kings", width); got != want {
			t.Errorf("in %d columns it is %q, want %q", width, got, want)
		}
	}
}
