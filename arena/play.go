package arena

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/internal/versus/driver"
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

// Play runs g to its end, and returns its record.
//
// Each bot's context ends at the limit. A bot that has not answered 25 ms after
// that is late: its snake goes straight, and it is not asked again until it has
// returned. A [Watcher]'s methods get five seconds, or the limit if that is more.
// One that is still busy that long after the game has its End called when it
// returns, which may be after Play has.
//
// If ctx ends, a Start fails, or a bot panics or calls [runtime.Goexit], Play returns
// the turns played so far and an error. A wrong Match is [snake.ErrInvalid], and so is
// a rule that returns the zero Game.
func Play(ctx context.Context, g Game, m Match) (replay Replay, err error) {
	replay.Start = g
	if err := m.check(g); err != nil {
		return replay, invalid(err)
	}
	m.Limit = cmp.Or(m.Limit, 500*time.Millisecond)
	bots := driver.NewTeam[Game](m.Bots)
	bots.OneByOne = m.Sequential
	defer func() { err = cmp.Or(err, named(bots.End(ctx, g, m.Limit))) }()
	if err := bots.Start(ctx, g, m.Limit); err != nil {
		return replay, cmp.Or(ctx.Err(), named(err))
	}
	for !g.Over() && (m.MaxTurns == 0 || len(replay.Moves) < m.MaxTurns) {
		t, err := m.askBots(ctx, g, bots)
		if err != nil {
			return replay, err
		}
		t.Game, t.Events = g.Step(t.Moves...)
		if t.Game.IsZero() {
			return replay, invalid(errZeroStep)
		}
		g = t.Game
		replay.Moves = append(replay.Moves, slices.Clone(t.Moves))
		if m.OnTurn != nil {
			m.OnTurn(t)
		}
	}
	return replay, nil
}

func (m *Match) check(g Game) error {
	switch {
	case g.IsZero():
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

func (m *Match) askBots(ctx context.Context, g Game, bots *driver.Team[Game]) (Turn, error) {
	n := g.Snakes()
	t := Turn{Moves: make([]snake.Direction, n), Latency: make([]time.Duration, n), Late: make([]bool, n)}
	var failures []error
	for i, a := range bots.Ask(ctx, g, g.alive.has, m.Limit) {
		t.Moves[i], t.Latency[i], t.Late[i] = a.Move, a.Latency, a.Late
		if a.Err != nil {
			failures = append(failures, named(&driver.Failure{Snake: i, Err: a.Err}))
		}
	}
	return t, cmp.Or(errors.Join(failures...), ctx.Err())
}
