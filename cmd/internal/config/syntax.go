package config

import (
	"fmt"
	"strings"

	"github.com/example/rummy/houserules"
)

const adviceOnSyntax = `Look near that line, and on down its section. Write one rule a line, as in "ace-high: yes", indent with spaces, ` +
	`and put quotes around text that has a colon in it or begins with a sign.`

// explainSyntax gives the library's message about a file that is neither YAML nor JSON. The library has no type for it.
func (f *File) explainSyntax(err error) error {
	at, cause := houserules.Place{File: f.path, Line: 1}, strings.TrimPrefix(err.Error(), "yaml: ")
	if _, err := fmt.Sscanf(cause, "line %d:", &at.Line); err != nil {
		return fmt.Errorf("%s is not YAML or JSON (%s). Write one rule a line, as in \"ace-high: yes\".", f.path, cause)
	}
	_, cause, _ = strings.Cut(cause, ": ")
	if strings.HasPrefix(cause, "did not find expected") { // for these, it counts lines from 0
		at.Line++
	}
	return fmt.Errorf("%s: this is not YAML or JSON (%s). %s", at, cause, adviceOnSyntax)
}
