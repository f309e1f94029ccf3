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

// Decode fills the struct v from JSON that, at any depth, has no unknown field,
// none twice, and lacks none but those marked omitempty or omitzero. A list may
// have a tag like limit:"16", so that tiny entries cannot claim a huge slice.
func Decode[T any](data []byte, v *T) error {
	if err := check(json.NewDecoder(bytes.NewReader(data)), field{Type: reflect.TypeFor[T]()}); err != nil {
		return err
	}
	err := json.Unmarshal(data, v)
	if wrong, ok := err.(*json.UnmarshalTypeError); ok {
		name := wrong.Field[strings.LastIndex(wrong.Field, ".")+1:]
		return fmt.Errorf("%q cannot be this %s", name, wrong.Value)
	}
	return fault.Cause(err)
}

// Escape makes any Go string fit for JSON, which would replace bytes that are
// not UTF-8. It writes those, and the percent sign, as %XX.
func Escape(s string) string {
	var b strings.Builder
	for i, r := range s {
		if r == '%' || r == utf8.RuneError && !strings.HasPrefix(s[i:], string(r)) {
			fmt.Fprintf(&b, "%%%02X", s[i])
		} else {
			b.WriteRune(r)
		}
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
