package web

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/snake/internal/app/match"
)

// This file tells how a frame differs from the one before, and page/connection.js puts
// it together again. In this step the score rose, the news went, and one player got hungrier:
//
//	{"score": 3, "news": null, "+players": {"+1": {"health": 97}}}
//
// A name with a plus has changes of the same form, for an object or a list.

// A field is one name of an object in JSON.
type field struct {
	name     string
	index    []int
	optional bool
	parts    []field // nil if it is only sent whole; for a list, those of its items
}

// partlySent are the types in which each step changes a little. Sent whole, they would
// take a player in a full room 20 kB a second.
var partlySent = []reflect.Type{
	reflect.TypeFor[pictureInfo](), reflect.TypeFor[[]snakeInfo](), reflect.TypeFor[[]strand](),
	reflect.TypeFor[[]match.Player](),
}

var frameFields = fieldsOf(reflect.TypeFor[frameInfo]())

func fieldsOf(t reflect.Type) (fields []field) {
	if t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	for _, f := range reflect.VisibleFields(t) {
		name, _, optional := strings.Cut(f.Tag.Get("json"), ",")
		var parts []field
		if slices.Contains(partlySent, f.Type) {
			parts = fieldsOf(f.Type)
		}
		if name != "" && name != "-" {
			fields = append(fields, field{name, f.Index, optional, parts})
		}
	}
	return fields
}

// changes appends to out how two frames differ. The first frame is sent whole.
func changes(out []byte, before, now *frameInfo, first bool) []byte {
	if first {
		return appendJSON(out, reflect.ValueOf(now).Elem())
	}
	return appendChanges(out, frameFields, reflect.ValueOf(before).Elem(), reflect.ValueOf(now).Elem())
}

// appendChanges takes two structs, or two lists of structs that are equally long.
func appendChanges(out []byte, fields []field, before, now reflect.Value) []byte {
	out = append(out, '{')
	if now.Kind() == reflect.Slice {
		for i := range now.Len() {
			out = appendPart(out, field{name: strconv.Itoa(i), parts: fields}, before.Index(i), now.Index(i))
		}
		return append(out, '}')
	}
	for _, f := range fields {
		switch old, value := before.FieldByIndex(f.index), now.FieldByIndex(f.index); {
		case f.parts != nil && (value.Kind() == reflect.Struct || value.Len() == old.Len()):
			out = appendPart(out, f, old, value)
		case isSame(old, value):
		case f.optional && value.IsZero():
			out = append(appendName(out, "", f.name), "null"...)
		default:
			out = appendJSON(appendName(out, "", f.name), value)
		}
	}
	return append(out, '}')
}

// appendPart adds the changes within a field, if it has any.
func appendPart(out []byte, f field, before, now reflect.Value) []byte {
	named := appendName(out, "+", f.name)
	changed := appendChanges(named, f.parts, before, now)
	if len(changed) == len(named)+len("{}") {
		return out
	}
	return changed
}

func appendName(out []byte, sign, name string) []byte {
	if out[len(out)-1] != '{' {
		out = append(out, ',')
	}
	return append(out, `"`+sign+name+`":`...)
}

func appendJSON(out []byte, value reflect.Value) []byte {
	if value.CanInt() && value.NumMethod() == 0 { // most changes are plain numbers
		return strconv.AppendInt(out, value.Int(), 10)
	}
	text, _ := json.Marshal(value.Addr().Interface()) // plain data always encodes
	return append(out, text...)
}

// isSame is like [reflect.DeepEqual] for plain data, which has no cycles to keep track of.
func isSame(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Slice:
		same := a.Len() == b.Len()
		for i := 0; same && a.UnsafePointer() != b.UnsafePointer() && i < a.Len(); i++ {
			same = isSame(a.Index(i), b.Index(i))
		}
		return same
	case reflect.Struct:
		same := true
		for i := 0; same && i < a.NumField(); i++ {
			same = isSame(a.Field(i), b.Field(i))
		}
		return same
	case reflect.Pointer:
		return a.Equal(b) || !a.IsNil() && !b.IsNil() && isSame(a.Elem(), b.Elem())
	case reflect.Map:
		return reflect.DeepEqual(a.Interface(), b.Interface())
	}
	return a.Equal(b)
}
