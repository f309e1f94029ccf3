package play

import (
	"context"
	"errors"
	"math"
	"time"
)

const (
	// maxLag is how overdue a step may be before that counts as a stall. It
	// lets a front-end at ten frames a second keep time.
	maxLag = 100 * time.Millisecond

	// maxBusy bounds the time between frames when a pilot cannot keep up.
	maxBusy = 25 * time.Millisecond

	// minFrame spaces the frames of a game that is too fast to draw each step.
	minFrame = 8 * time.Millisecond
)

// Advance lets time pass, takes the steps that fall due, and returns the frame
// to draw. Advance(0) only fetches the frame. Do not call it during [Session.Run].
//
// If a step is more than 100ms overdue, the caller has stalled: the snake takes
// that one step, and the rest of the time is dropped. So a test that wants many
// steps must feed time in small pieces.
func (s *Session) Advance(elapsed time.Duration) Frame {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pass(elapsed)
	return s.frame()
}

// Run plays the session on the real clock. It calls draw at once, and then after
// each step and each change. Steps less than 8ms apart share a frame.
//
// Run returns nil when commands is closed. Otherwise it returns the error from
// ctx, draw or a command. commands may be nil: [Session.Do] works during Run,
// from draw or from another goroutine.
func (s *Session) Run(ctx context.Context, commands <-chan Command, draw func(Frame) error) error {
	if ctx == nil || draw == nil {
		return errors.New("play: Run needs a context and a draw function")
	}
	wake, err := s.startClock()
	if err != nil {
		return err
	}
	defer s.stopClock()

	for ctx.Err() == nil {
		frame, due := s.tick()
		if err := draw(frame); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
		case <-due:
		case <-wake:
		case c, open := <-commands:
			if !open {
				return nil
			}
			if err := s.Do(c); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func (s *Session) startClock() (<-chan struct{}, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.wake != nil {
		return nil, errors.New("play: the session is already being run")
	}
	s.clock, s.wake = time.Now(), make(chan struct{}, 1)
	return s.wake, nil
}

func (s *Session) stopClock() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.clock, s.wake = time.Time{}, nil
}

// tick returns the present frame, and a channel for when the next step is due.
func (s *Session) tick() (Frame, <-chan time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	select {
	case <-s.wake: // this frame shows the change
	default:
	}
	s.catchUp()
	if s.phase != Running {
		return s.frame(), nil
	}
	wait := max(s.interval(), minFrame) - s.waited - time.Since(s.clock)
	return s.frame(), time.After(wait)
}

// change brings the session up to the present, so that a command acts at the
// moment it was given, and has Run draw the result. The caller holds the lock.
func (s *Session) change() {
	s.catchUp()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Session) catchUp() {
	if last := s.clock; !last.IsZero() {
		s.clock = time.Now()
		s.pass(s.clock.Sub(last))
	}
}

// pass lets time go by.
func (s *Session) pass(elapsed time.Duration) {
	if s.phase != Running || elapsed <= 0 {
		return
	}
	s.waited += min(elapsed, math.MaxInt64-s.waited)
	if s.waited-s.interval() > maxLag {
		s.waited = min(s.waited, s.game.Interval()) // a stall: one step, at the usual rate
	}
	for s.phase == Running && s.waited >= s.interval() {
		s.waited -= s.interval()
		s.step()
		if s.waited >= s.interval() && !s.clock.IsZero() && time.Since(s.clock) > maxBusy {
			s.waited = 0
		}
	}
}

func (s *Session) interval() time.Duration { return s.game.Interval() / time.Duration(max(s.rate, 1)) }

func (s *Session) frame() Frame {
	f := Frame{
		Game: s.game, Previous: s.previous, Events: s.events, Phase: s.phase,
		Progress: float64(s.waited) / float64(s.interval()),
		Moves:    s.move, Rate: s.rate, Auto: s.auto(), Assisted: s.assisted,
	}
	if s.phase == Over {
		f.Progress = 1
	}
	s.events = nil
	return f
}
