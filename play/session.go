package play

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/snake"
)

const maxRate = 1024

// A Session is a game in play, with its clock, turn queue and history. Make one
// with [New] or [Watch]. Its methods may be called from several goroutines.
type Session struct {
	mu      sync.Mutex
	newGame func() (snake.Game, error) // nil when watching a replay
	pilot   func(snake.Game) snake.Direction
	rate    int

	game, previous snake.Game
	events         []snake.Event // since the last frame
	phase          Phase
	assisted       bool
	turns          turns
	history        history
	move           int // the place of game in the history

	waited time.Duration // since the last step
	clock  time.Time     // when waited was last brought up to date; zero outside Run
	wake   chan struct{} // tells Run of a change
}

// New returns a session that is [Ready]. It calls newGame now, and again at
// each [Restart].
func New(newGame func() (snake.Game, error)) (*Session, error) {
	if newGame == nil {
		return nil, errors.New("play: newGame is nil")
	}
	s := &Session{newGame: newGame, rate: 1}
	if err := s.restart(); err != nil {
		return nil, err
	}
	return s, nil
}

// Watch returns a session that is [Running] through a replay. It ignores turns.
func Watch(r snake.Replay) *Session {
	s := &Session{rate: 1, history: history{kept: []snake.Game{r.Start}}}
	i := 0
	for g := range r.All() {
		s.history.record(r.Moves[i], g)
		i++
	}
	s.jump(0, Running)
	return s
}

// Do carries out a command. It fails if the command is unknown, or if a restart
// could not make a game; the session is then unchanged.
func (s *Session) Do(c Command) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.change()
	switch c {
	case 0:
	case Up, Right, Down, Left:
		s.turn(snake.Up + snake.Direction(c-Up))
	case Pause, Resume, TogglePause:
		if s.phase == Running && c != Resume {
			s.phase = Paused
		} else if c != Pause {
			s.enter(Running)
		}
	case Restart:
		return s.restart()
	case Rewind:
		if s.move > 0 {
			s.jump(s.move-1, Paused)
		}
	case Faster:
		s.setRate(s.rate * 2)
	case Slower:
		s.setRate(s.rate / 2)
	default:
		return fmt.Errorf("play: unknown command %d", c)
	}
	return nil
}

// SetPilot lets a pilot, such as a bot's Move method, choose each move, and starts
// a game that is [Ready]. A nil pilot, or any turn, hands the game back to the
// player. The pilot must not call the session's methods. A replay ignores it.
func (s *Session) SetPilot(pilot func(snake.Game) snake.Direction) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.change()
	if s.watching() {
		return
	}
	s.pilot, s.turns = pilot, nil
	s.setRate(s.rate)
	if pilot != nil && s.phase == Ready {
		s.phase = Running
	}
}

// Jump goes to the game after the given number of moves, or the nearest that the
// history has, and pauses there. Playing on from an earlier move forgets the
// later ones, except in a replay.
func (s *Session) Jump(move int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.change()
	s.jump(min(max(move, 0), len(s.history.moves)), Paused)
}

// Replay returns the game so far, without any moves that were rewound. For a
// session from [Watch], it returns the whole replay.
func (s *Session) Replay() snake.Replay {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.history.kept) == 0 {
		return snake.Replay{}
	}
	moves := s.history.moves
	if !s.watching() {
		moves = moves[:s.move]
	}
	return snake.Replay{Start: s.history.kept[0], Moves: slices.Clone(moves)}
}

func (s *Session) watching() bool { return s.newGame == nil }
func (s *Session) auto() bool     { return s.watching() || s.pilot != nil }

func (s *Session) turn(dir snake.Direction) {
	if s.phase == Over || s.watching() {
		return
	}
	if s.pilot != nil {
		s.pilot, s.rate, s.waited = nil, 1, 0
	}
	if s.phase == Ready && dir == s.game.Heading() {
		s.turns = turns{snake.Straight} // the first key is a move, even if it turns nothing
	}
	s.turns.add(s.game, dir)
	s.phase = Running
}

func (s *Session) setRate(rate int) {
	if !s.auto() {
		rate = 1
	}
	s.rate = min(max(rate, 1), maxRate)
	s.waited = min(s.waited, s.interval())
}

func (s *Session) restart() error {
	if !s.watching() {
		g, err := s.newGame()
		if err != nil {
			return err
		}
		s.history, s.move, s.assisted = history{kept: []snake.Game{g}}, 0, false
	}
	if s.auto() {
		s.jump(0, Running)
	} else {
		s.jump(0, Ready)
	}
	return nil
}

// jump goes to a move, and enters the given phase unless the game ends there.
func (s *Session) jump(move int, phase Phase) {
	if len(s.history.kept) == 0 { // the zero Session
		return
	}
	s.assisted = s.assisted || s.watching() || move < s.move
	s.game, s.move = s.history.after(move), move
	s.previous, s.events, s.turns, s.waited = s.game, nil, nil, 0
	s.enter(phase)
}

func (s *Session) enter(phase Phase) {
	s.phase = phase
	if s.game.Over() || s.watching() && s.move == len(s.history.moves) {
		s.phase, s.waited = Over, 0
	}
}

func (s *Session) step() {
	var dir snake.Direction
	switch {
	case s.watching():
		dir = s.history.moves[s.move]
	case s.pilot != nil:
		dir, s.assisted = s.pilot(s.game), true
	default:
		dir = s.turns.take(s.game)
	}
	next, events := s.game.Step(dir)
	if relocated(s.game, next) {
		s.turns = nil
	}
	s.previous, s.game, s.events = s.game, next, append(s.events, events...)
	if s.watching() {
		s.move++
	} else {
		s.history.cut(s.move)
		s.history.record(dir, next)
		s.move = len(s.history.moves)
	}
	s.enter(Running)
}
