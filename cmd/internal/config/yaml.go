package config

import (
	"errors"
	"io"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/example/rummy/houserules"
)

// This file turns the text into YAML's nodes, and the nodes into keys and values.

const (
	maxDepth = 16
	maxNodes = maxMebibytes << 20 / 2 // a node takes two bytes or more, so only aliases can make so many
)

// readDocument finds the one mapping that the file holds, if it holds anything.
func (f *File) readDocument() error {
	roots, err := decode(f.text)
	if err != nil {
		return f.explainSyntax(err)
	}
	roots = slices.DeleteFunc(roots, isNull)
	switch {
	case len(roots) == 0:
		return nil
	case roots[0].Kind != yaml.MappingNode:
		return f.errorf(roots[0], `this is not a list of rules. Write one a line, with a space after the colon, as in "ace-high: yes".`)
	case len(roots) > 1:
		return f.errorf(roots[1], "a second document begins here. Remove the --- above it.")
	}
	f.root = roots[0]
	budget := maxNodes
	return f.visit(f.root, 1, &budget)
}

// decode returns the root of each document.
func decode(text string) ([]*yaml.Node, error) {
	if isJSON(text) {
		root, err := decodeJSON(text)
		return []*yaml.Node{root}, err
	}
	return decodeYAML(text)
}

func decodeYAML(text string) ([]*yaml.Node, error) {
	// The library knows only 1.1. The versions differ in what a word such as "no" stands for, and values are taken as text.
	text = strings.Replace("\n"+text, "\n%YAML 1.2", "\n%YAML 1.1", 1)[1:]
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var roots []*yaml.Node
	for {
		var document yaml.Node
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return roots, nil
		}
		if err != nil {
			return nil, err
		}
		roots = append(roots, document.Content[0])
	}
}

// visit notes what the aliases repeat, and refuses a file that they make too deep or too large.
func (f *File) visit(node *yaml.Node, depth int, budget *int) error {
	*budget--
	switch {
	case depth > maxDepth:
		return f.errorf(node, "this is past the limit of %d levels.", maxDepth)
	case *budget < 0:
		return f.errorf(node, "with its aliases written out, the file is past the limit of %d MiB.", maxMebibytes)
	case node.Kind == yaml.AliasNode:
		f.aliased[node.Alias] = true
	}
	for _, child := range resolve(node).Content {
		if err := f.visit(child, depth+1, budget); err != nil {
			return err
		}
	}
	return nil
}

type pair struct{ key, value *yaml.Node }

// name is the key, however its letters and spaces were typed.
func (p pair) name() string { return houserules.Normalise(p.key.Value) }

// pairs returns a mapping's own pairs, and then those that a merge key ("<<: *usual") brings and it lacks. Any other node has none.
func pairs(mapping *yaml.Node) []pair {
	if mapping == nil || mapping.Kind != yaml.MappingNode {
		return nil
	}
	var all []pair
	var merged []*yaml.Node
	for keyAndValue := range slices.Chunk(mapping.Content, 2) {
		p := pair{resolve(keyAndValue[0]), resolve(keyAndValue[1])}
		if sources := p.merges(); sources != nil {
			merged = append(merged, sources...)
		} else {
			all = append(all, p)
		}
	}
	return withMerged(all, merged)
}

// merges returns the mappings that a merge key names, or nil for any other pair.
func (p pair) merges() []*yaml.Node {
	if p.key.Tag != "!!merge" {
		return nil
	}
	sources := []*yaml.Node{p.value}
	if p.value.Kind == yaml.SequenceNode {
		sources = p.value.Content
	}
	if slices.ContainsFunc(sources, func(source *yaml.Node) bool { return resolve(source).Kind != yaml.MappingNode }) {
		return nil
	}
	return sources
}

// withMerged adds the pairs of other mappings. The first to give a key wins.
func withMerged(all []pair, sources []*yaml.Node) []pair {
	given, noted := map[string]bool{}, 0
	for _, source := range sources {
		for _, p := range all[noted:] {
			given[p.name()] = true
		}
		noted = len(all)
		all = append(all, slices.DeleteFunc(pairs(resolve(source)), func(p pair) bool { return given[p.name()] })...)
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
