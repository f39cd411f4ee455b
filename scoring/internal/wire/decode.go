package wire

import (
	"bytes"
	"encoding/json"

	jsonv2 "github.com/go-json-experiment/json"
)

// decode refuses a field that it does not know. Ten years' statistics spend most of their time here, so it first tries
// the mirror of encoding/json/v2, which Go has from 1.27. That is the quicker of the two, and the stricter, as about a key's
// letter case. What it refuses goes to encoding/json, which decides what a stored event may be, and words the error.
func decode(data []byte) (*event3, error) {
	if stored, err := decodeQuickly(data); err == nil {
		return stored, nil
	}
	return decodeByTheBook(data)
}

func decodeQuickly(data []byte) (*event3, error) {
	stored := &event3{}
	return stored, jsonv2.Unmarshal(data, stored, jsonv2.RejectUnknownMembers(true))
}

func decodeByTheBook(data []byte) (*event3, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	stored := &event3{}
	return stored, decoder.Decode(stored)
}
