package web

import (
	"bytes"
	"encoding/json"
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
	known map[string]json.RawMessage // the fields of the last frame
}

func (s *shorthand) encode(msg message) ([]byte, error) {
	short, err := s.shorten(msg)
	if err != nil {
		return nil, err
	}
	return json.Marshal(short)
}

func (s *shorthand) shorten(msg message) (shortMessage, error) {
	var fields map[string]json.RawMessage
	frame, err := json.Marshal(msg.Frame)
	if err == nil {
		err = json.Unmarshal(frame, &fields)
	}
	changes := map[string]json.RawMessage{}
	for name := range s.known {
		if fields[name] == nil {
			changes[name] = nil
		}
	}
	for name, value := range fields {
		if !bytes.Equal(value, s.known[name]) {
			changes[name] = value
		}
	}
	s.known, msg.Frame = fields, frameInfo{}
	return shortMessage{msg, changes}, err
}
