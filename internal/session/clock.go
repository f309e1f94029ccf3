package session

import (
	"math"
	"time"
)

const (
	// Beat is the time that each number of a countdown is shown.
	Beat = 700 * time.Millisecond

	// maxLag is how overdue a step may be without a stall, so that ten frames a second keep time.
	maxLag = 100 * time.Millisecond

	// maxBusy bounds the time between frames when the bots cannot keep up.
	maxBusy = 25 * time.Millisecond

	// minFrame spaces the frames of a game that is too fast to draw each step.
	minFrame = 8 * time.Millisecond

	// maxSlowLegs bounds how long a step of a turn-based game takes to show, in intervals.
	maxSlowLegs = 16
)

// Tick is for play on the real clock. It takes the steps that have fallen due, and
// returns a channel for when to tick again, which is nil if only a command can change
// anything. From the first Tick until [Stop], each command catches up in the same way
// before it acts, so that it counts from the moment at which it was given.
func (s *Session[G]) Tick() <-chan time.Time {
	s.catchUp(maxBusy)
	if s.clock.IsZero() {
		s.clock = time.Now()
	}
	if leg, length := s.leg(); leg < len(s.via) || s.phase == Over && s.waited < s.interval() {
		return time.After(max(time.Duration(leg+1)*length-s.waited, minFrame))
	}
	if s.phase != Running || s.waitsForKeys() {
		return nil
	}
	if s.countdown > 0 {
		return time.After((s.countdown-1)%Beat + 1)
	}
	s.startThought()
	return time.After(max(s.interval(), minFrame) - s.waited - time.Since(s.clock))
}

func (s *Session[G]) catchUp(patience time.Duration) {
	if last := s.clock; !last.IsZero() {
		s.clock = time.Now()
		s.pass(s.clock.Sub(last), patience)
	}
}

// pass lets time go by. patience is how long a step that is due may wait for a thought.
func (s *Session[G]) pass(elapsed, patience time.Duration) {
	if s.phase == Ready || s.phase == Paused || elapsed <= 0 {
		return
	}
	counted := min(elapsed, s.countdown)
	s.countdown -= counted
	s.waited += min(elapsed-counted, math.MaxInt64-s.waited)
	if s.phase == Over || s.waitsForKeys() {
		s.waited = min(s.waited, s.interval()) // the slide on screen comes to rest
		return
	}
	if s.waited-s.interval() > maxLag {
		s.waited = min(s.waited, max(s.usual, s.interval())) // a stall: one step, at the usual rate
	}
	for s.phase == Running && s.waited >= s.interval() {
		if !s.pilotsAreReady(patience) {
			s.waited = s.interval()
			return
		}
		s.waited -= s.interval()
		s.step()
		if s.waited >= s.interval() && !s.clock.IsZero() && time.Since(s.clock) > maxBusy {
			s.waited = 0
		}
	}
}

// pace returns the game's own interval, at the present rate.
func (s *Session[G]) pace() time.Duration {
	return max(s.usual/time.Duration(s.rate), 1)
}

// interval returns the wait after the latest step. A turn-based game is in no hurry, so
// there each leg of the step has the time of a whole one.
func (s *Session[G]) interval() time.Duration {
	if len(s.via) == 0 || !s.kind.TurnBased(s.game) {
		return s.pace()
	}
	return min(s.pace(), time.Hour) * time.Duration(min(len(s.via)+1, maxSlowLegs))
}

// leg returns which leg of the latest step is on screen, and how long each lasts.
func (s *Session[G]) leg() (leg int, length time.Duration) {
	length = max(s.interval()/time.Duration(len(s.via)+1), 1)
	return int(min(s.waited/length, time.Duration(len(s.via)))), length
}
