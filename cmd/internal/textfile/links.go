package textfile

import (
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

// follow returns a path, and then each that it links to in turn. The folders in them are real ones, if they are there.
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
			next = filepath.Dir(path) + string(filepath.Separator) + next // Join would take link/.. for nothing
		}
		path = next
	}
	return steps
}
