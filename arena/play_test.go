package arena_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
)

// sleeper turns down after a wait.
func sleeper(wait time.Duration) arena.Bot {
	return arena.BotFunc(func(context.Context, arena.Game, int) snake.Direction {
		time.Sleep(wait)
		return snake.Down
	})
}

// A diary is a Watcher that notes its calls.
type diary struct {
	arena.BotFunc
	refusal error
	mu      sync.Mutex
	notes   []string
}

func (d *diary) note(ctx context.Context, what string, g arena.Game, me int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.notes = append(d.notes, fmt.Sprintf("%s %d at %d, %v", what, me, g.Steps(), ctx.Err()))
}

func (d *diary) Start(ctx context.Context, g arena.Game, me int) error {
	d.note(ctx, "start", g, me)
	return d.refusal
}

func (d *diary) End(ctx context.Context, g arena.Game, me int) { d.note(ctx, "end", g, me) }

func TestPlayRecordsTheGame(t *testing.T) {
	var turns []arena.Turn
	replay, err := arena.Play(t.Context(), newGame(t, 3), arena.Match{
		Bots: []arena.Bot{arena.Easy{}, arena.Easy{}, arena.Easy{}}, Limit: time.Hour,
		OnTurn: func(turn arena.Turn) { turns = append(turns, turn) },
	})
	require.NoError(t, err)
	require.Len(t, turns, len(replay.Moves))
	assert.True(t, replay.End().Over())
	for g, events := range replay.All() {
		turn := turns[g.Steps()-1]
		require.True(t, turn.Game.Equal(g))
		require.Equal(t, events, turn.Events)
		require.Equal(t, replay.Moves[g.Steps()-1], turn.Moves)
	}
}

func TestPlayKeepsTheLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const ms = time.Millisecond
		var calls atomic.Int32
		stuck := arena.BotFunc(func(ctx context.Context, g arena.Game, me int) snake.Direction {
			calls.Add(1)
			return sleeper(time.Minute).Move(ctx, g, me)
		})
		patient := arena.BotFunc(func(ctx context.Context, _ arena.Game, _ int) snake.Direction {
			<-ctx.Done()
			return snake.Down
		})
		var turns []arena.Turn
		_, err := arena.Play(t.Context(), draw(t, "aA.bB.cC.. .......... ..........", nil), arena.Match{
			Bots: []arena.Bot{sleeper(30 * ms), patient, stuck}, Limit: 100 * ms, MaxTurns: 2,
			OnTurn: func(turn arena.Turn) { turns = append(turns, turn) },
		})
		require.NoError(t, err)
		require.Len(t, turns, 2)
		for _, turn := range turns {
			assert.Equal(t, []snake.Direction{snake.Down, snake.Down, snake.Straight}, turn.Moves)
			assert.Equal(t, []time.Duration{30 * ms, 100 * ms, 125 * ms}, turn.Latency)
			assert.Equal(t, []bool{false, false, true}, turn.Late)
		}
		assert.EqualValues(t, 1, calls.Load(), "a busy bot is not asked again")
		time.Sleep(time.Minute)
	})
}

func TestPlayOneAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, slow := time.Now(), sleeper(400*time.Millisecond)
		replay, err := arena.Play(t.Context(), newGame(t, 2), arena.Match{Bots: []arena.Bot{slow, slow}, MaxTurns: 1, Sequential: true})
		require.NoError(t, err)
		assert.Equal(t, [][]snake.Direction{{snake.Down, snake.Down}}, replay.Moves)
		assert.Equal(t, 800*time.Millisecond, time.Since(start))
	})
}

func TestWatchers(t *testing.T) {
	g := draw(t, "..aA bB.. cC..", nil)
	play := func(ctx context.Context, onTurn func(arena.Turn), bots ...arena.Bot) (int, error) {
		replay, err := arena.Play(ctx, g, arena.Match{Bots: bots, Limit: time.Hour, OnTurn: onTurn})
		return len(replay.Moves), err
	}

	t.Run("a dead snake hears the end", func(t *testing.T) {
		asked := 0
		d := &diary{BotFunc: func(context.Context, arena.Game, int) snake.Direction { asked++; return snake.Right }}
		_, err := play(t.Context(), nil, d, &diary{}, &diary{})
		assert.NoError(t, err)
		assert.Equal(t, 1, asked)
		assert.Equal(t, []string{"start 0 at 0, <nil>", "end 0 at 3, <nil>"}, d.notes)
	})
	t.Run("a refusal", func(t *testing.T) {
		first, second, third := &diary{}, &diary{refusal: errors.New("not today")}, &diary{}
		_, err := play(t.Context(), nil, first, second, third)
		assert.ErrorIs(t, err, second.refusal)
		assert.EqualError(t, err, "arena: the bot of snake 1: not today")
		assert.Equal(t, []int{2, 1, 0}, []int{len(first.notes), len(second.notes), len(third.notes)})
	})
	t.Run("a cancelled game", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		d := &diary{}
		turns, err := play(ctx, func(arena.Turn) { cancel() }, &diary{}, d, &diary{})
		assert.ErrorIs(t, err, context.Canceled)
		assert.Equal(t, 1, turns)
		assert.Equal(t, "end 1 at 1, <nil>", d.notes[1])
	})
	t.Run("a panic", func(t *testing.T) {
		d := &diary{BotFunc: func(context.Context, arena.Game, int) snake.Direction { panic("oops") }}
		_, err := play(t.Context(), nil, &diary{}, &diary{}, d)
		assert.ErrorContains(t, err, "the bot of snake 2: panic: oops")
		assert.Len(t, d.notes, 2)
	})
}

// A quitter ends its goroutine in Start.
type quitter struct{ diary }

func (*quitter) Start(context.Context, arena.Game, int) error {
	runtime.Goexit()
	return nil
}

func TestGoexitIsAFailure(t *testing.T) {
	quit := arena.BotFunc(func(context.Context, arena.Game, int) snake.Direction {
		runtime.Goexit()
		return snake.Up
	})
	for _, bot := range []arena.Bot{&quitter{}, quit} {
		_, err := arena.Play(t.Context(), newGame(t, 1), arena.Match{Bots: []arena.Bot{bot}, Limit: math.MaxInt64})
		assert.ErrorContains(t, err, "arena: the bot of snake 0: it called runtime.Goexit")
	}
}

func TestEndFollowsAVeryLateMove(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start, d := time.Now(), &diary{BotFunc: sleeper(time.Minute).Move}
		_, err := arena.Play(t.Context(), newGame(t, 1), arena.Match{Bots: []arena.Bot{d}, MaxTurns: 1})
		require.NoError(t, err)
		assert.Equal(t, 5550*time.Millisecond, time.Since(start))
		time.Sleep(time.Minute)
		d.mu.Lock()
		defer d.mu.Unlock()
		assert.Equal(t, []string{"start 0 at 0, <nil>", "end 0 at 1, <nil>"}, d.notes)
	})
}

func TestWrongMatches(t *testing.T) {
	easy := []arena.Bot{arena.Easy{}}
	for want, m := range map[string]arena.Match{
		"Match.Bots has 0":     {},
		"Match.Bots[0] is nil": {Bots: []arena.Bot{nil}},
		"Match.Limit":          {Bots: easy, Limit: -1},
		"Match.MaxTurns":       {Bots: easy, MaxTurns: -1},
	} {
		_, err := arena.Play(t.Context(), newGame(t, 1), m)
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, want)
	}
	_, err := arena.Play(t.Context(), arena.Game{}, arena.Match{})
	assert.ErrorIs(t, err, snake.ErrInvalid)
}
