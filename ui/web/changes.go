package web

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"
)

// This file tells how a frame differs from the one before, and page/connection.js puts it
// together again. Whole frames would take a player in a full room over 20 kB a second. In this
// step the score rose, the news went, and one player got hungrier:
//
//	{"score": 3, "news": null, "+players": {"+1": {"health": 97}}}
//
// A name with a plus has changes of the same form, for a struct or a list of structs.

// A field is one name of an object in JSON.
type field struct {
	name     string
	index    []int
	optional bool
	parts    []field // of a struct, or of each struct in a list; any other value is sent whole
}

var frameFields = fieldsOf(reflect.TypeFor[frame]())

func fieldsOf(t reflect.Type) (fields []field) {
	if t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	for _, f := range reflect.VisibleFields(t) {
		if name, _, optional := strings.Cut(f.Tag.Get("json"), ","); name != "" && name != "-" {
			fields = append(fields, field{name, f.Index, optional, fieldsOf(f.Type)})
		}
	}
	return fields
}

// appendChanges adds to out how two structs differ, or two lists of structs that are equally long.
func appendChanges(out []byte, fields []field, before, now reflect.Value) []byte {
	out = append(out, '{')
	if now.Kind() == reflect.Slice {
		for i := range now.Len() {
			out = appendChange(out, field{name: strconv.Itoa(i), parts: fields}, before.Index(i), now.Index(i))
		}
	} else {
		for _, f := range fields {
			out = appendChange(out, f, before.FieldByIndex(f.index), now.FieldByIndex(f.index))
		}
	}
	return append(bytes.TrimSuffix(out, []byte(",")), '}')
}

// appendChange adds one field and a comma, if its value has changed.
func appendChange(out []byte, f field, before, now reflect.Value) []byte {
	isList := now.Kind() == reflect.Slice
	asLong := isList && now.Len() == before.Len()
	if asLong && now.Pointer() == before.Pointer() { // views share their lists, and never change them
		return out
	}
	if f.parts != nil && (asLong || !isList && !f.optional) {
		changed := appendChanges(append(out, `"+`+f.name+`":`...), f.parts, before, now)
		if bytes.HasSuffix(changed, []byte("{}")) {
			return out
		}
		return append(changed, ',')
	}
	isSame := now.Type().Comparable() && now.Equal(before) // which is far quicker than DeepEqual
	if isSame || reflect.DeepEqual(now.Addr().Interface(), before.Addr().Interface()) {
		return out
	}
	out = append(out, `"`+f.name+`":`...)
	switch {
	case f.optional && now.IsZero():
		out = append(out, "null"...)
	case now.Type() == reflect.TypeFor[int](): // most changes are, and this way they make no garbage
		out = strconv.AppendInt(out, now.Int(), 10)
	default:
		text, _ := json.Marshal(now.Addr().Interface()) // plain data always encodes
		out = append(out, text...)
	}
	return append(out, ',')
}
