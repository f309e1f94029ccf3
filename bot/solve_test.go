package bot_test

import (
	"context"
	"math/rand/v2"
	"runtime"
	"testing"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// onMove returns a rule that puts do in place of one direction.
func onMove(move snake.Direction, do func(snake.Game, snake.StepFunc) snake.Game) snake.Rule {
	return snake.Rule{Name: move.String(), Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		if dir == move {
			return do(g, next), nil
		}
		return next(g, dir)
	}}
}

var dash = onMove(snake.Action, func(g snake.Game, next snake.StepFunc) snake.Game {
	g, _ = next(g, snake.Straight)
	g, _ = next(g, snake.Straight)
	return g
})

// fewestMoves is the plainest search that could do the job, for rules that go by
// neither steps nor chance. It returns -1 if there is no win.
func fewestMoves(start snake.Game) int {
	seen := map[uint64]bool{start.Hash(): true}
	for queue := []snake.Game{start}; len(queue) > 0; queue = queue[1:] {
		if queue[0].Won() {
			return queue[0].Steps()
		}
		for _, dir := range gametest.Directions {
			if next, _ := queue[0].Step(dir); !seen[next.Hash()] {
				seen[next.Hash()], queue = true, append(queue, next)
			}
		}
	}
	return -1
}

func TestSolveAgreesWithAPlainSearch(t *testing.T) {
	rules := [][]snake.Rule{nil, {dash}, {mode.Twin()}, {mode.Zen(), dash}}
	wins, losses := 0, 0
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		g := gametest.New(t, snake.WithSize(6, 4), snake.WithSeed(seed), snake.WithWrap(seed%5 == 0),
			snake.WithGoal(1+r.IntN(3)), snake.WithRules(rules[seed%4]...))
		if withPortal, err := g.PlacePortal(snake.Portal{A: snake.Point{X: 1, Y: 1}, B: snake.Point{X: 4, Y: 2}}); err == nil && seed%3 == 0 {
			g = withPortal
		}
		for range r.IntN(12) {
			g, _ = g.PlaceWall(snake.Point{X: r.IntN(6), Y: r.IntN(4)})
		}
		win, err := bot.Solve(t.Context(), g, 0)
		want := fewestMoves(g)
		if want < 0 {
			require.ErrorIs(t, err, bot.ErrNoWin, "seed %d", seed)
			losses++
			continue
		}
		require.NoError(t, err, "seed %d", seed)
		require.Len(t, win.Moves, want, "seed %d", seed)
		require.True(t, win.End().Won(), "seed %d", seed)
		wins++
	}
	assert.Greater(t, wins, 50)
	assert.Greater(t, losses, 10)
}

func TestSolveTriesEveryMoveThatARuleMayHeed(t *testing.T) {
	for _, move := range gametest.Directions {
		rule := onMove(move, func(g snake.Game, _ snake.StepFunc) snake.Game { return g.Win() })
		win, err := bot.Solve(t.Context(), gametest.Draw(t, "210.. .....", snake.WithRules(rule)), 0)
		require.NoError(t, err)
		assert.Equal(t, []snake.Direction{move}, win.Moves)
	}
}

func TestSolvePrefersPlainMoves(t *testing.T) {
	g := gametest.Draw(t, "*..012 ......", snake.WithWinOnClear(true), snake.WithRules(mode.Zen()))
	win, err := bot.Solve(t.Context(), g, 0)
	require.NoError(t, err)
	assert.Equal(t, gametest.Moves("LLL"), win.Moves)
}

func TestSolveGoesDeepWithoutPlayingAllAgain(t *testing.T) {
	// Two counts run side by side, and share nothing but the start.
	const depth = 5000
	steps := 0
	count := snake.Rule{Name: "count", Step: func(g snake.Game, dir snake.Direction, _ snake.StepFunc) (snake.Game, []snake.Event) {
		steps++
		switch n := g.Var("n"); {
		case n == depth-1:
			return g.Win(), nil
		case n < 0 || n == 0 && dir == snake.Up:
			return g.SetVar("n", n-1), nil
		default:
			return g.SetVar("n", n+1), nil
		}
	}}
	win, err := bot.Solve(t.Context(), gametest.New(t, snake.WithRules(count)), 0)
	require.NoError(t, err)
	assert.Len(t, win.Moves, depth)
	assert.Less(t, steps, 20*depth)
}

func TestSolveSaysWhyItStopped(t *testing.T) {
	g := gametest.New(t)
	_, err := bot.Solve(t.Context(), g, 1000)
	assert.EqualError(t, err, "bot: no win was found in 1000 positions, and there are more to try")
	assert.NotErrorIs(t, err, bot.ErrNoWin)

	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = bot.Solve(ended, g, 0)
	assert.ErrorIs(t, err, context.Canceled)

	_, err = bot.Solve(t.Context(), g, -1)
	assert.ErrorIs(t, err, snake.ErrInvalid)

	for _, over := range []snake.Game{{}, g.Kill("")} {
		_, err = bot.Solve(t.Context(), over, 0)
		assert.ErrorIs(t, err, bot.ErrNoWin)
	}

	win, err := bot.Solve(t.Context(), g.Win(), 0)
	require.NoError(t, err)
	assert.Empty(t, win.Moves)
	assert.True(t, win.End().Won())
}

var spikes = snake.Rule{Name: "spikes", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	g, events := next(g, dir)
	if g.MarkAt(g.Head()) == "spikes" {
		g = g.Kill("spikes")
	}
	return g, events
}}

// beat is the dearest kind of rule: it edits the game at every move.
var beat = snake.Rule{Name: "beat", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	return next(g.SetVar("beat", (g.Var("beat")+1)%3), dir)
}}

// A puzzle has over a million positions, and no win among them.
type puzzle struct {
	name, picture string
	coiled        int
	rule          snake.Rule
}

const walledIn = `
	........#*
	..#.....##
	.3210.....
	..........
	..#....#..
	..........
	..........`

const orchard = `
	*...*....*
	..#....#..
	.3210...*.
	....*.....
	*.#....#.*
	..*.......
	*...*....*`

var puzzles = []puzzle{
	{"spikes", walledIn, 11, spikes},
	{"dash", walledIn, 11, dash},
	{"beat", walledIn, 11, beat},
	{"spikes-and-11-apples", orchard, 0, spikes},
}

func (p puzzle) game(t testing.TB) snake.Game {
	mark := snake.Mark{At: snake.Point{X: 5, Y: 3}, Kind: "spikes"}
	return gametest.Draw(t, p.picture, snake.WithWinOnClear(true), snake.WithRules(p.rule), snake.WithMarks(mark)).Grow(p.coiled)
}

func solveUpTo(t testing.TB, g snake.Game, positions int) {
	_, err := bot.Solve(t.Context(), g, positions)
	require.ErrorContains(t, err, "more to try")
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// bytesPerPosition has the rule look at the heap some 20 times in a search, and
// returns the most that it saw.
func bytesPerPosition(t testing.TB, p puzzle, positions int) float64 {
	steps, step, before, most := 0, p.rule.Step, liveBytes(), 0.0
	p.rule.Step = func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		steps++
		if steps%(positions/4) == 0 {
			most = max(most, liveBytes()-before)
		}
		return step(g, dir, next)
	}
	solveUpTo(t, p.game(t), positions)
	return most / float64(positions)
}

func TestSolveKeepsLittleOfEachPosition(t *testing.T) {
	for _, p := range puzzles {
		assert.InDelta(t, 55, bytesPerPosition(t, p, 50_000), 45, p.name)
	}
}

func BenchmarkSolve(b *testing.B) {
	const positions = 1_000_000
	for _, p := range puzzles {
		b.Run(p.name, func(b *testing.B) {
			g := p.game(b)
			for b.Loop() {
				solveUpTo(b, g, positions)
			}
			b.ReportMetric(positions*float64(b.N)/b.Elapsed().Seconds()/1e6, "Mpositions/s")
			b.ReportMetric(bytesPerPosition(b, p, positions), "B/position")
		})
	}
}
