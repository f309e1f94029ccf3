package session

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"example.com/snake"
)

const maxRate = 1024

// A Session is a game in play, with its clock, seats and history. Make one with
// [New], [Watch] or [WatchGames]. Its methods may be called from several goroutines.
type Session[G any] struct {
	mu      sync.Mutex
	rules   Rules[G]
	newGame func() (G, error) // nil when watching
	seats   []seat[G]
	moves   []snake.Direction // room for the moves of one step
	rate    int
	round   int

	game, previous G
	events         []snake.Event // since the last frame
	phase          Phase
	assisted       bool
	history        history[G]
	move           int // the place of game in the history

	waited time.Duration // since the last step
	clock  time.Time     // when waited was last brought up to date; zero outside Run
	wake   chan struct{} // tells Run of a change
}

// New returns a session that is [Ready], with a player in every seat. It calls
// newGame now, and again at each [Restart]. Every game must have as many seats.
func New[G any](rules Rules[G], newGame func() (G, error)) (*Session[G], error) {
	g, err := newGame()
	if err != nil {
		return nil, err
	}
	s := &Session[G]{rules: rules, newGame: newGame, rate: 1, history: newHistory(rules, g)}
	s.seats, s.moves = make([]seat[G], rules.Seats(g)), make([]snake.Direction, rules.Seats(g))
	s.jump(0, Ready)
	return s, nil
}

// Watch returns a session that is [Running] through a replay. moves has one
// direction for each seat, step after step; any after the end of the game are
// dropped. Watch plays them through first, and fails only if ctx ends meanwhile.
func Watch[G any](ctx context.Context, rules Rules[G], start G, moves []snake.Direction) (*Session[G], error) {
	h := newHistory(rules, start)
	for g := start; len(moves) >= h.seats && !rules.Over(g); moves = moves[h.seats:] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		g, _ = rules.Step(g, moves[:h.seats])
		h.record(moves[:h.seats], g)
	}
	return watch(h), nil
}

// WatchGames is like [Watch] for a record that has every position but no moves.
// Its frames have no events.
func WatchGames[G any](rules Rules[G], first G, rest ...G) *Session[G] {
	return watch(history[G]{rules: rules, every: 1, kept: append([]G{first}, rest...)})
}

func watch[G any](h history[G]) *Session[G] {
	s := &Session[G]{rules: h.rules, rate: 1, history: h}
	s.jump(0, Running)
	return s
}

// Do carries out a command. It fails if the command is unknown, or if a restart
// could not make a game; the session is then unchanged.
func (s *Session[G]) Do(c Command) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.change()
	switch c {
	case 0:
	case Up, Right, Down, Left:
		s.steer(0, snake.Up+snake.Direction(c-Up))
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
			s.jump(s.history.beforeLastMotion(s.move), Paused)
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

// Steer queues a turn for a seat, takes that seat over from any pilot, and sets
// the game running. It ignores a seat that is absent or whose snake is dead.
func (s *Session[G]) Steer(seat int, dir snake.Direction) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.change()
	s.steer(seat, dir)
}

// SetPilot gives a seat to a pilot, or back to a player. A game that is [Ready]
// starts once every seat has a pilot. It ignores a seat that is absent.
func (s *Session[G]) SetPilot(seat int, pilot Pilot[G]) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.change()
	if !s.hasSeat(seat) {
		return
	}
	s.seat(seat, pilot)
	if s.auto() && s.phase == Ready {
		s.phase = Running
	}
}

// Jump goes to the game after the given number of steps, or the nearest that the
// history has, and pauses there. Playing on from there forgets the later steps,
// except when watching.
func (s *Session[G]) Jump(move int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.change()
	s.jump(min(max(move, 0), s.history.len()), Paused)
}

// Replay returns the start and the moves so far, in the form that [Watch] takes.
// It leaves out moves that were rewound, except when watching.
func (s *Session[G]) Replay() (start G, moves []snake.Direction) {
	s.mu.Lock()
	defer s.mu.Unlock()
	moves = s.history.moves
	if !s.watching() {
		moves = moves[:s.move*len(s.seats)]
	}
	return s.history.kept[0], slices.Clone(moves)
}

func (s *Session[G]) watching() bool     { return s.newGame == nil }
func (s *Session[G]) hasSeat(i int) bool { return 0 <= i && i < len(s.seats) }

func (s *Session[G]) seat(i int, pilot Pilot[G]) {
	s.seats[i].interrupt()
	s.seats[i] = seat[G]{pilot: pilot}
	s.setRate(s.rate)
}

func (s *Session[G]) steer(i int, dir snake.Direction) {
	if s.phase == Over || !s.hasSeat(i) || !s.rules.Alive(s.game, i) {
		return
	}
	if s.seats[i].piloted() {
		s.seat(i, Pilot[G]{})
		s.waited = 0
	}
	s.queue(i, dir)
	s.phase = Running
}

func (s *Session[G]) setRate(rate int) {
	if !s.unattended() {
		rate = 1
	}
	s.rate = min(max(rate, 1), maxRate)
	s.waited = min(s.waited, s.interval())
}

func (s *Session[G]) restart() error {
	if !s.watching() {
		g, err := s.newGame()
		if err != nil {
			return err
		}
		if n := s.rules.Seats(g); n != len(s.seats) {
			return fmt.Errorf("play: the new game has %d snakes, and the last had %d", n, len(s.seats))
		}
		s.history, s.move, s.assisted = newHistory(s.rules, g), 0, false
		s.round++
	}
	if s.auto() {
		s.jump(0, Running)
	} else {
		s.jump(0, Ready)
	}
	return nil
}

// jump goes to a move, and enters the given phase unless the game ends there.
func (s *Session[G]) jump(move int, phase Phase) {
	s.interrupt()
	s.dropTurns()
	s.assisted = s.assisted || s.watching() || move < s.move
	s.game, s.move = s.history.after(move), move
	s.previous, s.events, s.waited = s.game, nil, 0
	s.setRate(s.rate) // a player's snake may be alive again
	s.enter(phase)
}

func (s *Session[G]) enter(phase Phase) {
	s.phase = phase
	if s.rules.Over(s.game) || s.watching() && s.move == s.history.len() {
		s.phase, s.waited = Over, 0
	}
}

func (s *Session[G]) step() {
	var next G
	var events []snake.Event
	if s.watching() {
		next, events = s.history.next(s.game, s.move)
		s.move++
	} else {
		next, events = s.play()
	}
	s.previous, s.game, s.events = s.game, next, append(s.events, events...)
	s.enter(Running)
}

// play asks each seat for its move, and records the step.
func (s *Session[G]) play() (G, []snake.Event) {
	s.think() // outside Run, no pilot has started yet
	for i := range s.seats {
		s.moves[i] = s.choose(i)
	}
	next, events := s.rules.Step(s.game, s.moves)
	if s.auto() {
		s.assisted = true
	} else if s.rules.Relocated(s.game, next) {
		s.dropTurns()
	}
	s.history.cut(s.move)
	s.history.record(s.moves, next)
	s.move = s.history.len()
	return next, events
}
