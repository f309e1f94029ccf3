package strictjson

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// This file checks what package json lets pass. It reads the text beside the Go
// type that is to hold it, and stores nothing.

// A field is the place for a value. An entry of a list or a map has only a Type.
type field = reflect.StructField

var errNull = errors.New("it must not be null")

// check reads the next value, which is for f.
func check(d *json.Decoder, f field) error {
	switch reflect.New(f.Type).Interface().(type) {
	case json.Unmarshaler, encoding.TextUnmarshaler:
		return skip(d)
	}
	switch f.Type.Kind() {
	case reflect.Struct:
		return checkStruct(d, f.Type)
	case reflect.Map:
		if f.Type.Elem().Kind() != reflect.Int { // Numbers may be very many, and have no parts to check.
			return checkMap(d, f.Type)
		}
	case reflect.Slice:
		return checkList(d, f)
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

func eachMember(d *json.Decoder, member func(name string) error) error {
	return each(d, '{', "an object", func() error {
		token, err := d.Token()
		if err != nil {
			return err
		}
		return member(token.(string))
	})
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

func checkMap(d *json.Decoder, t reflect.Type) error {
	seen := make(map[string]bool)
	return eachMember(d, func(key string) error {
		if seen[key] {
			return fmt.Errorf("%.40q is given twice", key)
		}
		seen[key] = true
		if err := check(d, field{Type: t.Elem()}); err != nil && err != errNull {
			return fmt.Errorf("%.40q: %v", key, err)
		}
		return nil
	})
}

// checkStruct matches names in any letter case, as package json does. A field
// that is null counts as left out.
func checkStruct(d *json.Decoder, t reflect.Type) error {
	fields := slices.DeleteFunc(reflect.VisibleFields(t), func(f field) bool { return f.Anonymous })
	seen, filled := make([]bool, len(fields)), make([]bool, len(fields))
	err := eachMember(d, func(name string) error {
		i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(nameOf(f), name) })
		if i < 0 {
			return fmt.Errorf("unknown field %.40q", name)
		}
		if seen[i] {
			return fmt.Errorf("%q is given twice", nameOf(fields[i]))
		}
		err := check(d, fields[i])
		if err != nil && err != errNull {
			return fmt.Errorf("%q: %v", name, err)
		}
		seen[i], filled[i] = true, err == nil
		return nil
	})
	for i, f := range fields {
		if err == nil && !filled[i] && !strings.Contains(f.Tag.Get("json"), ",omit") {
			return fmt.Errorf("%q is missing", nameOf(f))
		}
	}
	return err
}

func nameOf(f field) string {
	name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	return name
}
