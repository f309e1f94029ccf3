package strictjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// DecodeList calls decode for each element of a JSON array, and stops at limit,
// so that a file of tiny elements cannot claim a huge slice.
func DecodeList(data json.RawMessage, field string, limit int, decode func(json.RawMessage) error) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if token, _ := decoder.Token(); token != json.Delim('[') {
		return fmt.Errorf("%q must be a list", field)
	}
	for n := 0; decoder.More(); n++ {
		if n == limit {
			return fmt.Errorf("%q has more than %d entries", field, limit)
		}
		var element json.RawMessage
		if err := decoder.Decode(&element); err != nil {
			return err
		}
		if err := decode(element); err != nil {
			return fmt.Errorf("%q, entry %d: %w", field, n+1, err)
		}
	}
	return nil
}

// DecodeStrings calls decode for each member of a JSON object whose values are
// strings. Unlike a map, it passes on a name that is given twice.
func DecodeStrings(data json.RawMessage, field string, decode func(name, value string) error) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if token, _ := decoder.Token(); token != json.Delim('{') {
		return fmt.Errorf("%q must be an object", field)
	}
	for decoder.More() {
		token, _ := decoder.Token()
		name, _ := token.(string)
		var value string
		if decoder.Decode(&value) != nil {
			return fmt.Errorf("%q, %.40q: it must be a string", field, name)
		}
		if err := decode(name, value); err != nil {
			return fmt.Errorf("%q, %.40q: %w", field, name, err)
		}
	}
	return nil
}

// DecodeString reads an element that must be a string.
func DecodeString(data json.RawMessage) (s string, err error) {
	if data[0] != '"' || json.Unmarshal(data, &s) != nil {
		return "", errors.New("it must be a string")
	}
	return s, nil
}
