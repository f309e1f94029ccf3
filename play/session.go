package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	"example.com/snake"
	"example.com/snake/internal/session"
)

// A Session is a game in play, with its clock, turn queue and history. Make one
// with [New] or [Watch]. Its methods may be called from several goroutines.
type Session struct {
	_      [0]func()                    // forbids ==
	shared *session.Session[snake.Game] // nil in the zero Session
}

// core returns the session that does the work. That of the zero Session is over.
func (s *Session) core() *session.Session[snake.Game] {
	if s.shared == nil {
		return Watch(snake.Replay{}).shared
	}
	return s.shared
}

// New returns a session that is [Ready]. It calls newGame now, and again at
// each [Restart].
func New(newGame func() (snake.Game, error)) (*Session, error) {
	if newGame == nil {
		return nil, errors.New("play: newGame is nil")
	}
	shared, err := session.New(session.Solo{}, newGame)
	if err != nil {
		return nil, err
	}
	return &Session{shared: shared}, nil
}

// Watch returns a session that is [Running] through a replay. It ignores turns.
func Watch(r snake.Replay) *Session {
	shared, _ := session.Watch(context.Background(), session.Solo{}, r.Start, r.Moves) // only a context can fail it
	return &Session{shared: shared}
}

// Do carries out a command. It fails if the command is unknown, or if a restart
// could not make a game; the session is then unchanged.
func (s *Session) Do(c Command) error {
	switch core := s.core(); c {
	case 0:
		core.Redraw()
	case Up:
		core.Steer(0, snake.Up)
	case Right:
		core.Steer(0, snake.Right)
	case Down:
		core.Steer(0, snake.Down)
	case Left:
		core.Steer(0, snake.Left)
	case Action:
		core.Steer(0, snake.Action)
	case Pause:
		core.Pause()
	case Resume:
		core.Resume()
	case TogglePause:
		core.TogglePause()
	case Restart:
		return core.Restart()
	case Rewind:
		core.Rewind()
	case Faster:
		core.Faster()
	case Slower:
		core.Slower()
	default:
		return fmt.Errorf("play: unknown command %d", c)
	}
	return nil
}

// Advance lets time pass, takes the steps that fall due, and returns the frame
// to draw. Advance(0) only fetches the frame. Do not call it during [Session.Run].
//
// If a step is more than 100ms overdue, the caller has stalled: the snake takes
// that one step, and the rest of the time is dropped. So a test that wants many
// steps must feed time in small pieces.
func (s *Session) Advance(elapsed time.Duration) Frame { return frameOf(s.core().Advance(elapsed)) }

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
	return session.RunWith(ctx, s.core(), commands, s.Do, func(f session.Frame[snake.Game]) error { return draw(frameOf(f)) })
}

// SetPilot lets a pilot, such as a bot's Move method, choose each move, and starts
// a game that is [Ready]. A nil pilot, or any turn, hands the game back to the
// player. The pilot must not call the session's methods. A replay ignores it.
func (s *Session) SetPilot(pilot func(snake.Game) snake.Direction) {
	s.core().SetPilot(0, pilot)
}

// Jump goes to the game after the given number of moves, or the nearest that the
// history has, and pauses there. Playing on from an earlier move forgets the
// later ones, except in a replay.
func (s *Session) Jump(move int) { s.core().Jump(move) }

// Replay returns the game so far, without any moves that were rewound. For a
// session from [Watch], it returns the whole replay.
func (s *Session) Replay() snake.Replay {
	start, moves := s.core().Replay()
	return snake.Replay{Start: start, Moves: moves}
}
