package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"
	"time"

	"example.com/snake"
	"example.com/snake/arena/internal/ask"
)

// A Bot chooses the moves of one snake, in one game at a time.
type Bot interface {
	// Move returns the next move for snake me. It answers by ctx's deadline.
	Move(ctx context.Context, g Game, me int) snake.Direction
}

// BotFunc makes a [Bot] of a function.
type BotFunc func(ctx context.Context, g Game, me int) snake.Direction

// Move calls f. A nil BotFunc goes straight.
func (f BotFunc) Move(ctx context.Context, g Game, me int) snake.Direction {
	if f == nil {
		return snake.Straight
	}
	return f(ctx, g, me)
}

// A Watcher is a [Bot] that wants to know when its game starts and ends. Each
// method is called once in a game, whether or not the snake is alive by then.
type Watcher interface {
	// Start comes before the first move. An error calls the game off.
	Start(ctx context.Context, g Game, me int) error
	// End comes after the last move, if Start succeeded.
	End(ctx context.Context, g Game, me int)
}

// A Match says how [Play] runs a game.
type Match struct {
	_          struct{}
	Bots       []Bot         // by snake; a bot that keeps state may fill only one seat
	Limit      time.Duration // the time for each move; 500 ms if 0
	MaxTurns   int           // stops the game after so many turns; 0 for no limit
	Sequential bool          // asks the bots one at a time, each with the whole Limit
	OnTurn     func(Turn)    // if not nil, is called after each turn
}

// A Turn is one turn of a [Match]. Its lists go by snake, and are zero for the
// snakes that were dead before it. The receiver may keep them.
type Turn struct {
	_       struct{}
	Game    Game // after the turn
	Events  []snake.Event
	Moves   []snake.Direction
	Latency []time.Duration
	Late    []bool
}

const (
	defaultLimit = 500 * time.Millisecond
	grace        = 25 * time.Millisecond // for a bot that answers when its context ends
	watcherLimit = 5 * time.Second
)

// Play runs g to its end, and returns its record.
//
// Each bot's context ends at the limit. A bot that has not answered 25 ms after
// that is late: its snake goes straight, and it is not asked again until it has
// returned. A [Watcher]'s methods get five seconds, or the limit if that is more.
//
// If ctx ends, a Start fails or a bot panics, Play returns the turns played so
// far and an error. A wrong Match is [snake.ErrInvalid].
func Play(ctx context.Context, g Game, m Match) (replay Replay, err error) {
	replay.Start = g
	if err := m.check(g); err != nil {
		return replay, invalid(err)
	}
	m.Limit = min(cmp.Or(m.Limit, defaultLimit), math.MaxInt64-grace)
	ctx = ask.WithLimit(ctx, m.Limit)

	seats := make([]seat, len(m.Bots))
	defer func() {
		for _, s := range seats {
			err = cmp.Or(err, s.end(ctx, g))
		}
	}()
	for i, bot := range m.Bots {
		seats[i] = seat{bot: bot, me: i, limit: m.Limit, line: ask.NewLine()}
		if err := seats[i].start(ctx, g); err != nil {
			return replay, err
		}
	}

	for !g.Over() && (m.MaxTurns == 0 || len(replay.Moves) < m.MaxTurns) {
		t, err := m.askAll(ctx, g, seats)
		if err != nil {
			return replay, err
		}
		g, t.Events = g.Step(t.Moves...)
		replay.Moves = append(replay.Moves, slices.Clone(t.Moves))
		if t.Game = g; m.OnTurn != nil {
			m.OnTurn(t)
		}
	}
	return replay, nil
}

func (m *Match) check(g Game) error {
	switch {
	case g.Snakes() == 0:
		return errZeroGame
	case len(m.Bots) != g.Snakes():
		return fmt.Errorf("the game has %d snakes, but Match.Bots has %d", g.Snakes(), len(m.Bots))
	case slices.Contains(m.Bots, nil):
		return fmt.Errorf("Match.Bots[%d] is nil", slices.Index(m.Bots, nil))
	case m.Limit < 0:
		return fmt.Errorf("Match.Limit is %v, and must not be negative", m.Limit)
	case m.MaxTurns < 0:
		return fmt.Errorf("Match.MaxTurns is %d, and must not be negative", m.MaxTurns)
	}
	return nil
}

// askAll returns a turn that has the answer of each living snake's bot.
func (m *Match) askAll(ctx context.Context, g Game, seats []seat) (Turn, error) {
	n := len(seats)
	t := Turn{Moves: make([]snake.Direction, n), Latency: make([]time.Duration, n), Late: make([]bool, n)}
	failures := make([]error, n)
	var asking sync.WaitGroup
	for i, s := range seats {
		if !g.Snake(i).Alive() || ctx.Err() != nil {
			continue
		}
		asking.Go(func() {
			a := s.line.Call(ctx, s.limit, grace, func(ctx context.Context) snake.Direction { return s.bot.Move(ctx, g, i) })
			t.Moves[i], t.Latency[i], t.Late[i], failures[i] = a.Move, a.Latency, a.Late, s.blame(a.Panic)
		})
		// WebAssembly has one thread, which a thinking bot never gives up.
		if m.Sequential || runtime.GOARCH == "wasm" {
			asking.Wait()
		}
	}
	asking.Wait()
	return t, cmp.Or(errors.Join(failures...), ctx.Err())
}

// A seat is one bot in one game.
type seat struct {
	bot     Bot
	me      int
	limit   time.Duration
	line    ask.Line
	watcher Watcher // nil unless its Start has succeeded
}

func (s *seat) start(ctx context.Context, g Game) error {
	w, ok := s.bot.(Watcher)
	if !ok {
		return nil
	}
	failure := make(chan error, 1)
	switch a := s.tell(ctx, func(ctx context.Context) { failure <- w.Start(ctx, g, s.me) }); {
	case a.Panic != nil:
		return s.blame(a.Panic)
	case a.Late:
		return cmp.Or(ctx.Err(), s.blame(errors.New("its Start did not return in time")))
	}
	err := <-failure
	if err == nil {
		s.watcher = w
	}
	return s.blame(err)
}

// end tells a watcher that the game has ended, even if that is because ctx has.
func (s *seat) end(ctx context.Context, g Game) error {
	if s.watcher == nil {
		return nil
	}
	return s.blame(s.tell(context.WithoutCancel(ctx), func(ctx context.Context) { s.watcher.End(ctx, g, s.me) }).Panic)
}

func (s *seat) tell(ctx context.Context, method func(context.Context)) ask.Answer {
	return s.line.Call(ctx, max(s.limit, watcherLimit), grace, func(ctx context.Context) snake.Direction {
		method(ctx)
		return snake.Straight
	})
}

func (s *seat) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("arena: the bot of snake %d: %w", s.me, err)
}
