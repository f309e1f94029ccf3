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
	kind    Kind[G]
	newGame func() (G, error) // nil when watching
	seats   []seat[G]
	moves   []snake.Direction // room for the moves of one step
	rate    int
	crew    Crew[G]
	thought Thought // of the crew, about the present game; or nil

	game, previous G
	before         G             // as previous, but for a jump
	events         []snake.Event // since the last frame
	phase          Phase
	assisted       bool
	history        history[G]
	move           int // the place of game in the history

	leadIn, countdown time.Duration // before the snakes move: the whole wait, and what is left of it

	waited time.Duration // since the last step
	clock  time.Time     // when waited was last brought up to date; zero outside Run
	wake   chan struct{} // tells Run of a change
}

// New returns a session that is [Ready], with a player in every seat. It calls
// newGame now, and again at each [Restart]. Every game must have as many seats.
func New[G any](kind Kind[G], newGame func() (G, error)) (*Session[G], error) {
	g, err := newGame()
	if err != nil {
		return nil, err
	}
	s := &Session[G]{kind: kind, newGame: newGame, rate: 1, history: newHistory(kind, g)}
	s.seats, s.moves = make([]seat[G], kind.Seats(g)), make([]snake.Direction, kind.Seats(g))
	s.jump(0, Ready)
	return s, nil
}

// Watch returns a session that is [Running] through a replay. moves has one
// direction for each seat, step after step; any after the end of the game are
// dropped. Watch plays them through first, and fails only if ctx ends meanwhile.
func Watch[G any](ctx context.Context, kind Kind[G], start G, moves []snake.Direction) (*Session[G], error) {
	h := newHistory(kind, start)
	for g := start; len(moves) >= h.seats && !kind.Over(g); moves = moves[h.seats:] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		g, _ = kind.Step(g, moves[:h.seats])
		h.record(moves[:h.seats], g)
	}
	return watch(h), nil
}

// WatchGames is like [Watch] for a record that has every position but no moves.
// Its frames have no events.
func WatchGames[G any](kind Kind[G], first G, rest ...G) *Session[G] {
	return watch(history[G]{kind: kind, every: 1, kept: append([]G{first}, rest...)})
}

func watch[G any](h history[G]) *Session[G] {
	s := &Session[G]{kind: h.kind, rate: 1, history: h}
	s.jump(0, Running)
	return s
}

// Pause stops a game that is [Running].
func (s *Session[G]) Pause() { s.change(s.pause) }

// Resume runs a game that is [Ready] or [Paused].
func (s *Session[G]) Resume() { s.change(s.resume) }

// TogglePause pauses a game that is [Running], and resumes any other.
func (s *Session[G]) TogglePause() {
	s.change(func() {
		if s.phase == Running {
			s.pause()
		} else {
			s.resume()
		}
	})
}

// Restart makes a new game, or goes to the start of a replay. If it fails, the
// session is unchanged.
func (s *Session[G]) Restart() (err error) {
	s.change(func() { err = s.restart() })
	return err
}

// Rewind goes back to before the last step that was not a wait, and pauses.
func (s *Session[G]) Rewind() {
	s.change(func() {
		if s.move > 0 {
			s.jump(s.history.beforeLastMotion(s.move), Paused)
		}
	})
}

// Faster doubles the pace of a game that has no player left in it.
func (s *Session[G]) Faster() { s.change(func() { s.setRate(s.rate * 2) }) }

// Slower undoes a [Session.Faster].
func (s *Session[G]) Slower() { s.change(func() { s.setRate(s.rate / 2) }) }

// SetCountdown has so many beats go by whenever the game starts or resumes, so
// that one player's key does not take the others by surprise.
func (s *Session[G]) SetCountdown(beats int) {
	s.change(func() { s.leadIn = time.Duration(beats) * Beat })
}

// Redraw has [Session.Run] draw again.
func (s *Session[G]) Redraw() { s.change(func() {}) }

// Jump goes to the game after the given number of steps, or the nearest that the
// history has, and pauses there. Playing on from there forgets the later steps,
// except when watching.
func (s *Session[G]) Jump(move int) {
	s.change(func() { s.jump(min(max(move, 0), s.history.len()), Paused) })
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

func (s *Session[G]) watching() bool { return s.newGame == nil }

func (s *Session[G]) pause() {
	if s.phase == Running {
		s.phase, s.countdown = Paused, 0
	}
}

func (s *Session[G]) resume() {
	if s.phase != Ready && s.phase != Paused {
		return
	}
	if !s.unattended() {
		s.countdown = s.leadIn
	}
	s.phase = Running
}

func (s *Session[G]) setRate(rate int) {
	if !s.unattended() {
		rate = 1
	}
	rate = min(max(rate, 1), maxRate)
	if rate != s.rate {
		s.rate = rate
		s.waited = min(s.waited, s.interval())
	}
}

func (s *Session[G]) restart() error {
	if !s.watching() {
		g, err := s.newGame()
		if err != nil {
			return err
		}
		if n := s.kind.Seats(g); n != len(s.seats) {
			return fmt.Errorf("play: the new game has %d snakes, and the last had %d", n, len(s.seats))
		}
		s.history = newHistory(s.kind, g)
		s.move, s.assisted = 0, false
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
	for i := range s.seats {
		s.seats[i].turns = nil
	}
	s.assisted = s.assisted || s.watching() || move < s.move
	s.before = s.history.after(max(move-1, 0))
	s.game, s.move = s.before, move
	if move > 0 {
		s.game, _ = s.history.next(s.before, move-1)
	}
	s.previous, s.events = s.game, nil
	s.waited, s.countdown = 0, 0
	s.setRate(s.rate) // a player's snake may be alive again
	s.enter(phase)
}

func (s *Session[G]) enter(phase Phase) {
	s.phase = phase
	if s.kind.Over(s.game) || s.watching() && s.move == s.history.len() {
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
	s.before, s.previous, s.game = s.game, s.game, next
	s.events = append(s.events, events...)
	s.setRate(s.rate) // a rule may have brought a player's snake back
	s.enter(Running)
}

// play asks each seat for its move, and records the step.
func (s *Session[G]) play() (G, []snake.Event) {
	s.choose()
	next, events := s.kind.Step(s.game, s.moves)
	s.assisted = s.assisted || s.auto()
	for i := range s.seats {
		// A player who presses the action key knows where it leads.
		if len(s.seats[i].turns) > 0 && s.moves[i] != snake.Action && s.kind.Relocated(s.game, next, i) {
			s.seats[i].turns = nil
		}
	}
	s.history.cut(s.move)
	s.history.record(s.moves, next)
	s.move = s.history.len()
	return next, events
}
