package env_test

import (
	"math"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/env"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func newArena(t testing.TB, c env.ArenaConfig) *env.ArenaBatch {
	t.Helper()
	b, err := env.NewArena(c)
	require.NoError(t, err)
	return b
}

func arenaObservation(b *env.ArenaBatch, row int) []uint8 {
	planes, height, width := b.Shape()
	return b.Observations()[row*planes*height*width:][:planes*height*width]
}

// circling are games in which snakes that go straight live for ever.
var circling = []arena.Option{
	arena.WithSize(4, 3), arena.WithWrap(true), arena.WithHunger(false), arena.WithFood(0, 0),
	arena.WithPosition(arena.Position{Snakes: []arena.Placement{
		{Body: []snake.Point{pt(1, 0), pt(0, 0)}, Health: 100},
		{Body: []snake.Point{pt(1, 2), pt(0, 2)}, Health: 100},
	}}),
}

func TestArenaSeeds(t *testing.T) {
	b := newArena(t, env.ArenaConfig{Games: 2, Snakes: 2, Options: []arena.Option{arena.WithSeed(5)}})
	assert.Equal(t, uint64(0x1d4f13a4c76e2658), b.Game(1).Seed(), "a run must stay the same in later releases")
	first := b.Game(0)
	require.NoError(t, b.Restart(1))
	assert.Equal(t, uint64(0x1a370885ca9b8600), b.Game(1).Seed())
	assert.True(t, first.Equal(b.Game(0)))
}

func TestMaxTurns(t *testing.T) {
	for limit, want := range map[int]int{0: 120, 1: 1, 5: 5, math.MaxInt: 200} {
		b, turns := newArena(t, env.ArenaConfig{Games: 1, Snakes: 2, Options: circling, MaxTurns: limit}), 0
		for ; !b.Truncated()[1] && turns < 200; turns++ {
			require.NoError(t, b.Step(gametest.Moves("SS")))
		}
		assert.Equal(t, want, turns)
	}
}

func TestArenaRewardGoesToTheLiving(t *testing.T) {
	b := newArena(t, env.ArenaConfig{
		Games: 1, Snakes: 2, Options: append(slices.Clone(circling), arena.WithSolo(true)),
		Reward: func(before, after arena.Game, me int, events []snake.Event) float32 {
			return float32(1000*len(events) + 100*me + 10*before.Steps() + after.Steps())
		},
	})
	for _, turn := range []struct {
		moves string
		want  []float32
	}{{"SS", []float32{1, 101}}, {"UR", []float32{1012, 1112}}, {"SS", []float32{0, 123}}} {
		require.NoError(t, b.Step(gametest.Moves(turn.moves)))
		assert.Equal(t, turn.want, b.Rewards())
	}
}

func TestWrongArenaConfig(t *testing.T) {
	large := []arena.Option{arena.WithSize(256, 256)}
	for want, c := range map[string]env.ArenaConfig{
		"ArenaConfig.Games is 0":        {Snakes: 2},
		"ArenaConfig.Snakes is 0":       {Games: 1},
		"ArenaConfig.Snakes is 17":      {Games: 1, Snakes: 17},
		"ArenaConfig.Window is 4":       {Games: 1, Snakes: 2, Window: 4},
		"ArenaConfig.MaxTurns is -1":    {Games: 1, Snakes: 2, MaxTurns: -1},
		"ArenaConfig.Options: arena: ":  {Games: 1, Snakes: 2, Options: []arena.Option{arena.WithSize(1, 1)}},
		"ArenaConfig.Ruleset: ":         {Games: 1, Snakes: 2, Ruleset: "royal"},
		"one game would pass the limit": {Games: 1, Snakes: 2, Window: math.MaxInt},
		"the limit is 1 GiB":            {Games: math.MaxInt, Snakes: 16},
		"at most 27 fit":                {Games: 28, Snakes: 16, Options: large},
	} {
		b, err := env.NewArena(c)
		assert.Nil(t, b)
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, want)
	}
}

// TestArenaMemoryLimitHolds plays a hundredth of the games that are said to fit.
// They end in the same step, which is when a batch needs the most.
func TestArenaMemoryLimitHolds(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays thousands of games")
	}
	for _, c := range []env.ArenaConfig{
		{Snakes: 4},
		{Snakes: 16, Window: 3},
		{Snakes: 1, Window: 3, Options: []arena.Option{arena.WithSize(3, 3)}},
		{Snakes: 16, Window: 3, Options: []arena.Option{arena.WithSize(256, 256), arena.WithShrink(1)}},
	} {
		c.Games, c.MaxTurns = math.MaxInt, 2
		_, err := env.NewArena(c)
		fit := regexp.MustCompile(`at most (\d+) fit`).FindStringSubmatch(err.Error())[1]
		c.Games, _ = strconv.Atoi(fit[:len(fit)-2])

		before := liveBytes()
		b := newArena(t, c)
		actions := make([]snake.Direction, c.Games*c.Snakes)
		for range 4 {
			for row := range actions {
				actions[row] = snake.Up + snake.Direction(max(slices.Index(b.Masks()[4*row:][:4], true), 0))
			}
			require.NoError(t, b.Step(actions))
		}
		assert.Less(t, liveBytes()-before, int64(1<<30/100), "%+v", c)
		runtime.KeepAlive(b)
	}
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestWrongArenaCalls(t *testing.T) {
	b := newArena(t, env.ArenaConfig{Games: 2, Snakes: 2})
	for want, err := range map[string]error{
		"got 2 actions for 2 games, and wants 4": b.Step([]snake.Direction{1, 1}),
		"action 3 is Direction(5)":               b.Step([]snake.Direction{1, 1, 1, 5}),
		"no game 2 in a batch of 2":              b.Restart(2),
	} {
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, want)
	}
	assert.Zero(t, b.Game(0).Steps())

	var zero env.ArenaBatch
	zero.Reset(1)
	assert.NoError(t, zero.Step(nil))
	assert.Empty(t, zero.Masks())
	for _, b := range []*env.ArenaBatch{&zero, b} {
		for _, i := range []int{-1, 4} {
			_, ok := b.LastGame(i)
			assert.False(t, ok)
			assert.Nil(t, b.LastObservation(i))
			assert.Zero(t, b.Game(i).Snakes())
		}
	}
}

func TestArenaRuleThatGoesWrong(t *testing.T) {
	three, err := arena.New(3)
	require.NoError(t, err)
	rule := arena.Rule{Name: "wrong", Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		switch moves[0] {
		case snake.Action:
			panic("oops")
		case snake.Left:
			return three, nil
		case snake.Right:
			return arena.Game{}, nil
		}
		return next(g, moves)
	}}
	b := newArena(t, env.ArenaConfig{Games: 2, Snakes: 2, Options: []arena.Option{arena.WithRules(rule)}})
	for move, want := range map[snake.Direction]string{
		snake.Action: "a rule or the reward panicked",
		snake.Left:   "game 1: a rule changed the number of snakes from 2 to 3",
		snake.Right:  "game 1: a rule changed the board from 11x11 to 0x0",
	} {
		step := func() { _ = b.Step([]snake.Direction{0, 0, move, 0}) }
		if move == snake.Action {
			assert.PanicsWithValue(t, "oops", step)
		} else {
			step()
		}
		assert.ErrorContains(t, b.Step(gametest.Moves("SSSS")), want)
		assert.ErrorContains(t, b.Restart(0), want)

		b.Reset(1)
		require.NoError(t, b.Step(gametest.Moves("SSSS")))
		assert.Equal(t, arenaAfresh(b.Game(1), 0, 0), arenaObservation(b, 2))
	}
}

func TestArenaThatStartsOver(t *testing.T) {
	won := arena.Rule{Name: "won", Start: func(g arena.Game) arena.Game { return g.Win(1) }}
	b := newArena(t, env.ArenaConfig{Games: 1, Snakes: 2, Options: []arena.Option{arena.WithRules(won)}})
	require.NoError(t, b.Step(gametest.Moves("SS")))
	assert.Equal(t, []bool{true, true}, b.Terminated())
	assert.Equal(t, []float32{0, 1}, b.Rewards())
}

func TestQuietTurnsDoNotAllocate(t *testing.T) {
	for _, window := range []int{0, 5} {
		b := newArena(t, env.ArenaConfig{Games: 2, Snakes: 2, Options: circling, Window: window})
		actions := gametest.Moves("SSSS")
		assert.Zero(t, testing.AllocsPerRun(100, func() {
			_ = b.Step(actions)
			b.Masks()
		}))
	}
}
