package cmd

import (
	"cmp"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
	"github.com/spf13/pflag"

	"github.com/example/rummy/cmd/internal/view"
)

// The man pages are written from here, so that their generator sees the commands, and yet is no part of the program.

var manFolder = flag.String("man", "", "keep the man pages in this `folder`, as .ci/package does")

// aboutTheProgram is Markdown, for the first page.
const aboutTheProgram = `A scorekeeper and house-rules referee for people who play with real cards.
With no command, it asks what you are playing, and then for each round. Whatever the prompts do, a command does too.

# FILES
**$XDG_DATA_HOME/rummy/scores.db**
	The scores, unless --db or $RUMMY_DB names another file. That folder is ~/.local/share if it is not set.

**$XDG_CONFIG_HOME/rummy/rules.yaml**
	The house rules, unless --rules or $RUMMY_RULES names another file. That folder is ~/.config if it is not set.

**/usr/share/doc/rummy/**
	The manual and the examples.

# EXIT STATUS
0 for done, or yes; 1 if the rules say no; 2 if the command was not understood; 3 for trouble with the score file.`

func TestEveryCommandHasAManPageWithTheWordsOfItsHelp(t *testing.T) {
	pages, folder := manPages(t), cmp.Or(*manFolder, t.TempDir())
	markup := regexp.MustCompile(`\\f[BIRP]|\\&|[\\#]`)
	eachCommand(commandTree(), func(c *cobra.Command) {
		roff := pages[c.CommandPath()]
		text := markup.ReplaceAllString(roff, "")
		for word := range strings.FieldsSeq(strings.Join([]string{c.Use, c.Short, c.Long, c.Example}, " ")) {
			if !strings.Contains(text, markup.ReplaceAllString(word, "")) {
				t.Errorf("the page for %s lacks %q", c.CommandPath(), word)
			}
		}
		name := strings.ReplaceAll(c.CommandPath(), " ", "-") + ".1"
		if err := os.WriteFile(filepath.Join(folder, name), []byte(roff), 0o644); err != nil {
			t.Fatal(err)
		}
	})
}

// manPages returns each command's page, in roff.
func manPages(t *testing.T) map[string]string {
	root := commandTree()
	eachCommand(root, escapeMarkdown)
	root.Long, root.DisableAutoGenTag = aboutTheProgram, true
	pages := map[string]string{}
	eachCommand(root, func(c *cobra.Command) {
		var roff strings.Builder
		if err := doc.GenMan(c, &doc.GenManHeader{Source: "rummy " + version(), Manual: "Rummy Manual"}, &roff); err != nil {
			t.Fatal(err)
		}
		pages[c.CommandPath()] = withHangingTerms(roff.String())
	})
	return pages
}

// withHangingTerms puts what a flag means under the flag, as man pages do, and not after a tab.
func withHangingTerms(roff string) string {
	roff = regexp.MustCompile(`(?m)^(?:\.PP\n)?(\\fB.*)\n\t`).ReplaceAllString(roff, ".TP\n$1\n")
	roff = regexp.MustCompile(`(?m)^(\\fB-.*\\fP)="?([^"\n]*)"?$`).ReplaceAllString(roff, `$1 \fI$2\fP`)
	return regexp.MustCompile(`(?m)^(\\fB-.*\\fP)\[=.*\]$`).ReplaceAllString(roff, "$1")
}

func commandTree() *cobra.Command {
	p := &program{out: view.New(io.Discard), errs: view.New(io.Discard)}
	return p.tree()
}

func eachCommand(c *cobra.Command, do func(*cobra.Command)) {
	do(c)
	for _, sub := range c.Commands() {
		if sub.IsAvailableCommand() {
			eachCommand(sub, do)
		}
	}
}

// escapeMarkdown keeps signs such as < and * in a command's help, which the generator takes for Markdown.
// An indented line is shown as it is.
func escapeMarkdown(c *cobra.Command) {
	escape := strings.NewReplacer("<", `\<`, "[", `\[`, "*", `\*`, "_", `\_`, "`", "\\`").Replace
	lines := strings.Split(c.Long, "\n")
	for i, line := range lines {
		if !strings.HasPrefix(line, "\t") {
			lines[i] = escape(line)
		}
	}
	c.Long = c.Short + ".\n\n" + strings.Join(lines, "\n")
	c.LocalFlags().VisitAll(func(f *pflag.Flag) {
		name, meaning := pflag.UnquoteUsage(f)
		f.Usage, f.DefValue = escape(meaning), cmp.Or(name, f.DefValue) // the generator shows --game=DEFAULT
	})
}
