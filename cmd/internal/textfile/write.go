package textfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"
)

// Write replaces a file in one step, so that a failure never leaves half of one. It follows a link, even to a file
// that is not there yet, and will not replace a database or a read-only file. A new file's mode is the umask's.
func Write(path string, data []byte) error {
	return WriteFrom(path, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}

// WriteFrom is Write for what fill writes, a piece at a time. An error of fill's own is returned as it is.
func WriteFrom(path string, fill func(io.Writer) error) error {
	var fillErr error
	send := func(file *os.File) error {
		out := bufio.NewWriterSize(file, 64<<10)
		err := fill(out)
		if unwritten := out.Flush(); unwritten != nil { // Flush also returns the error of any earlier write
			return unwritten
		}
		fillErr = err
		return err
	}
	old, err := os.Stat(path)
	_, isOpen := Descriptor(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		err = replace(Target(path), nil, send)
	case err != nil:
	case old.Mode().IsRegular() && isDatabaseFile(path):
		return fmt.Errorf("%s is a database, and writing to it would destroy it. Name another file.", path)
	case isOpen || !old.Mode().IsRegular(): // a printer, a pipe or a stream cannot be replaced, only written to
		err = appendTo(path, send)
	case isReadOnly(path, old):
		return fmt.Errorf("%s is read-only, so it has been left as it is. Make it writable, or name another file.", path)
	default:
		err = replace(Target(path), old, send)
	}
	if err == nil || fillErr != nil {
		return err
	}
	return CannotWrite(path, err)
}

func isDatabaseFile(path string) bool {
	data, _ := FirstBytes(path, len(databaseMark)) // a file may be writable, and not readable
	return IsDatabase(data)
}

// isReadOnly checks the file's own permissions. Replacing a file by a rename would check only the folder's.
func isReadOnly(path string, info fs.FileInfo) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_ = file.Close()
	}
	return info.Mode().Perm()&0o222 == 0 || errors.Is(err, fs.ErrPermission)
}

func appendTo(path string, send func(*os.File) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	return send(file)
}

// replace writes a draft beside the file, and renames it. Old is the file that is there, if one is.
func replace(path string, old fs.FileInfo, send func(*os.File) error) error {
	folder, _ := filepath.Split(path)
	draft, err := os.OpenFile(folder+".rummy-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	if old != nil {
		_ = draft.Chmod(old.Mode().Perm()) // a memory stick may have no modes to keep
	}
	if err := send(draft); err != nil {
		return err
	}
	if err := draft.Sync(); err != nil {
		return err
	}
	if err := draft.Close(); err != nil {
		return err
	}
	return Rename(draft.Name(), path)
}

// Rename moves a file within its folder, so that it stays moved after a power cut.
func Rename(from, to string) error {
	if err := atomic.ReplaceFile(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		defer folder.Close()
		_ = folder.Sync() // Windows cannot, and has written the move through already
	}
	return nil
}
