package prompt

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// A key is a character, or a whole escape sequence.
type key string

const (
	keyEnter     key = "\r"
	keyTab       key = "\t"
	keyBackspace key = "\x7f"
	keyKillLine  key = "\x15"
	keyKillWord  key = "\x17"
	keyKillRest  key = "\x0b"
	keyUp        key = "\x1b[A"
	keyDown      key = "\x1b[B"
	keyRight     key = "\x1b[C"
	keyLeft      key = "\x1b[D"
	keyHome      key = "\x1b[H"
	keyEnd       key = "\x1b[F"
	keyDelete    key = "\x1b[3~"
	keyWordLeft  key = "\x1bb"
	keyWordRight key = "\x1bf"
)

// aliases are the other ways that terminals send those keys.
var aliases = map[key]key{
	"\n": keyEnter, "\b": keyBackspace, "\x1b\x7f": keyKillWord,
	"\x1bOA": keyUp, "\x10": keyUp, "\x1bOB": keyDown, "\x0e": keyDown,
	"\x1bOC": keyRight, "\x06": keyRight, "\x1bOD": keyLeft, "\x02": keyLeft,
	"\x1bOH": keyHome, "\x1b[1~": keyHome, "\x1b[7~": keyHome, "\x01": keyHome,
	"\x1bOF": keyEnd, "\x1b[4~": keyEnd, "\x1b[8~": keyEnd, "\x05": keyEnd,
	"\x1b[1;5D": keyWordLeft, "\x1b[1;3D": keyWordLeft, "\x1b[1;5C": keyWordRight, "\x1b[1;3C": keyWordRight,
}

// char returns the character that a key types, if it types one.
func (k key) char() (rune, bool) {
	r, _ := utf8.DecodeRuneInString(string(k))
	return r, !unicode.IsControl(r)
}

// An editor follows what survey has on the line, and turns each key into those that survey understands.
type editor interface {
	press(key) ([]key, error)
	keepsLine() bool // the line is to stay as it is after Enter
}

// lineEditor gives survey's input the keys that a shell has.
type lineEditor struct {
	line     []rune
	at       int
	complete func(string) []string
	cycle    []string // what Tab goes through, the next first
	history  []string // the earlier answers, the latest last
	recalled int      // how far back in them the line is
}

func (*lineEditor) keepsLine() bool { return true }

func (e *lineEditor) press(k key) ([]key, error) {
	if k == keyTab {
		return e.tab(), nil
	}
	e.cycle = nil
	switch k {
	case keyEnter:
		return append(e.moveTo(len(e.line)), k), nil
	case keyLeft:
		return e.moveTo(max(e.at-1, 0)), nil
	case keyRight:
		return e.moveTo(min(e.at+1, len(e.line))), nil
	case keyUp:
		return e.recall(e.recalled + 1), nil
	case keyDown:
		return e.recall(e.recalled - 1), nil
	case keyHome:
		return e.moveTo(0), nil
	case keyEnd:
		return e.moveTo(len(e.line)), nil
	case keyWordLeft:
		return e.moveTo(e.wordStart()), nil
	case keyWordRight:
		return e.moveTo(e.wordEnd()), nil
	case keyBackspace:
		return e.erase(max(e.at-1, 0), e.at), nil
	case keyDelete:
		return e.erase(e.at, min(e.at+1, len(e.line))), nil
	case keyKillWord:
		return e.erase(e.wordStart(), e.at), nil
	case keyKillLine:
		return e.erase(0, e.at), nil
	case keyKillRest:
		return e.erase(e.at, len(e.line)), nil
	}
	if r, types := k.char(); types {
		return e.insert(r), nil
	}
	return nil, nil
}

func (e *lineEditor) moveTo(to int) []key {
	keys := slices.Concat(slices.Repeat([]key{keyLeft}, max(e.at-to, 0)), slices.Repeat([]key{keyRight}, max(to-e.at, 0)))
	e.at = to
	return keys
}

func (e *lineEditor) erase(from, to int) []key {
	keys := append(e.moveTo(to), slices.Repeat([]key{keyBackspace}, to-from)...)
	e.line, e.at = slices.Delete(e.line, from, to), from
	return keys
}

func (e *lineEditor) insert(text ...rune) (keys []key) {
	for _, r := range text {
		keys = append(keys, key(r))
	}
	e.line, e.at = slices.Insert(e.line, e.at, text...), e.at+len(text)
	return keys
}

// retype returns the keys that put the line on a question that has been drawn afresh.
func (e *lineEditor) retype() []key {
	line, at := e.line, e.at
	e.line, e.at = nil, 0
	return append(e.insert(line...), e.moveTo(at)...)
}

func (e *lineEditor) wordStart() int {
	i := e.at
	for i > 0 && e.line[i-1] == ' ' {
		i--
	}
	for i > 0 && e.line[i-1] != ' ' {
		i--
	}
	return i
}

func (e *lineEditor) wordEnd() int {
	i := e.at
	for i < len(e.line) && e.line[i] == ' ' {
		i++
	}
	for i < len(e.line) && e.line[i] != ' ' {
		i++
	}
	return i
}

// tab completes the line, and pressed again goes on to the next completion.
func (e *lineEditor) tab() []key {
	if len(e.cycle) < 2 && e.complete != nil {
		e.cycle = e.complete(string(e.line))
	}
	if len(e.cycle) == 0 {
		return nil
	}
	next := e.cycle[0]
	e.cycle = append(e.cycle[1:], next)
	return e.replace(next)
}

// recall brings back an earlier answer, so that one slip does not mean typing a whole hand again.
func (e *lineEditor) recall(back int) []key {
	if back < 0 || back > len(e.history) {
		return nil
	}
	e.recalled = back
	if back == 0 {
		return e.replace("")
	}
	return e.replace(e.history[len(e.history)-back])
}

func (e *lineEditor) replace(line string) []key {
	next, same := []rune(line), 0
	for same < min(len(next), len(e.line)) && next[same] == e.line[same] {
		same++
	}
	return append(e.erase(same, len(e.line)), e.insert(next[same:]...)...)
}
