package backup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/example/rummy/scoring"
)

var (
	errNoExport  = errors.New(`this is JSON, but no export: it has no format number. "rummy export" writes one.`)
	errChecksum  = errors.New(`it does not match its checksum; if you changed it on purpose, take out its "checksum"`)
	errPastLimit = errors.New("it is past " + sessionLimit)
)

// newer is the error for an export in a later format, which it names.
type newer string

func (n newer) Error() string {
	return "this export is from a newer version of rummy (" + string(n) + "). Nothing was imported. Upgrade rummy to import it."
}

// explain words an error, and does not wrap it: a damaged export must not get the exit code of a refused round.
func (r *Reader) explain(err error) error {
	if errors.Is(err, errNoExport) || errors.As(err, new(newer)) {
		return fmt.Errorf("%s: %w", r.name, err)
	}
	if errors.Is(err, scoring.ErrNewer) {
		return fmt.Errorf("%s: %s. Nothing was imported. Upgrade rummy to import it.", r.name, r.cause(err))
	}
	return fmt.Errorf("%s: the export is damaged (%s). Nothing was imported. Mend it, or export it again.", r.name, r.cause(err))
}

func (r *Reader) cause(err error) string {
	cause := strings.ReplaceAll(strings.TrimSuffix(err.Error(), "."), "json: ", "")
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Sprintf("it is cut short at line %d", r.source.lines+1)
	}
	if syntax, found := errors.AsType[*json.SyntaxError](err); found {
		return fmt.Sprintf("line %d: %v", r.lineOf(syntax), syntax)
	}
	if wrong, found := errors.AsType[*json.UnmarshalTypeError](err); found {
		inGo := strings.TrimPrefix(wrong.Error(), "json: ")
		return strings.Replace(cause, inGo, fmt.Sprintf("%q cannot be a JSON %s", wrong.Field, wrong.Value), 1)
	}
	return cause
}

// lineOf returns the line of a syntax error. The decoder's offset is of no use in a stream, so it parses the
// decoder's buffer again, which begins with the value that failed.
func (r *Reader) lineOf(fault *json.SyntaxError) int {
	unused, _ := io.ReadAll(r.decoder.Buffered()) // it is in memory
	again, found := errors.AsType[*json.SyntaxError](json.Unmarshal(unused, new(struct{})))
	if found && again.Error() == fault.Error() {
		unused = unused[max(again.Offset-1, 0):]
	}
	return 1 + r.source.lines - bytes.Count(unused, []byte("\n"))
}

// A source counts the lines that pass through it, and keeps any one session from filling the memory.
type source struct {
	in           io.Reader
	read, stopAt int64
	lines        int
}

func (s *source) Read(buffer []byte) (int, error) {
	if s.read >= s.stopAt {
		return 0, errPastLimit
	}
	n, err := s.in.Read(buffer[:min(int64(len(buffer)), s.stopAt-s.read)])
	s.read += int64(n)
	s.lines += bytes.Count(buffer[:n], []byte("\n"))
	return n, err
}
