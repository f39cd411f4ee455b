package textfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"syscall"
)

// CannotWrite gives the cause of a failed write, and what to do about it.
func CannotWrite(what string, cause error) error { return explain("write", what, cause) }

func explain(verb, path string, err error) error {
	if inPath, found := errors.AsType[*fs.PathError](err); found {
		err = inPath.Err
	}
	if inLink, found := errors.AsType[*os.LinkError](err); found {
		err = inLink.Err
	}
	return fmt.Errorf("Cannot %s %s: %w. %s", verb, path, err, advice(err))
}

func advice(err error) string {
	switch {
	case isDiskFull(err):
		return "The disk is full: free some space, or name a file on another."
	case errors.Is(err, fs.ErrPermission):
		return "Check its permissions and its folder's, or name another file."
	case errors.Is(err, syscall.EROFS), errors.Is(err, syscall.EIO):
		return "Check the disk, or name a file on another."
	case errors.Is(err, syscall.EPIPE):
		return "Whatever was reading it has stopped."
	}
	return "Check the path."
}

func isDiskFull(err error) bool {
	const handleDiskFull, diskFull = syscall.Errno(39), syscall.Errno(112) // Windows has numbers of its own
	if runtime.GOOS == "windows" {
		return errors.Is(err, handleDiskFull) || errors.Is(err, diskFull)
	}
	return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG)
}
