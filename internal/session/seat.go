package session

import (
	"context"
	"slices"
	"time"

	"example.com/snake"
)

// maxTurns allows a U-turn and one more. A longer queue feels like lag.
const maxTurns = 3

// A seat is who steers one snake: a pilot, or else a player.
type seat[G any] struct {
	pilot func(G) snake.Direction
	turns []snake.Direction // a player's, which wait for a step
}

func (s seat[G]) isPlayers() bool { return s.pilot == nil }

// A Thought is slow pilots at work on one game.
type Thought struct {
	context.Context // done once each has answered or is late

	End func() // ends it at once, and hands each pilot its move
}

// SetPilot gives a seat to a pilot, or back to a player if pilot is nil. A pilot is
// asked when a step falls due, so it should be quick, and must not call the session.
// A game that is [Ready] starts once no seat is a player's.
func (s *Session[G]) SetPilot(i int, pilot func(G) snake.Direction) {
	s.catchUp(0)
	if s.hasSeat(i) {
		s.seats[i] = seat[G]{pilot: pilot}
		s.reseated()
	}
}

func (s *Session[G]) reseated() {
	s.setRate(s.rate)
	if s.auto() && s.phase == Ready {
		s.phase = Running
	}
}

// Steer queues a turn for a seat, takes that seat over from any pilot, and sets
// the game running. It ignores a seat that is absent or whose snake is dead.
func (s *Session[G]) Steer(i int, dir snake.Direction) {
	s.catchUp(0) // no key waits for a bot
	if s.phase == Over || !s.hasSeat(i) || !s.kind.Alive(s.game, i) {
		return
	}
	if !s.seats[i].isPlayers() {
		s.seats[i] = seat[G]{}
		s.waited = 0
		s.setRate(s.rate)
	}
	s.queue(i, dir)
	s.resume()
	if s.waitsForKeys() && len(s.seats[i].turns) > 0 {
		s.waited = 0
		s.step()
	}
}

// queue adds a turn for seat i, unless it would waste a step.
func (s *Session[G]) queue(i int, dir snake.Direction) {
	seat := &s.seats[i]
	if s.countdown > 0 {
		seat.turns = nil // the player is still making up their mind
	}
	switch {
	case len(seat.turns) == maxTurns:
	case s.kind.Steers(s.game, i, seat.turns, dir):
		seat.turns = append(seat.turns, dir)
	case s.phase == Ready && !s.waitsForKeys(): // the first key is a move, even if it turns nothing
		seat.turns = append(seat.turns, snake.Straight)
	}
}

func (s *Session[G]) chooseMoves() {
	clear(s.moves)
	s.endThought()
	for i := range s.seats {
		switch seat := &s.seats[i]; {
		case !s.kind.Alive(s.game, i):
		case seat.pilot != nil:
			s.moves[i] = seat.pilot(s.game)
		case len(seat.turns) > 0:
			s.moves[i], seat.turns = seat.turns[0], seat.turns[1:]
		}
	}
}

func (s *Session[G]) startThought() {
	if s.Think != nil && s.thought == nil {
		s.thought = s.Think(s.game, s.interval())
	}
}

// pilotsAreReady waits only a moment, so that keys and frames go on while a step is put off.
func (s *Session[G]) pilotsAreReady(patience time.Duration) bool {
	s.startThought()
	if s.thought == nil || s.thought.Err() != nil { // of two cases that are ready, select would take either
		return true
	}
	select {
	case <-s.thought.Done():
		return true
	case <-time.After(patience):
		return false
	}
}

func (s *Session[G]) endThought() {
	if s.thought != nil {
		s.thought.End()
		s.thought = nil
	}
}

func (s *Session[G]) hasSeat(i int) bool { return 0 <= i && i < len(s.seats) }

func (s *Session[G]) auto() bool { return !slices.ContainsFunc(s.seats, seat[G].isPlayers) }

// waitsForKeys reports whether the player's keys take the steps, and not the clock.
func (s *Session[G]) waitsForKeys() bool { return s.kind.TurnBased(s.game) && !s.auto() }

// unattended reports whether the game goes on with no player left in it, and so may be hurried.
func (s *Session[G]) unattended() bool {
	for i := range s.seats {
		if s.seats[i].isPlayers() && (s.kind.Alive(s.game, i) || s.kind.Over(s.game)) {
			return false
		}
	}
	return true
}
