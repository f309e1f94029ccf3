package play

import (
	"encoding/json"
	"errors"
	"fmt"

	"example.com/snake"
)

// frameFields is a Frame without its methods, which would call themselves.
type frameFields Frame

// A frameJSON names each event, since its fields alone do not tell its type.
type frameJSON struct {
	frameFields
	Events []eventJSON
}

type eventJSON struct {
	Name   string
	Fields json.RawMessage
}

// MarshalJSON writes the frame's fields: a game as its save, and an event like
// {"Name": "sped-up", "Fields": {"Interval": 140000000}}.
func (f Frame) MarshalJSON() ([]byte, error) {
	out := frameJSON{frameFields: frameFields(f)}
	for _, event := range f.Events {
		if event == nil {
			continue
		}
		fields, err := json.Marshal(event)
		if err != nil {
			return nil, err
		}
		out.Events = append(out.Events, eventJSON{event.EventName(), fields})
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what [Frame.MarshalJSON] wrote. Its games take their rules
// from f.Game, as in [snake.Game.UnmarshalJSON]. An event other than [Via] and those
// of package snake is an error that names it. After an error, f is unchanged.
func (f *Frame) UnmarshalJSON(data []byte) error {
	in := &frameJSON{frameFields: frameFields{Game: f.Game, Previous: f.Game}}
	if err := json.Unmarshal(data, &in); err != nil || in == nil { // null changes nothing
		return err
	}
	frame := Frame(in.frameFields)
	for _, e := range in.Events {
		event, err := e.event(f.Game)
		if err != nil {
			return fmt.Errorf("play: the event %.40q: %w", e.Name, err)
		}
		frame.Events = append(frame.Events, event)
	}
	*f = frame
	return nil
}

func (e eventJSON) event(withRules snake.Game) (snake.Event, error) {
	switch e.Name {
	case "via":
		return readEvent(e, Via{withRules})
	case "ate":
		return readEvent(e, snake.Ate{})
	case "expired":
		return readEvent(e, snake.Expired{})
	case "spawned":
		return readEvent(e, snake.Spawned{})
	case "sped-up":
		return readEvent(e, snake.SpedUp{})
	case "died":
		return readEvent(e, snake.Died{})
	case "won":
		return readEvent(e, snake.Won{})
	}
	return nil, errors.New("its type is not in package snake, so decode Events into a type of your own")
}

func readEvent[E snake.Event](e eventJSON, event E) (snake.Event, error) {
	err := json.Unmarshal(e.Fields, &event)
	return event, err
}

// MarshalJSON always fails, since JSON cannot hold a session's clock and functions.
// Store [Session.Replay], or a [Frame].
func (Session) MarshalJSON() ([]byte, error) { return nil, errNoJSON }

// UnmarshalJSON always fails, as [Session.MarshalJSON] does.
func (*Session) UnmarshalJSON([]byte) error { return errNoJSON }

var errNoJSON = errors.New("play: a Session has no JSON form: store its Replay, or a Frame")
