package typed

import (
	"os"
	"runtime"
	"strings"

	"github.com/elliotchance/pie/v2"
	"github.com/kballard/go-shellquote"
)

// ForShell returns a command as it should be typed at this system's shell.
func ForShell(words []string) string { return forShell(words, runtime.GOOS) }

func forShell(words []string, system string) string {
	return strings.Join(pie.Map(words, func(word string) string {
		switch {
		case system != "windows" && strings.HasPrefix(shellquote.Join(word), "#"): // which would begin a comment
			return `\` + shellquote.Join(word)
		case system != "windows":
			return shellquote.Join(word)
		case strings.ContainsAny(word, "$`\""): // PowerShell runs these even in double quotes
			return "'" + strings.ReplaceAll(word, "'", "''") + "'"
		case strings.ContainsAny(word, " &()^;,=@'{}#|<>"): // each means something to cmd.exe or to PowerShell
			return `"` + word + `"`
		}
		return word
	}), " ")
}

// Path reads a ~ at the front of a path as the home folder, where no shell has done so.
func Path(path string) string {
	if len(path) < 2 || path[0] != '~' || !os.IsPathSeparator(path[1]) {
		return path
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return path
	}
	return home + path[1:]
}
