package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// CannotWrite gives the cause of a failed write, in the system's own words.
func CannotWrite(what string, cause error) error { return explain("write", what, cause) }

func explain(verb, path string, err error) error {
	return fmt.Errorf("Cannot %s %s: %w. Check that, or name another file.", verb, path, Cause(err))
}

// Cause returns a file's error without the path, for a message that names the file itself.
func Cause(err error) error {
	if inPath, found := errors.AsType[*fs.PathError](err); found {
		return inPath.Err
	}
	if inLink, found := errors.AsType[*os.LinkError](err); found {
		return inLink.Err
	}
	return err
}
