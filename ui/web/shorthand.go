package web

import (
	"encoding/json"
	"reflect"
	"strings"
)

// A shortMessage is a message as the page gets it, and page/frames.js reads it. In
// place of a frame it has the fields that differ from the frame before; one that has
// gone is null. The page comes with the program, so this form is free to change.
type shortMessage struct {
	message
	Changes map[string]json.RawMessage `json:"changes"`
}

// A shorthand shortens the messages for one page.
type shorthand struct {
	last  frameInfo
	begun bool
}

func (s *shorthand) encode(msg message) ([]byte, error) {
	short, err := s.shorten(msg)
	if err != nil {
		return nil, err
	}
	return json.Marshal(short)
}

// shorten compares the fields before it encodes any, since few change in a step.
func (s *shorthand) shorten(msg message) (shortMessage, error) {
	before, now := reflect.ValueOf(&s.last).Elem(), reflect.ValueOf(&msg.Frame).Elem()
	changes := map[string]json.RawMessage{}
	for i := range now.NumField() {
		name, _, optional := strings.Cut(now.Type().Field(i).Tag.Get("json"), ",")
		value := now.Field(i)
		// At first the page has nothing, which for an optional field is the zero value.
		known := s.begun || optional
		switch {
		case name == "" || known && reflect.DeepEqual(before.Field(i).Addr().Interface(), value.Addr().Interface()):
		case optional && value.IsZero():
			changes[name] = nil
		default:
			encoded, err := json.Marshal(value.Addr().Interface())
			if err != nil {
				return shortMessage{}, err
			}
			changes[name] = encoded
		}
	}
	s.last, s.begun = msg.Frame, true
	msg.Frame = frameInfo{}
	return shortMessage{msg, changes}, nil
}
