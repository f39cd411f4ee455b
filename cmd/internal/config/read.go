package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"syscall"

	"go.yaml.in/yaml/v3"

	"github.com/example/rummy/cmd/internal/textfile"
	"github.com/example/rummy/houserules"
)

const (
	maxMebibytes = 1
	maxDepth     = 16
	maxNodes     = 200_000 // with every alias written out
)

// File is a house-rules file. One that does not exist is an empty one.
type File struct {
	path     string
	text     string
	crlf     bool
	root     *yaml.Node // a mapping, or nil
	top      []houserules.Setting
	sections []section
}

// A section is the rules for one game or preset.
type section struct {
	name     string
	base     string // the game or preset that a preset of the table's own starts from
	origin   string
	settings []houserules.Setting
}

// Load reads and checks the file at a path.
func Load(path string, mustExist bool) (*File, error) {
	data, err := textfile.Read(path, maxMebibytes)
	if missing := errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR); err != nil && (mustExist || !missing) {
		return nil, err
	}
	f, err := parse(path, textfile.Decode(data))
	if err == nil {
		f.crlf = slices.Contains(data, '\r')
	}
	return f, err
}

func parse(path, text string) (*File, error) {
	f := &File{path: path, text: strings.ReplaceAll(text, "\u00a0", " ")} // text pasted from a web page has spaces that YAML does not know
	if err := f.readYAML(); err != nil || f.root == nil {
		return f, err
	}
	var rules []pair
	for _, p := range pairs(f.root) {
		if _, err := houserules.Lookup(p.key.Value); err == nil || !f.isSection(p) {
			rules = append(rules, p)
		} else if err := f.readSection(p); err != nil {
			return nil, err
		}
	}
	var err error
	if f.top, err = f.readRules(rules); err != nil {
		return nil, err
	}
	return f, f.checkSections()
}

var yamlLine = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

func (f *File) readYAML() error {
	decoder := yaml.NewDecoder(strings.NewReader(f.text))
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return f.explainYAML(err)
		}
		root, budget := document.Content[0], maxNodes
		switch {
		case isNull(root):
			continue
		case f.root != nil:
			return f.errorf(root, "a second document begins here. Remove the --- above it.")
		case root.Kind != yaml.MappingNode:
			return f.errorf(root, `this is not a list of rules. Write one a line, with a space after the colon, as in "ace-high: yes".`)
		}
		if err := f.checkSize(root, 1, &budget); err != nil {
			return err
		}
		f.root = root
	}
}

func (f *File) explainYAML(err error) error {
	line, cause := "1", err.Error()
	if found := yamlLine.FindStringSubmatch(cause); found != nil {
		if cause = cause[len(found[0]):]; found[1] != "" {
			line = found[1]
		}
	}
	if strings.Contains(cause, "exceeded max depth") {
		return fmt.Errorf("%s:%s: this is past the limit of %d levels.", f.path, line, maxDepth)
	}
	return fmt.Errorf(`%s:%s: this is not YAML (%s). Write one rule a line, as in "ace-high: yes", and indent with spaces, not tabs.`, f.path, line, cause)
}

func (f *File) checkSize(node *yaml.Node, depth int, budget *int) error {
	switch *budget--; {
	case depth > maxDepth:
		return f.errorf(node, "this is past the limit of %d levels.", maxDepth)
	case *budget < 0:
		return f.errorf(node, "with its aliases written out, the file is past the limit of %d MiB.", maxMebibytes)
	}
	for _, child := range resolve(node).Content {
		if err := f.checkSize(child, depth+1, budget); err != nil {
			return err
		}
	}
	return nil
}

func (f *File) origin(node *yaml.Node) string { return fmt.Sprintf("%s:%d", f.path, node.Line) }

func (f *File) errorf(node *yaml.Node, format string, args ...any) error {
	return fmt.Errorf("%s: %s", f.origin(node), fmt.Sprintf(format, args...))
}

type pair struct{ key, value *yaml.Node }

func pairs(mapping *yaml.Node) (all []pair) {
	for two := range slices.Chunk(mapping.Content, 2) {
		all = append(all, pair{resolve(two[0]), resolve(two[1])})
	}
	return all
}

func resolve(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }
