package play

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/snake"
)

// frameFields is a Frame without its methods, which would call themselves.
type frameFields Frame

// A namedEvent is an event in JSON, where its fields alone do not tell its type.
type namedEvent[F any] struct {
	Name   string
	Fields F // the event to write, or the text that was read
}

type frameJSON[F any] struct {
	frameFields
	Events []namedEvent[F]
}

// MarshalJSON writes the frame's fields: a game as its save, and an event like
// {"Name": "sped-up", "Fields": {"Interval": 140000000}}.
func (f Frame) MarshalJSON() ([]byte, error) {
	out := frameJSON[snake.Event]{frameFields: frameFields(f)}
	for _, event := range f.Events {
		if event != nil {
			out.Events = append(out.Events, namedEvent[snake.Event]{event.EventName(), event})
		}
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what [Frame.MarshalJSON] wrote. Its games take their rules
// from f.Game, as in [snake.Game.UnmarshalJSON]. An event other than [Via] and those
// of package snake is an error that names it. After an error, f is unchanged.
func (f *Frame) UnmarshalJSON(data []byte) error {
	in := &frameJSON[json.RawMessage]{frameFields: frameFields{Game: f.Game, Previous: f.Game}}
	if err := json.Unmarshal(data, &in); err != nil || in == nil { // null changes nothing
		return err
	}
	frame := Frame(in.frameFields)
	for _, e := range in.Events {
		event, err := readEvent(e.Name, e.Fields, f.Game)
		if err != nil {
			return fmt.Errorf("play: the event %.40q: %w", e.Name, err)
		}
		frame.Events = append(frame.Events, event)
	}
	*f = frame
	return nil
}

func readEvent(name string, fields []byte, withRules snake.Game) (snake.Event, error) {
	switch name {
	case "via":
		return readInto(Via{withRules}, fields)
	case "ate":
		return readInto(snake.Ate{}, fields)
	case "expired":
		return readInto(snake.Expired{}, fields)
	case "spawned":
		return readInto(snake.Spawned{}, fields)
	case "sped-up":
		return readInto(snake.SpedUp{}, fields)
	case "died":
		return readInto(snake.Died{}, fields)
	case "won":
		return readInto(snake.Won{}, fields)
	}
	return nil, errors.New("its type is not in package snake, so decode Events into a type of your own")
}

func readInto[E snake.Event](event E, fields []byte) (snake.Event, error) {
	err := json.Unmarshal(fields, &event)
	return event, err
}

// MarshalJSON always fails, since JSON cannot hold a session's clock and functions.
// Store [Session.Replay], or a [Frame].
func (Session) MarshalJSON() ([]byte, error) { return nil, errNoJSON }

// UnmarshalJSON always fails, as [Session.MarshalJSON] does.
func (*Session) UnmarshalJSON([]byte) error { return errNoJSON }

var errNoJSON = errors.New("play: a Session has no JSON form: store its Replay, or a Frame")
