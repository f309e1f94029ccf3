// Package strictjson reads JSON files that must lose nothing on the way in.
package strictjson

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"reflect"
	"strings"
	"unicode/utf8"

	"example.com/snake/internal/file/fault"
)

// StartsObject reports whether text opens as a JSON object does.
func StartsObject(text []byte) bool { return bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) }

// Peek fills what it can of the struct v, to tell what kind of file data is.
// Only bad syntax is an error.
func Peek[T any](data []byte, v *T) error {
	var syntax *json.SyntaxError
	if err := json.Unmarshal(data, v); errors.As(err, &syntax) {
		line := 1 + bytes.Count(data[:syntax.Offset], []byte{'\n'})
		return fmt.Errorf("the file is cut short or is not JSON: line %d: %w", line, err)
	}
	return nil
}

// Decode fills the struct v from JSON that has no unknown field, and
// lacks none but those marked omitempty or omitzero.
func Decode[T any](data []byte, v *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	var wrongType *json.UnmarshalTypeError
	if err := decoder.Decode(v); errors.As(err, &wrongType) {
		return fmt.Errorf("%q cannot be this %s", wrongType.Field[strings.LastIndex(wrongType.Field, ".")+1:], wrongType.Value)
	} else if err != nil {
		// Package json has no type for the error of an unknown field.
		return errors.New(strings.TrimPrefix(fault.Cause(err).Error(), "json: "))
	}
	return requireFields(data, reflect.TypeFor[T]())
}

// members returns an object's values by lower-case name, since package json
// matches names in any case. It would also let a repeat win silently.
func members(data []byte) (map[string]json.RawMessage, error) {
	decoder, present := json.NewDecoder(bytes.NewReader(data)), make(map[string]json.RawMessage)
	if token, _ := decoder.Token(); token != json.Delim('{') {
		return nil, errors.New("it must be an object")
	}
	for decoder.More() {
		token, _ := decoder.Token()
		name := strings.ToLower(fmt.Sprint(token))
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return nil, err
		} else if present[name] != nil {
			return nil, fmt.Errorf("%q is given twice", name)
		}
		present[name] = value
	}
	return present, nil
}

func requireFields(data []byte, t reflect.Type) error {
	present, err := members(data)
	if err != nil {
		return err
	}
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		if field.Anonymous || strings.Contains(options, "omit") {
			continue
		}
		value := present[strings.ToLower(name)]
		if value == nil || string(value) == "null" {
			return fmt.Errorf("%q is missing", name)
		}
		if field.Type.Kind() == reflect.Struct && value[0] == '{' {
			if err := requireFields(value, field.Type); err != nil {
				return err
			}
		}
	}
	return nil
}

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

// Escape makes any Go string fit for JSON, which would replace bytes that are
// not UTF-8. It writes those, and the percent sign, as %XX.
func Escape[S ~string](s S) string {
	if utf8.ValidString(string(s)) && !strings.Contains(string(s), "%") {
		return string(s)
	}
	var b strings.Builder
	for rest := string(s); rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		if r == '%' || r == utf8.RuneError && size == 1 {
			fmt.Fprintf(&b, "%%%02X", rest[0])
		} else {
			b.WriteString(rest[:size])
		}
		rest = rest[size:]
	}
	return b.String()
}

// Unescape undoes [Escape].
func Unescape(s string) (string, error) {
	text, err := url.PathUnescape(s)
	if err != nil {
		return "", fmt.Errorf("the name %.40q has a %% without two hexadecimal digits", s)
	}
	return text, nil
}
