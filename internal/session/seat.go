package session

import (
	"context"
	"time"

	"example.com/snake"
)

// maxTurns allows a U-turn and one more. A longer queue feels like lag.
const maxTurns = 3

// A Pilot steers a seat in place of a player. The zero Pilot is no pilot. Neither
// function may call the session's methods.
type Pilot[G any] struct {
	// Move is asked when a step falls due, so it should be quick.
	Move func(g G) snake.Direction

	// Think is for a pilot that uses all the time it gets, and goes before Move.
	// It runs on a goroutine of its own while the session waits for the step, so
	// it delays neither keys nor frames. It must return soon after ctx ends,
	// which is half an interval later. A seat thinks of one game at a time.
	Think func(ctx context.Context, g G) snake.Direction
}

// A seat is who steers one snake.
type seat[G any] struct {
	pilot   Pilot[G]
	thought *thought          // about the session's present game, or nil
	turns   []snake.Direction // a player's, which wait for a step
}

// A thought is one call of Pilot.Think.
type thought struct {
	stop   context.CancelFunc
	answer chan snake.Direction
}

func (s *seat[G]) piloted() bool { return s.pilot.Move != nil || s.pilot.Think != nil }

// think has the pilot start on g, unless it has already, or does not think.
func (s *seat[G]) think(g G, limit time.Duration) {
	think := s.pilot.Think
	if think == nil || s.thought != nil {
		return
	}
	ctx, stop := context.WithTimeout(context.Background(), limit)
	t := &thought{stop, make(chan snake.Direction, 1)}
	go func() { t.answer <- think(ctx, g) }()
	s.thought = t
}

// conclude waits for the thought to end, and returns its answer.
func (s *seat[G]) conclude() snake.Direction {
	t := s.thought
	defer t.stop()
	s.thought = nil
	return <-t.answer
}

// interrupt drops any thought, and waits until its goroutine is done.
func (s *seat[G]) interrupt() {
	if s.thought != nil {
		s.thought.stop()
		s.conclude()
	}
}

// queue adds a turn for seat i, unless it would waste a step.
func (s *Session[G]) queue(i int, dir snake.Direction) {
	seat := &s.seats[i]
	switch {
	case len(seat.turns) == maxTurns:
	case s.rules.Steers(s.game, i, seat.turns, dir):
		seat.turns = append(seat.turns, dir)
	case s.phase == Ready: // the first key is a move, even if it turns nothing
		seat.turns = append(seat.turns, snake.Straight)
	}
}

// choose returns the next move of seat i.
func (s *Session[G]) choose(i int) snake.Direction {
	seat := &s.seats[i]
	switch {
	case !s.rules.Alive(s.game, i):
		return snake.Straight
	case seat.thought != nil:
		return seat.conclude()
	case seat.piloted():
		return seat.pilot.Move(s.game)
	case len(seat.turns) == 0:
		return snake.Straight
	}
	dir := seat.turns[0]
	seat.turns = seat.turns[1:]
	return dir
}

// think sets the pilots of the living snakes thinking about the present game.
func (s *Session[G]) think() {
	for i := range s.seats {
		if seat := &s.seats[i]; seat.pilot.Think != nil && s.rules.Alive(s.game, i) {
			seat.think(s.game, s.interval()/2)
		}
	}
}

func (s *Session[G]) interrupt() {
	for i := range s.seats {
		s.seats[i].interrupt()
	}
}

func (s *Session[G]) dropTurns() {
	for i := range s.seats {
		s.seats[i].turns = nil
	}
}

// auto reports whether no seat is a player's.
func (s *Session[G]) auto() bool {
	for i := range s.seats {
		if !s.seats[i].piloted() {
			return s.watching()
		}
	}
	return true
}

// unattended reports whether the game goes on with no player left in it, so that
// it may run faster than its own pace.
func (s *Session[G]) unattended() bool {
	for i := range s.seats {
		if !s.seats[i].piloted() && (s.rules.Alive(s.game, i) || s.rules.Over(s.game)) {
			return s.watching()
		}
	}
	return true
}
