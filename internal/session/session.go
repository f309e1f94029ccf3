package session

import (
	"context"
	"iter"
	"time"

	"example.com/snake"
)

const maxRate = 1024

// A Session is a game in play, with its clock, seats and history. Make one with [New].
// If a rule or a pilot panics, the session stays at the last position that was whole.
type Session[G any] struct {
	// LeadIn is the countdown whenever the game starts or resumes, so that one
	// player's key does not take the others by surprise.
	LeadIn time.Duration
	// Think, if not nil, is for pilots that use all the time they get. It sets them thinking
	// about g and returns at once, so that they delay neither keys nor frames.
	Think func(g G, interval time.Duration) *Thought

	kind    Kind[G]
	seats   []seat[G]         // none when watching
	moves   []snake.Direction // room for the moves of one step
	rate    int
	thought *Thought // about the present game; or nil

	game, previous G
	before         G             // as previous, but for a jump
	via            []G           // between previous and game
	usual          time.Duration // the interval of game, at a rate of 1
	events         []snake.Event // since the last frame
	phase          Phase
	assisted       bool
	history        history[G]
	move           int // the place of game in the history

	countdown time.Duration // what is left of LeadIn
	waited    time.Duration // since the last step
	clock     time.Time     // when waited was last brought up to date; zero off the real clock
}

// New returns a session that is [Ready], with a player in every seat.
func New[G any](kind Kind[G], g G) *Session[G] {
	s := &Session[G]{kind: kind, rate: 1}
	s.seats, s.moves = make([]seat[G], kind.Seats(g)), make([]snake.Direction, kind.Seats(g))
	s.Restart(g)
	return s
}

// Watch sets a new session [Running] through a replay, with no seats. Each step has a move for
// each snake, or else that is Straight; steps after the end of the game are dropped. Watch plays
// them through first, and fails only if ctx ends meanwhile.
func (s *Session[G]) Watch(ctx context.Context, steps iter.Seq[[]snake.Direction]) error {
	for step := range steps {
		if s.kind.Over(s.game) || ctx.Err() != nil {
			break
		}
		clear(s.moves)
		copy(s.moves, step)
		s.game, _ = s.kind.Step(s.game, s.moves)
		s.history.record(s.history.steps(), s.moves, s.game)
	}
	s.seats = nil
	s.jump(0, Running)
	return ctx.Err()
}

// WatchGames is like [Session.Watch] for a record that has every position but no moves.
// Its frames have no events.
func (s *Session[G]) WatchGames(games []G) {
	s.seats, s.history = nil, history[G]{kind: s.kind, every: 1, kept: games}
	s.jump(0, Running)
}

// A Command changes how a session's time passes.
type Command string

// The commands.
const (
	Pause  Command = "pause"  // a game that is Running
	Resume Command = "resume" // a game that is Ready or Paused
	Toggle Command = "toggle" // Pause if Running, and otherwise Resume
	Rewind Command = "rewind" // to before the last step that was not a wait, and pause
	Faster Command = "faster" // double the pace of a game that has no player left in it
	Slower Command = "slower" // undo a Faster
	Stop   Command = "stop"   // take the session off the real clock, and end any thought
)

// Do carries out a command.
func (s *Session[G]) Do(c Command) {
	if c == Stop {
		s.clock = time.Time{}
		s.endThought()
	}
	s.catchUp(0)
	switch {
	case (c == Pause || c == Toggle) && s.phase == Running:
		s.phase, s.countdown = Paused, 0
		s.via = nil // a game at rest shows where it really is
		s.waited = min(s.waited, s.interval())
	case c == Resume || c == Toggle:
		s.resume()
	case c == Rewind && s.move > 0:
		s.jump(s.history.beforeLastMotion(s.move), Paused)
	case c == Faster:
		s.setRate(s.rate * 2)
	case c == Slower:
		s.setRate(s.rate / 2)
	}
}

// Restart plays on with a new game of as many seats, which stay as they are.
func (s *Session[G]) Restart(g G) {
	s.catchUp(0)
	s.history = history[G]{kind: s.kind, seats: len(s.moves), every: keepEvery, kept: []G{g}}
	s.move, s.assisted = 0, false
	s.jump(0, Ready)
	s.reseated()
}

// Jump goes to the game after the given number of steps, or the nearest that the
// history has, and pauses there. Playing on from there forgets the later steps,
// except when watching.
func (s *Session[G]) Jump(move int) {
	s.catchUp(0)
	s.jump(min(max(move, 0), s.history.steps()), Paused)
}

// Replay returns the start and the moves so far: one for each seat, step after step. It leaves
// out those that were rewound, except when watching. Nobody may change them, and no later step does.
func (s *Session[G]) Replay() (start G, moves []snake.Direction) {
	if s.watching() {
		return s.history.kept[0], s.history.moves
	}
	return s.history.kept[0], s.history.moves[:s.move*len(s.seats)]
}

func (s *Session[G]) watching() bool { return s.seats == nil }

func (s *Session[G]) resume() {
	if s.phase != Ready && s.phase != Paused {
		return
	}
	if !s.unattended() {
		s.countdown = s.LeadIn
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
		s.restIfOver()
	}
}

// restIfOver ends the slide of a game's last move.
func (s *Session[G]) restIfOver() {
	if s.phase == Over {
		s.waited = s.interval()
	}
}

// jump goes to a move, and enters the given phase unless the game ends there.
func (s *Session[G]) jump(move int, phase Phase) {
	s.endThought()
	for i := range s.seats {
		s.seats[i].turns = nil
	}
	before := s.history.gameAfter(max(move-1, 0))
	game := before
	if move > 0 {
		game, _ = s.history.next(before, move-1)
	}
	s.usual = s.kind.Interval(game)
	s.assisted = s.assisted || s.watching() || move < s.move
	s.before, s.previous, s.game = before, game, game
	s.move, s.via, s.events = move, nil, nil
	s.setRate(s.rate) // a player's snake may be alive again
	s.waited, s.countdown = 0, 0
	s.enter(phase)
	s.restIfOver()
}

func (s *Session[G]) enter(phase Phase) {
	s.phase = phase
	if s.kind.Over(s.game) || s.watching() && s.move == s.history.steps() {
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
	s.usual = s.kind.Interval(next)
	if s.kind.Via != nil {
		s.via = s.kind.Via(events)
	}
	s.events = append(s.events, events...)
	s.setRate(s.rate) // a rule may have brought a player's snake back
	s.enter(Running)
}

func (s *Session[G]) play() (G, []snake.Event) {
	s.chooseMoves()
	next, events := s.kind.Step(s.game, s.moves)
	s.assisted = s.assisted || s.auto()
	for i := range s.seats {
		// A player who presses the action key knows where it leads.
		if len(s.seats[i].turns) > 0 && s.moves[i] != snake.Action && s.kind.Relocated(s.game, next, i) {
			s.seats[i].turns = nil
		}
	}
	s.history.record(s.move, s.moves, next)
	s.move = s.history.steps()
	return next, events
}
