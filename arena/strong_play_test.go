package arena_test

import (
	"context"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
	"example.com/snake/arena"
)

func TestStrongAvoidsItsOldLosses(t *testing.T) {
	text, err := os.ReadFile("testdata/strong-losses.txt")
	require.NoError(t, err)
	positions := strings.Split(strings.ReplaceAll(string(text), "\r", ""), "\n\n")[1:]
	require.NotEmpty(t, positions)
	for _, position := range positions {
		title, diagram, _ := strings.Cut(position, "\n")
		safe, _, _ := strings.Cut(title, ",")
		g, err := arena.Parse(diagram)
		require.NoError(t, err)
		move := (&arena.Strong{Depth: 4}).Move(t.Context(), g, int(title[0]-'A'))
		assert.Contains(t, safe, move.String(), position)
	}
}

// Each snake guesses that its equals will keep off the apple, and must not count on it.
func TestStrongSnakesDoNotDareEachOther(t *testing.T) {
	g, err := arena.Parse(`
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. > > A * B < < .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . C < < . .`)
	require.NoError(t, err)
	for depth := 1; depth <= 5; depth++ {
		bot := &arena.Strong{Depth: depth}
		assert.NotEqual(t, snake.Right, bot.Move(t.Context(), g, 0), depth)
		assert.NotEqual(t, snake.Left, bot.Move(t.Context(), g, 1), depth)
	}
}

func TestStrongSeesWhatRulesDo(t *testing.T) {
	onTheLeft := func(edit func(arena.Game) arena.Game) arena.Option {
		step := func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
			g, events := next(g, moves)
			if g.Snake(0).Alive() && g.Snake(0).Head().X < 3 {
				g = edit(g)
			}
			return g, events
		}
		return arena.WithRules(arena.Rule{Name: "left", Step: step})
	}
	const position = `
		. . . . . . .
		. . * A . . .
		. . . ^ . . .
		. . . ^ . . .
		. . . . . . .
		. . . . . . .
		. . . B < < .`
	for name, c := range map[string]struct {
		rule arena.Option
		left bool
	}{
		"no rule":       {nil, true},
		"a death":       {onTheLeft(func(g arena.Game) arena.Game { return g.Kill(0, "lava") }), false},
		"a rival's win": {onTheLeft(func(g arena.Game) arena.Game { return g.Win(1) }), false},
		"a win in death": {onTheLeft(func(g arena.Game) arena.Game {
			return g.Kill(0, "glory").Win(0)
		}), true},
	} {
		g, err := arena.Parse(position, c.rule)
		require.NoError(t, err)
		assert.Equal(t, c.left, (&arena.Strong{Depth: 3}).Move(t.Context(), g, 0) == snake.Left, name)
	}
}

// The rule moves snakes, revives them and builds walls, all within the look-ahead.
func TestStrongPlaysByWildRules(t *testing.T) {
	wild := func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		g, events := next(g, moves)
		g, at, _ := g.RandomCell()
		g, n := g.RandomInt(4 * g.Snakes())
		switch i := n / 4; n % 4 {
		case 0:
			g, _ = g.PlaceSnake(i, at)
		case 1:
			g, _ = g.PlaceWall(at)
		case 2:
			g = g.Grow(i, 3).SetHazard(at, 9)
		}
		return g, events
	}
	bot := &arena.Strong{Depth: 2}
	for _, snakes := range []int{1, 2, 5, arena.MaxSnakes} {
		g := newGame(t, snakes, arena.WithRules(arena.Rule{Name: "wild", Step: wild}, arena.Snail()))
		for ; !g.Over() && g.Steps() < 15; g, _ = g.Step(bot.Move(t.Context(), g, 0), bot.Move(t.Context(), g, 1)) {
			if g.Survives(0, snake.Straight) {
				require.True(t, g.Survives(0, bot.Move(t.Context(), g, 0)), g.Diagram())
			}
		}
	}
}

func TestStrongStopsForASlowRule(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	calls := 0
	slow := func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		if calls++; calls == 50 {
			cancel()
		}
		return next(g, moves)
	}
	g := newGame(t, 2, arena.WithRules(arena.Rule{Name: "slow", Step: slow}))
	(&arena.Strong{Depth: 30}).Move(ctx, g, 0)
	assert.Equal(t, 50, calls)
}

func TestStrongKeepsLittleMemory(t *testing.T) {
	live := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	largest, _ := serpents(t).Step(slices.Repeat([]snake.Direction{snake.Up}, arena.MaxSnakes)...)
	for limit, g := range map[int]arena.Game{100_000: newGame(t, 4), 2_000_000: largest} {
		bots, before := make([]arena.Strong, 8), live()
		for i := range bots {
			bots[i].Depth = 1
			bots[i].Move(t.Context(), g, 1)
		}
		each := (live() - before) / len(bots)
		assert.Less(t, each, limit)
		assert.Greater(t, each, limit/4)
		runtime.KeepAlive(bots)
		runtime.KeepAlive(g)
	}
}
