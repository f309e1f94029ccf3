package session

import (
	"context"
	"errors"
	"math"
	"time"
)

const (
	// Beat is the time that each number of a countdown is shown.
	Beat = 700 * time.Millisecond

	// maxLag is how overdue a step may be before that counts as a stall. It
	// lets a front-end at ten frames a second keep time.
	maxLag = 100 * time.Millisecond

	// maxBusy bounds the time between frames when the bots cannot keep up.
	maxBusy = 25 * time.Millisecond

	// minFrame spaces the frames of a game that is too fast to draw each step.
	minFrame = 8 * time.Millisecond
)

// Advance lets time pass, takes the steps that fall due, and returns the frame
// to draw. Advance(0) only fetches the frame, and takes its events.
func (s *Session[G]) Advance(elapsed time.Duration) Frame[G] {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pass(elapsed, maxBusy)
	return s.takeFrame()
}

// Run plays the session on the real clock until ctx or draw ends it. It calls draw
// at once, and then after each step and each change. It leaves no goroutine
// behind, and may be called again later.
func (s *Session[G]) Run(ctx context.Context, draw func(Frame[G]) error) error {
	return RunWith[G, struct{}](ctx, s, nil, nil, draw)
}

// RunWith is [Session.Run] with a channel of commands, each of which goes to do.
// It returns nil when the channel is closed.
func RunWith[G, C any](ctx context.Context, s *Session[G], commands <-chan C, do func(C) error, draw func(Frame[G]) error) error {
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
			if err := do(c); err != nil {
				return err
			}
		}
	}
	return ctx.Err()
}

func (s *Session[G]) startClock() (<-chan struct{}, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.wake != nil {
		return nil, errors.New("play: the session is already being run")
	}
	s.clock, s.wake = time.Now(), make(chan struct{}, 1)
	return s.wake, nil
}

func (s *Session[G]) stopClock() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.interrupt()
	s.clock, s.wake = time.Time{}, nil
}

// tick returns the present frame, and a channel for when the next step is due.
func (s *Session[G]) tick() (Frame[G], <-chan time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	select {
	case <-s.wake: // this frame shows the change
	default:
	}
	s.catchUp(maxBusy)
	if s.phase != Running || s.waitsForKeys() {
		return s.takeFrame(), nil
	}
	if s.countdown > 0 {
		return s.takeFrame(), time.After((s.countdown-1)%Beat + 1)
	}
	s.think()
	wait := max(s.interval(), minFrame) - s.waited - time.Since(s.clock)
	return s.takeFrame(), time.After(wait)
}

// change brings the session up to the present, so that a command acts at the
// moment it was given. It then carries that out, and has Run draw the result.
func (s *Session[G]) change(command func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.catchUp(0) // no key waits for a bot
	command()
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Session[G]) catchUp(patience time.Duration) {
	if last := s.clock; !last.IsZero() {
		s.clock = time.Now()
		s.pass(s.clock.Sub(last), patience)
	}
}

// pass lets time go by. patience is how long a step that is due may wait for the crew.
func (s *Session[G]) pass(elapsed, patience time.Duration) {
	if s.phase != Running || elapsed <= 0 {
		return
	}
	counted := min(elapsed, s.countdown)
	s.countdown -= counted
	s.waited += min(elapsed-counted, math.MaxInt64-s.waited)
	if s.waitsForKeys() {
		s.waited = min(s.waited, s.interval()) // the slide on screen comes to rest
		return
	}
	if s.waited-s.interval() > maxLag {
		s.waited = min(s.waited, s.kind.Interval(s.game)) // a stall: one step, at the usual rate
	}
	for s.phase == Running && s.waited >= s.interval() {
		if !s.crewIsReady(patience) {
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

func (s *Session[G]) interval() time.Duration {
	return max(s.kind.Interval(s.game)/time.Duration(s.rate), 1)
}
