package config

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// This file turns JSON into YAML's nodes, and back. The YAML library refuses some valid JSON, such as "and\/or" and "\ud83c\udccf".

// isJSON reports whether a text is a JSON object with something in it.
func isJSON(text string) bool {
	rest, found := strings.CutPrefix(strings.TrimSpace(text), "{")
	return found && strings.HasPrefix(strings.TrimSpace(rest), `"`) && json.Valid([]byte(text))
}

// A jsonReader knows which line each token is on.
type jsonReader struct {
	*json.Decoder
	text   string
	offset int64
	line   int // of the offset
}

func decodeJSON(text string) (*yaml.Node, error) {
	r := jsonReader{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
	r.UseNumber()
	return r.node()
}

func (r *jsonReader) node() (*yaml.Node, error) {
	token, err := r.Token()
	if err != nil {
		return nil, err
	}
	r.line += strings.Count(r.text[r.offset:r.InputOffset()], "\n")
	r.offset = r.InputOffset()

	switch token {
	case json.Delim('{'):
		return r.collection(yaml.MappingNode)
	case json.Delim('['):
		return r.collection(yaml.SequenceNode)
	case nil:
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Value: "null", Line: r.line}, nil
	}
	node := scalar(fmt.Sprint(token))
	if number, isNumber := token.(json.Number); isNumber {
		node.Value = plainNumber(number)
	}
	node.Line = r.line
	return node, nil
}

// plainNumber writes 1500.0 and 1.5e3, as programs save them, as 1500. It leaves 1.500, which may be a person's 1500.
func plainNumber(number json.Number) string {
	text := number.String()
	value, err := number.Float64()
	if err == nil && strings.ContainsAny(text, "eE") {
		return strconv.FormatFloat(value, 'f', -1, 64)
	}
	return strings.TrimSuffix(text, ".0")
}

// collection reads up to the closing bracket. A mapping's keys and values alternate, in JSON's tokens as in YAML's nodes.
func (r *jsonReader) collection(kind yaml.Kind) (*yaml.Node, error) {
	node := &yaml.Node{Kind: kind, Line: r.line}
	for r.More() {
		child, err := r.node()
		if err != nil {
			return nil, err
		}
		node.Content = append(node.Content, child)
	}
	_, err := r.Token()
	return node, err
}

// encodeJSON writes a node on one line. Numbers, true, false and null are bare, and other values are text.
func encodeJSON(node *yaml.Node) string {
	var items []string
	switch node.Kind {
	case yaml.MappingNode:
		for _, p := range pairs(node) {
			items = append(items, quoteJSON(p.key.Value)+":"+encodeJSON(p.value))
		}
		return "{" + strings.Join(items, ",") + "}"
	case yaml.SequenceNode:
		for _, item := range node.Content {
			items = append(items, encodeJSON(item))
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	if node.ShortTag() != "!!str" && json.Valid([]byte(node.Value)) {
		return node.Value
	}
	return quoteJSON(node.Value)
}

func quoteJSON(text string) string {
	quoted, _ := json.Marshal(text) // any string can be written
	return string(quoted)
}
