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

	// The leg is the part of the latest step that is on screen. It is the whole step, unless
	// [Kind.Via] finds positions on the way: then a leg leads from each to the next.
	Leg         int // from 0
	From, To    G
	LegLength   time.Duration
	LegProgress float64
}

// Advance lets time pass, takes the steps that fall due, and returns the frame
// to draw. Advance(0) only fetches the frame, and takes its events.
func (s *Session[G]) Advance(elapsed time.Duration) Frame[G] {
	s.pass(elapsed, maxBusy)
	f := Frame[G]{
		Game: s.game, Previous: s.previous, Events: s.events, Phase: s.phase,
		Progress: float64(s.waited) / float64(s.interval()),
		Moves:    s.move, Rate: s.rate, Auto: s.auto(), Assisted: s.assisted,
		Before: s.before, Interval: s.pace(), Total: s.history.len(), Unattended: s.unattended(),
		Countdown: int((s.countdown + Beat - 1) / Beat), From: s.previous, To: s.game,
	}
	s.events = nil
	f.Leg, f.LegLength = s.leg()
	f.LegProgress = min(float64(s.waited-time.Duration(f.Leg)*f.LegLength)/float64(f.LegLength), 1)
	if f.Leg > 0 {
		f.From = s.via[f.Leg-1]
	}
	if f.Leg < len(s.via) {
		f.To = s.via[f.Leg]
	}
	return f
}
