package snakewire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/file/fault"
	"example.com/snake/internal/file/textfile"
)

// ReadRequest reads one request. An error in its content wraps [snake.ErrInvalid].
func ReadRequest(r io.Reader) (request Request, err error) {
	data, err := textfile.Read(r, MaxRequest)
	if err != nil {
		return request, fault.From("battlesnake", err)
	}
	err = request.parse(data)
	return request, Invalid(err)
}

// parse ignores unknown fields, since the protocol may gain some.
func (r *Request) parse(data []byte) error {
	r.Game.Ruleset.Settings = defaultSettings()
	switch err := json.Unmarshal(data, r); {
	case len(bytes.TrimSpace(data)) == 0:
		return errors.New("the request is empty")
	case err != nil:
		return plainJSONError(err)
	case r.Board == nil:
		return errors.New(`"board" is missing`)
	}
	return r.check(data)
}

// check refuses wrong ids, and a turn of null in the JSON of r, which package json reads as 0.
func (r Request) check(data []byte) error {
	var raw struct{ Turn json.RawMessage }
	if r.Turn == 0 && json.Unmarshal(data, &raw) == nil && string(raw.Turn) == "null" {
		return errors.New("turn must be a whole number, but is null")
	}
	if max(len(r.Game.ID), len(r.You.ID)) > maxID {
		return fmt.Errorf("game.id or you.id is longer than %d bytes", maxID)
	}
	for i, s := range r.Board.Snakes {
		switch {
		case s.ID == "" || len(s.ID) > maxID:
			return fmt.Errorf("board.snakes[%d].id: want 1 to %d bytes", i, maxID)
		case r.Board.Index(s.ID) != i:
			return fmt.Errorf("board.snakes[%d].id: two snakes are %q", i, s.ID)
		}
	}
	return nil
}

// Index returns the place in the list of the snake with the given id, or -1.
func (b *Board) Index(id string) int {
	return slices.IndexFunc(b.Snakes, func(s Snake) bool { return s.ID == id })
}

// decodeList reads a JSON array, which may be null or absent. It stops at limit, so
// that a list of empty entries cannot claim a huge slice.
func decodeList[T any](data []byte, field string, limit int) (list []T, err error) {
	entries := json.NewDecoder(bytes.NewReader(data))
	if first, _ := entries.Token(); first != nil && first != json.Delim('[') {
		return nil, fmt.Errorf("%s must be an array", field)
	}
	for entries.More() {
		if len(list) == limit {
			return nil, fmt.Errorf("%s has more than %d entries", field, limit)
		}
		var entry T
		if err := entries.Decode(&entry); err != nil {
			return nil, fmt.Errorf("%s[%d]: %w", field, len(list), plainJSONError(err))
		}
		list = append(list, entry)
	}
	return list, nil
}

// plainJSONError says what is wrong without the names of Go types.
func plainJSONError(err error) error {
	var syntax *json.SyntaxError
	var wrong *json.UnmarshalTypeError
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the JSON is cut short")
	case errors.As(err, &syntax):
		return fmt.Errorf("not JSON: %w", err)
	case !errors.As(err, &wrong):
		return err
	case wrong.Type == reflect.TypeFor[Point]():
		return fmt.Errorf("%s has %.40q, which is not a point with whole numbers x and y", wrong.Field, wrong.Value)
	}
	want := map[reflect.Kind]string{
		reflect.Int: "a whole number", reflect.String: "a string", reflect.Bool: "true or false",
		reflect.Slice: "an array", reflect.Struct: "an object",
	}[wrong.Type.Kind()]
	return fmt.Errorf("%s must be %s, but is a JSON %.40s", cmp.Or(wrong.Field, "it"), want, wrong.Value)
}

// Invalid marks err, if there is one, as the fault of the input.
func Invalid(err error) error {
	if err == nil {
		return nil
	}
	return invalidf("%v", fault.Cause(err))
}

func invalidf(format string, args ...any) error {
	return fault.From("battlesnake", fault.New(snake.ErrInvalid, format, args...))
}
