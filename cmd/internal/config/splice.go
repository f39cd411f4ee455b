package config

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/example/rummy/houserules"
)

// This file writes a section, and puts it into the text of a rules file. Where that cannot be done,
// the text is empty, which gives no rules, and so is never written.

const heading = "# House rules for rummy. \"rummy rules --help\" says more.\n"

// nodes returns a section's key and its value. Each rule is under a comment that says what it decides.
func (s *section) nodes() []*yaml.Node {
	body := &yaml.Node{Kind: yaml.MappingNode, Anchor: s.anchor}
	if s.isOwnPreset() {
		body.Content = []*yaml.Node{scalar("game"), scalar(s.base)}
	}
	byRule := map[string][]houserules.Setting{}
	for _, setting := range s.settings {
		key, _, _ := strings.Cut(setting.Key, ".")
		byRule[key] = append(byRule[key], setting)
	}
	for _, rule := range houserules.Declared() {
		if settings := byRule[rule.Key()]; settings != nil {
			key := scalar(rule.Key())
			key.HeadComment = rule.Help() + "."
			body.Content = append(body.Content, key, valueOf(rule, settings))
		}
	}
	return []*yaml.Node{scalar(s.name), body}
}

func valueOf(rule houserules.Rule, settings []houserules.Setting) *yaml.Node {
	if !rule.HasParts() {
		return scalar(settings[0].Value)
	}
	parts := &yaml.Node{Kind: yaml.MappingNode}
	for _, s := range settings {
		parts.Content = append(parts.Content, scalar(strings.TrimPrefix(s.Key, rule.Key()+".")), scalar(s.Value))
	}
	return parts
}

// scalar returns a node for some text, in quotes if YAML would otherwise read it as null or as a merge key.
func scalar(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: text}
	if node.ShortTag() == "!!null" || text == "<<" {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

// encode writes keys and values, which alternate.
func encode(content []*yaml.Node) string {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(&yaml.Node{Kind: yaml.MappingNode, Content: content}); err != nil {
		return ""
	}
	return text.String()
}

// spliced returns the file's text with the section in place of the old one, or at the end, and no other line touched.
func (f *File) spliced(s *section) string {
	text := encode(s.nodes())
	if strings.TrimSpace(f.text) == "" {
		return heading + "\n" + text
	}
	if isJSON(f.text) {
		return ""
	}
	lines := strings.SplitAfter(strings.TrimRight(f.text, "\n")+"\n", "\n")
	at := f.indexOf(s.name)
	if at < 0 {
		return strings.Join(lines, "") + "\n" + text
	}
	from, to := f.root.Content[at].Line-1, len(lines)
	if next := at + 2; next < len(f.root.Content) {
		to = f.root.Content[next].Line - 1
	}
	if to > len(lines) || from >= to {
		return ""
	}
	for to > from+1 && (strings.TrimSpace(lines[to-1]) == "" || lines[to-1][0] == '#') {
		to-- // blank lines and comments here belong to the next section
	}
	return strings.Join(slices.Replace(lines, from, to, text), "")
}

// rewritten is spliced for a file that has no lines to splice between. One in JSON stays so.
func (f *File) rewritten(s *section) string {
	var content []*yaml.Node
	if f.root != nil {
		content = slices.Clone(f.root.Content)
	}
	if at := f.indexOf(s.name); at >= 0 {
		content = slices.Delete(content, at, at+2)
	}
	content = append(content, s.nodes()...)
	if !isJSON(f.text) {
		return encode(content)
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(encodeJSON(&yaml.Node{Kind: yaml.MappingNode, Content: content})), "", "  "); err != nil {
		return ""
	}
	return indented.String() + "\n"
}

// indexOf returns where a section's key is among the root's keys and values, or -1.
func (f *File) indexOf(name string) int {
	if f.byName[name] == nil {
		return -1
	}
	return slices.Index(f.root.Content, f.byName[name].key)
}
