package arena

import (
	"encoding/json"
	"errors"

	"example.com/snake"
	"example.com/snake/internal/file/savefile"
)

// IsZero reports whether g is the zero Game.
func (g Game) IsZero() bool { return g.state == nil }

// MarshalJSON returns what [Game.Save] writes, or null for the zero Game.
func (g Game) MarshalJSON() ([]byte, error) { return savefile.Marshal(g.IsZero(), g.Save) }

// UnmarshalJSON is [LoadWith], with the rules that g has. So to read a game with
// rules, read it into one that has them. An error leaves g as it was, and so does null.
func (g *Game) UnmarshalJSON(data []byte) error { return savefile.Unmarshal(g, data, LoadWith, g.code) }

// IsZero reports whether r holds nothing.
func (r Replay) IsZero() bool {
	return r.Start.IsZero() && len(r.Moves) == 0 && len(r.Names) == 0 && len(r.Intervals) == 0
}

// MarshalJSON returns what [Replay.Save] writes, or null for the zero Replay.
func (r Replay) MarshalJSON() ([]byte, error) { return savefile.Marshal(r.IsZero(), r.Save) }

// UnmarshalJSON is [LoadReplayWith], with the rules that r.Start has. An error leaves
// r as it was, and so does null.
func (r *Replay) UnmarshalJSON(data []byte) error {
	return savefile.Unmarshal(r, data, LoadReplayWith, r.Start.code)
}

// MarshalJSON returns the snake as a save lists it, or null for the zero Snake.
func (s Snake) MarshalJSON() ([]byte, error) {
	if s.graph == nil && s.corpse == nil {
		return []byte("null"), nil
	}
	return json.Marshal(encodeSnake(s))
}

// UnmarshalJSON refuses all but null, since a snake needs its board. Store the [Game],
// or a [Placement].
func (s *Snake) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	return invalid(errors.New("a Snake cannot be read without its board: store the Game, or a Placement"))
}

// MarshalJSON writes the turn's fields, and each event with its name, like
// {"Name": "won", "Fields": {"Snake": 1}}. Package json cannot read an event back, and
// says so. To keep turns, store a [Replay].
func (t Turn) MarshalJSON() ([]byte, error) {
	type fields Turn // without this method, which would call itself
	type namedEvent struct {
		Name   string
		Fields snake.Event
	}
	out := struct {
		fields
		Events []namedEvent
	}{fields: fields(t)}
	for _, e := range t.Events {
		if e != nil {
			out.Events = append(out.Events, namedEvent{e.EventName(), e})
		}
	}
	return json.Marshal(out)
}

// code is an option with the part of g that a file cannot hold.
func (g Game) code(s *setup) { s.rules = append(s.rules, g.view().rules...) }
