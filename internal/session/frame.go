package session

import (
	"time"

	"example.com/snake"
)

// A Phase is what a session is doing. Package play takes its constants from these.
type Phase uint8

// The phases.
const (
	Ready Phase = iota
	Running
	Paused
	Over
)

// A Frame is a session at one moment. The first fields are those of play.Frame.
type Frame[G any] struct {
	Game, Previous G
	Events         []snake.Event
	Phase          Phase
	Progress       float64
	Moves, Rate    int
	Auto           bool // no seat is a player's
	Assisted       bool

	Before     G             // the game one step earlier, also after a jump
	Interval   time.Duration // between steps, at the present Rate
	Total      int           // the moves in the history, so the most that Jump can reach
	Unattended bool          // no player is left in the game, so it may be hurried
	Countdown  int           // the beats that are left before the snakes move

	Leg Leg[G]

	// These are as [Session.Replay] returns them.
	Start   G
	History []snake.Direction
}

// A Leg is the part of the latest step that is on screen. It is the whole step, unless
// [Session.Via] finds positions on the way: then a leg leads from each to the next.
type Leg[G any] struct {
	From, To G
	Number   int // from 0
	Length   time.Duration
	Progress float64
}

// takeFrame returns the present frame, and hands over the events.
func (s *Session[G]) takeFrame() Frame[G] {
	f := Frame[G]{
		Game: s.game, Previous: s.previous, Events: s.events, Phase: s.phase,
		Progress: float64(s.waited) / float64(s.interval()),
		Moves:    s.move, Rate: s.rate, Auto: s.auto(), Assisted: s.assisted,
		Before: s.before, Interval: s.pace(), Total: s.history.len(), Unattended: s.unattended(),
		Countdown: int((s.countdown + Beat - 1) / Beat), Leg: s.legOnScreen(),
	}
	f.Start, f.History = s.Replay()
	s.events = nil
	return f
}

func (s *Session[G]) legOnScreen() Leg[G] {
	n, length := s.leg()
	waited := min(s.waited-time.Duration(n)*length, length)
	leg := Leg[G]{s.previous, s.game, n, length, float64(waited) / float64(length)}
	if n > 0 {
		leg.From = s.via[n-1]
	}
	if n < len(s.via) {
		leg.To = s.via[n]
	}
	return leg
}
