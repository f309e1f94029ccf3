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

// A Clock is how far a session has got and how fast it runs, whatever its kind of game.
type Clock struct {
	Moves      int  `json:"moves"`               // from the start of the history
	TotalMoves int  `json:"totalMoves"`          // in the history, so the most that Jump can reach
	Rate       int  `json:"rate"`                // how many times faster than its own pace the game runs
	Auto       bool `json:"auto"`                // no seat is a player's
	Assisted   bool `json:"assisted"`            // the game has been rewound, or has moved with no player
	CanHurry   bool `json:"canHurry,omitempty"`  // no player is left in the game
	Countdown  int  `json:"countdown,omitempty"` // the beats that are left before the snakes move

	// The leg is the part of the latest step that is on screen. It is the whole step, unless
	// [Kind.Via] finds positions on the way: then a leg leads from each to the next.
	Leg      int           `json:"leg,omitempty"` // from 0
	Interval time.Duration `json:"-"`             // how long it lasts
	Progress float64       `json:"-"`             // how much of that has passed, from 0 to 1
}

// A Frame is a session at one moment.
type Frame[G any] struct {
	Clock
	Phase        Phase
	Game, Before G             // now, and one step earlier
	From, To     G             // the ends of the leg; after a jump, both are Game
	Events       []snake.Event // since the last frame
	Pace         time.Duration // the wait between steps, at the present Rate
}

// Advance lets time pass, takes the steps that fall due, and returns the frame
// to draw. Advance(0) only fetches the frame, and takes its events.
func (s *Session[G]) Advance(elapsed time.Duration) Frame[G] {
	s.pass(elapsed, maxBusy)
	leg, length := s.leg()
	clock := Clock{
		Moves: s.move, TotalMoves: s.history.steps(), Rate: s.rate, Auto: s.auto(), Assisted: s.assisted,
		CanHurry: s.unattended(), Countdown: int((s.countdown + Beat - 1) / Beat),
		Leg: leg, Interval: length, Progress: min(float64(s.waited-time.Duration(leg)*length)/float64(length), 1),
	}
	f := Frame[G]{clock, s.phase, s.game, s.before, s.previous, s.game, s.events, s.pace()}
	s.events = nil
	if leg > 0 {
		f.From = s.via[leg-1]
	}
	if leg < len(s.via) {
		f.To = s.via[leg]
	}
	return f
}
