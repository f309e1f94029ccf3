package session

import (
	"fmt"
	"time"

	"example.com/snake"
)

// A Command is a play.Command, which converts to it.
type Command uint8

// The commands. The four turns steer seat 0.
const (
	Up Command = iota + 1
	Right
	Down
	Left
	Pause
	Resume
	TogglePause
	Restart
	Rewind
	Faster
	Slower
)

// A Phase is a play.Phase, which converts to it.
type Phase uint8

// The phases.
const (
	Ready Phase = iota
	Running
	Paused
	Over
)

// String returns "ready", "running", "paused" or "over".
func (p Phase) String() string {
	if p > Over {
		return fmt.Sprintf("Phase(%d)", uint8(p))
	}
	return [...]string{"ready", "running", "paused", "over"}[p]
}

// A Frame is a session at one moment. The first fields are those of play.Frame.
type Frame[G any] struct {
	Game, Previous G
	Events         []snake.Event
	Phase          Phase
	Progress       float64
	Moves, Rate    int
	Auto           bool // no seat is a player's
	Assisted       bool

	Interval time.Duration // between steps, at the present Rate
	Total    int           // the moves in the history, so the most that Jump can reach
	Round    int           // counts the restarts that made a new game
}

// frame returns the present frame, and hands over the events.
func (s *Session[G]) frame() Frame[G] {
	f := Frame[G]{
		Game: s.game, Previous: s.previous, Events: s.events, Phase: s.phase,
		Progress: float64(s.waited) / float64(s.interval()),
		Moves:    s.move, Rate: s.rate, Auto: s.auto(), Assisted: s.assisted,
		Interval: s.interval(), Total: s.history.len(), Round: s.round,
	}
	if s.phase == Over {
		f.Progress = 1
	}
	s.events = nil
	return f
}
