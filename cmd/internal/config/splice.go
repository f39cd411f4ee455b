package config

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/example/rummy/houserules"
)

// This file puts a section into the text of a rules file.

func encode(content ...*yaml.Node) string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(&yaml.Node{Kind: yaml.MappingNode, Content: content}); err != nil {
		return "" // which does not give the rules, and so is never written
	}
	return text.String()
}

// spliced returns the file's text with the section in place of the old one, or at the end, and no other line touched.
func (f *File) spliced(name string, body *yaml.Node) string {
	section := encode(scalar(name), body)
	if strings.TrimSpace(f.text) == "" {
		return "# House rules for rummy. \"rummy rules --help\" says more.\n\n" + section
	}
	lines := strings.SplitAfter(strings.TrimRight(f.text, "\n")+"\n", "\n")
	at := f.sectionAt(name)
	if at < 0 {
		return strings.Join(lines, "") + "\n" + section
	}
	from, to := f.root.Content[at].Line-1, len(lines)
	if at+2 < len(f.root.Content) {
		to = f.root.Content[at+2].Line - 1
	}
	if to > len(lines) || from >= to {
		return ""
	}
	for to > from+1 && (strings.TrimSpace(lines[to-1]) == "" || lines[to-1][0] == '#') {
		to-- // these lead in to what follows
	}
	return strings.Join(slices.Replace(lines, from, to, section), "")
}

// rewritten is spliced for a file that has no lines to splice between, such as one in JSON.
func (f *File) rewritten(name string, body *yaml.Node) string {
	var content []*yaml.Node
	if f.root != nil {
		content = slices.Clone(f.root.Content)
	}
	if at := f.sectionAt(name); at >= 0 {
		content = slices.Delete(content, at, at+2)
	}
	return encode(append(content, scalar(name), body)...)
}

func (f *File) sectionAt(name string) int {
	if f.root == nil {
		return -1
	}
	return 2 * slices.IndexFunc(pairs(f.root), func(p pair) bool { return houserules.Normalise(p.key.Value) == name })
}
