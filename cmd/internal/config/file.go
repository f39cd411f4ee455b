package config

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	"go.yaml.in/yaml/v3"

	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/houserules"
)

const maxMebibytes = 1

// File is a house-rules file. One that does not exist is an empty one.
type File struct {
	path string
	data []byte // as on the disk
	text string

	root    *yaml.Node          // a mapping, or nil
	aliased map[*yaml.Node]bool // the nodes that an alias repeats

	top        []houserules.Setting // for every game that has them
	surprising []houserules.Setting // as written, from any section
	sections   []*section
	byName     map[string]*section
}

// Load reads and checks the file at a path.
func Load(path string, mustExist bool) (*File, error) { return Reload(nil, path, mustExist) }

// Reload is [Load], but returns the file that was last loaded, if there is one, for as long as it has not changed.
func Reload(last *File, path string, mustExist bool) (*File, error) {
	data, err := textfile.Read(path, maxMebibytes)
	missing := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
	if err != nil && (mustExist || !missing) {
		return nil, err
	}
	if last != nil && last.path == path && bytes.Equal(last.data, data) {
		return last, nil
	}
	f, err := parse(path, textfile.Decode(data))
	if err != nil {
		return nil, err
	}
	f.data = data
	return f, nil
}

// parse learns every section's name before it reads any section's rules, because a preset may stand on one further down.
func parse(path, text string) (*File, error) {
	text = strings.ReplaceAll(text, "\u00a0", " ") // text pasted from a web page has spaces that YAML does not know
	f := &File{path: path, text: text, aliased: map[*yaml.Node]bool{}, byName: map[string]*section{}}
	if err := f.readDocument(); err != nil {
		return nil, err
	}
	topRules, err := f.findSections()
	if err != nil {
		return nil, err
	}
	f.top, err = f.readRules(AnyGame, topRules)
	if err != nil {
		return nil, err
	}
	for _, s := range f.sections {
		if err := f.readSection(s); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (f *File) origin(node *yaml.Node) houserules.Place {
	return houserules.Place{File: f.path, Line: node.Line}
}

func (f *File) errorf(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("%s: %s", f.origin(node), fmt.Sprintf(format, args...))
}
