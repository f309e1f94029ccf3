// Package strictjson reads JSON files that must lose nothing on the way in.
package strictjson

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/snake/internal/file/fault"
)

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

// A field is the place for a value. An entry of a list or a map has only a Type.
type field = reflect.StructField

var errNull = errors.New("it must not be null")

// check reads the next value beside the Go type that is to hold it, and refuses what
// package json would let pass. It stores nothing.
func check(d *json.Decoder, f field) error {
	switch reflect.New(f.Type).Interface().(type) {
	case json.Unmarshaler, encoding.TextUnmarshaler:
		return skip(d)
	}
	switch kind := f.Type.Kind(); {
	case kind == reflect.Slice:
		return checkList(d, f)
	case kind == reflect.Struct:
		return checkObject(d, f.Type, reflect.VisibleFields(f.Type))
	case kind == reflect.Map && f.Type.Elem().Kind() != reflect.Int: // Numbers may be very many, and have no parts.
		return checkObject(d, f.Type, nil)
	}
	return skip(d)
}

func skip(d *json.Decoder) error {
	var value json.RawMessage
	err := d.Decode(&value)
	if string(value) == "null" {
		return errNull
	}
	return err
}

// each reads a list or an object, and has entry read each thing in it.
func each(d *json.Decoder, opening json.Delim, what string, entry func() error) error {
	switch token, err := d.Token(); {
	case err != nil:
		return err
	case token == nil:
		return errNull
	case token != opening:
		return errors.New("it must be " + what)
	}
	for d.More() {
		if err := entry(); err != nil {
			return err
		}
	}
	_, err := d.Token()
	return err
}

func checkList(d *json.Decoder, list field) error {
	limit, _ := strconv.Atoi(list.Tag.Get("limit"))
	n := 0
	return each(d, '[', "a list", func() error {
		n++
		if limit > 0 && n > limit {
			return fmt.Errorf("it has more than %d entries", limit)
		}
		if err := check(d, field{Type: list.Type.Elem()}); err != nil {
			return fmt.Errorf("entry %d: %v", n, err)
		}
		return nil
	})
}

// checkObject reads the entries of a map, or the fields of a struct. Those match in
// any letter case, as in package json, and one that is null counts as left out.
func checkObject(d *json.Decoder, t reflect.Type, fields []field) error {
	fields = slices.DeleteFunc(fields, func(f field) bool { return f.Anonymous })
	filled := make(map[string]bool) // for each name that has been seen
	err := each(d, '{', "an object", func() error {
		token, err := d.Token()
		if err != nil {
			return err
		}
		name, place := token.(string), field{}
		switch i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(nameOf(f), name) }); {
		case i >= 0:
			name, place = nameOf(fields[i]), fields[i]
		case t.Kind() == reflect.Map:
			place.Type = t.Elem()
		default:
			return fmt.Errorf("unknown field %.40q", name)
		}
		if _, seen := filled[name]; seen {
			return fmt.Errorf("%.40q is given twice", name)
		}
		err = check(d, place)
		if err != nil && err != errNull {
			return fmt.Errorf("%.40q: %v", name, err)
		}
		filled[name] = err == nil
		return nil
	})
	for _, f := range fields {
		if err == nil && !filled[nameOf(f)] && !strings.Contains(f.Tag.Get("json"), ",omit") {
			return fmt.Errorf("%q is missing", nameOf(f))
		}
	}
	return err
}

func nameOf(f field) string {
	name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	return name
}
