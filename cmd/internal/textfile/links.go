package textfile

import (
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Target returns the file that a path leads to through any links, whether or not that file is there.
func Target(path string) string {
	steps := follow(path)
	return steps[len(steps)-1]
}

// URL returns the file: address of an absolute path, with #, ? and % escaped.
func URL(path string) string {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	return address.String()
}

// Descriptor returns the number of the open stream that a path stands for: 1 for /dev/stdout or /dev/fd/1.
func Descriptor(path string) (number int, isOpen bool) {
	for _, step := range follow(path) {
		folder := filepath.Dir(step)
		if folder == "/dev/fd" || strings.HasPrefix(folder, "/proc/") && filepath.Base(folder) == "fd" {
			number, err := strconv.Atoi(filepath.Base(step))
			return number, err == nil
		}
	}
	return 0, false
}

// follow returns a path, and then each that it links to in turn. Links among the folders are resolved, where the folders exist.
func follow(path string) (steps []string) {
	const mostLinks = 40 // more is a loop
	for range mostLinks {
		folder, name := filepath.Split(path)
		if realFolder, err := filepath.EvalSymlinks(folder + "."); err == nil && name != "" {
			path = filepath.Join(realFolder, name)
		}
		steps = append(steps, path)
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(next) {
			next = filepath.Dir(path) + string(filepath.Separator) + next // filepath.Join would drop link/.., which may be another folder
		}
		path = next
	}
	return steps
}
