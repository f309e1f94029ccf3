package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/snake"
	"example.com/snake/internal/session"
)

// A Session is a game in play, with its clock, turn queue and history. Make one
// with [New] or [Watch]. Its methods may be called from several goroutines.
type Session struct {
	_     [0]func() // forbids ==
	state *state    // nil in the zero Session
}

// A state is what the copies of a Session share.
type state struct {
	*session.Session[snake.Game]
	mu      sync.Mutex
	newGame func() (snake.Game, error) // nil when watching
	wake    chan struct{}              // tells Run of a change; nil outside Run
}

// lock returns the state, which the caller must unlock. That of the zero Session is over.
func (s *Session) lock() *state {
	st := s.state
	if st == nil {
		st = Watch(snake.Replay{}).state
	}
	st.mu.Lock()
	return st
}

func (st *state) unlockAndRedraw() {
	select {
	case st.wake <- struct{}{}:
	default:
	}
	st.mu.Unlock()
}

// New returns a session that is [Ready]. It calls newGame now, and again at
// each [Restart].
func New(newGame func() (snake.Game, error)) (*Session, error) {
	if newGame == nil {
		return nil, errors.New("play: newGame is nil")
	}
	g, err := newGame()
	if err != nil {
		return nil, err
	}
	return &Session{state: &state{Session: session.New(session.Solo, g), newGame: newGame}}, nil
}

// Watch returns a session that is [Running] through a replay. It ignores turns.
func Watch(r snake.Replay) *Session {
	watched := session.New(session.Solo, r.Start)
	watched.Watch(context.Background(), slices.Chunk(r.Moves, 1)) // only a context can fail it
	return &Session{state: &state{Session: watched}}
}

var (
	turns = [...]snake.Direction{
		Up: snake.Up, Right: snake.Right, Down: snake.Down, Left: snake.Left, Action: snake.Action,
	}
	timing = map[Command]session.Command{
		Pause: session.Pause, Resume: session.Resume, TogglePause: session.Toggle,
		Rewind: session.Rewind, Faster: session.Faster, Slower: session.Slower,
	}
)

// Do carries out a command. It fails if the command is unknown, or if a restart
// could not make a game; the session is then unchanged.
func (s *Session) Do(c Command) error {
	st := s.lock()
	defer st.unlockAndRedraw()
	switch {
	case c > Action:
		return fmt.Errorf("play: unknown command %d", c)
	case turns[c] != snake.Straight:
		st.Steer(0, turns[c])
	case timing[c] != "":
		st.Do(timing[c])
	case c == Restart && st.newGame == nil:
		st.Jump(0)
		st.Do(session.Resume)
	case c == Restart:
		g, err := st.newGame()
		if err != nil {
			return err
		}
		st.Restart(g)
	}
	return nil
}

// Advance lets time pass, takes the steps that fall due, and returns the frame
// to draw. Advance(0) only fetches the frame. Do not call it during [Session.Run].
//
// If a step is more than 100ms overdue, the caller has stalled: the snake takes
// that one step, and the rest of the time is dropped. So a test that wants many
// steps must feed time in small pieces.
func (s *Session) Advance(elapsed time.Duration) Frame {
	st := s.lock()
	defer st.mu.Unlock()
	return frameOf(st.Advance(elapsed))
}

// Run plays the session on the real clock. It calls draw at once, and then after
// each step and each change, and once more when the last move of a game has come to
// rest. Steps less than 8ms apart share a frame.
//
// Run returns nil when commands is closed. Otherwise it returns the error from
// ctx, draw or a command. commands may be nil: [Session.Do] works during Run,
// from draw or from another goroutine.
func (s *Session) Run(ctx context.Context, commands <-chan Command, draw func(Frame) error) error {
	if draw == nil {
		return errors.New("play: Run needs a draw function")
	}
	st := s.lock()
	if st.wake != nil {
		st.mu.Unlock()
		return errors.New("play: the session is already being run")
	}
	wake := make(chan struct{}, 1)
	st.wake = wake
	st.mu.Unlock()
	defer func() {
		st.mu.Lock()
		defer st.mu.Unlock()
		st.wake = nil
		st.Do(session.Stop)
	}()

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

func (s *Session) tick() (present Frame, due <-chan time.Time) {
	st := s.lock()
	defer st.mu.Unlock()
	select {
	case <-st.wake: // this frame shows the change
	default:
	}
	due = st.Tick()
	return frameOf(st.Advance(0)), due
}

// SetPilot lets a pilot, such as a bot's Move method, choose each move, and starts
// a game that is [Ready]. A nil pilot, or any turn, hands the game back to the
// player. The pilot must not call the session's methods. A replay ignores it.
func (s *Session) SetPilot(pilot func(snake.Game) snake.Direction) {
	st := s.lock()
	defer st.unlockAndRedraw()
	st.SetPilot(0, pilot)
}

// Jump goes to the game after the given number of moves, or the nearest that the
// history has, and pauses there. Playing on from an earlier move forgets the
// later ones, except in a replay.
func (s *Session) Jump(move int) {
	st := s.lock()
	defer st.unlockAndRedraw()
	st.Jump(move)
}

// Replay returns the game so far, without any moves that were rewound. For a
// session from [Watch], it returns the whole replay.
func (s *Session) Replay() snake.Replay {
	st := s.lock()
	defer st.mu.Unlock()
	start, moves := st.Replay()
	return snake.Replay{Start: start, Moves: slices.Clone(moves)}
}
