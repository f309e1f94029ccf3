package bot_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var wait = onMove(snake.Action, func(g snake.Game, _ snake.StepFunc) snake.Game { return g })

// onMark returns a rule that edits the game when a move ends on a mark.
func onMark(edit func(snake.Game) snake.Game) snake.Rule {
	step := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		if g.MarkAt(g.Head()) != "" && !g.Over() {
			g = edit(g)
		}
		return g, events
	}
	return snake.Rule{Name: "mark", Step: step}
}

// gate returns a rule whose marks kill unless they are open.
func gate(open func(snake.Game) bool) snake.Rule {
	return onMark(func(g snake.Game) snake.Game {
		if open(g) {
			return g
		}
		return g.Kill("gate")
	})
}

// corridor has a mark between the snake and the apple, and no way round.
func corridor(t *testing.T, rules ...snake.Rule) snake.Game {
	return gametest.Draw(t, "0.* ###", snake.WithWinOnClear(true), snake.WithSeed(1), snake.WithRules(rules...),
		snake.WithMarks(snake.Mark{At: snake.Point{X: 1}, Kind: "m"}))
}

func TestSolveSeesEveryWayToLearnTheStep(t *testing.T) {
	var third snake.Game
	for name, open := range map[string]func(snake.Game) bool{
		"Steps": func(g snake.Game) bool { return g.Steps()%3 == 0 },
		"Equal": func(g snake.Game) bool { return third.IsZero() || third.Equal(g) },
		"Save": func(g snake.Game) bool {
			file, _ := json.Marshal(g)
			return bytes.Contains(file, []byte(`"steps":3`))
		},
	} {
		g := corridor(t, wait, gate(open))
		third = snake.Game{}
		third, _ = gametest.Play(g, "AAR")
		win, err := bot.Solve(t.Context(), g, 0)
		require.NoError(t, err, name)
		assert.Equal(t, gametest.Moves("AARR"), win.Moves, name)
	}
}

func TestSolveKnowsThatFoodExpiresAtACertainStep(t *testing.T) {
	// The snake may wait until it plants a fig, which must be gone a move later.
	fig := snake.Food{At: snake.Point{X: 2, Y: 1}, Kind: "fig", ExpiresAt: 4}
	plant := snake.Rule{Name: "plant"}
	plant.Step = func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		switch {
		case g.Var("planted") == 1:
			return next(g, dir)
		case dir == snake.Up:
			g, _ = g.Clear(fig.At).PlaceFood(fig)
			return g.SetVar("planted", 1), nil
		}
		return g, nil
	}
	g := corridor(t, plant, gate(func(g snake.Game) bool { return g.At(fig.At) == snake.CellEmpty }))
	win, err := bot.Solve(t.Context(), g, 0)
	require.NoError(t, err)
	assert.Equal(t, gametest.Moves("RRRURR"), win.Moves)
}

func TestSolveSeesWhatHashLeavesOut(t *testing.T) {
	p := snake.Portal{A: snake.Point{}, B: snake.Point{X: 4}}
	start := func(opts ...snake.Option) snake.Game {
		return gametest.New(t, append(opts, snake.WithSeed(1), snake.WithAppleCount(0), snake.WithPortals(p))...)
	}
	var other snake.Game
	for name, c := range map[string]struct {
		change func(snake.Game) snake.Game
		seen   func(snake.Game) bool
	}{
		"the seed": {
			func(g snake.Game) snake.Game { return g.Reseed(2) },
			func(g snake.Game) bool { return g.Seed() == 2 },
		},
		"the options": {
			func(snake.Game) snake.Game { return other },
			func(g snake.Game) bool { return g.Growth() == 2 },
		},
		"the steps of another game": {
			func(snake.Game) snake.Game { return other },
			func(g snake.Game) bool { return g.Growth() == 2 && g.Steps() == 3 },
		},
		"which end of a portal is which": {
			func(g snake.Game) snake.Game {
				g, _ = g.RemovePortal(p.A)
				g, _ = g.PlacePortal(snake.Portal{A: p.B, B: p.A})
				return g
			},
			func(g snake.Game) bool { return slices.Collect(g.Board().Portals())[0] != p },
		},
	} {
		step := func(g snake.Game, dir snake.Direction, _ snake.StepFunc) (snake.Game, []snake.Event) {
			if dir == snake.Action {
				return c.change(g), nil
			}
			if c.seen(g) {
				return g.Win(), nil
			}
			return g, nil
		}
		rules := snake.WithRules(snake.Rule{Name: "r", Step: step})
		other = start(rules, snake.WithGrowth(2))
		win, err := bot.Solve(t.Context(), start(rules), 1000)
		require.NoError(t, err, name)
		assert.True(t, win.End().Won(), name)
	}
}

func TestSolveProvesALossWhereTheSnakeCanGoOnForEver(t *testing.T) {
	shut := gate(func(snake.Game) bool { return false })
	compares := snake.Rule{Name: "compares"}
	compares.Step = func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		if moved, events := next(g, dir); !moved.Equal(g) {
			return moved, events
		}
		return g, nil
	}
	expiring, err := corridor(t, wait, shut).Clear(snake.Point{Y: 1}).
		PlaceFood(snake.Food{At: snake.Point{Y: 1}, Kind: "fig", ExpiresAt: 9})
	require.NoError(t, err)
	var start snake.Game
	start = corridor(t, wait, onMark(func(snake.Game) snake.Game { return start }))
	for name, g := range map[string]snake.Game{
		"waiting":                  corridor(t, wait, shut),
		"a rule that compares":     corridor(t, compares, wait, shut),
		"modes that never draw":    corridor(t, slices.Concat(mode.All(), []snake.Rule{shut})...),
		"food that expires":        expiring,
		"a rule that starts again": start,
	} {
		_, err := bot.Solve(t.Context(), g, 1000)
		assert.ErrorIs(t, err, bot.ErrNoWin, name)
	}
}

func TestSolveClaimsNoLossThatALaterStepCouldUndo(t *testing.T) {
	g := corridor(t, wait, gate(func(g snake.Game) bool { return g.Steps() == 500 }))
	_, err := bot.Solve(t.Context(), g, 100)
	assert.ErrorContains(t, err, "more to try")
	win, err := bot.Solve(t.Context(), g, 0)
	require.NoError(t, err)
	assert.Len(t, win.Moves, 501)
	assert.True(t, win.Start.Equal(g))
}

func TestARuleThatReturnsTheZeroGameIsAnError(t *testing.T) {
	const want = `bot: the rule "mark" returned the zero Game`
	g := corridor(t, onMark(func(snake.Game) snake.Game { return snake.Game{} }))
	_, err := bot.Solve(t.Context(), g, 0)
	assert.EqualError(t, err, want)
	assert.ErrorIs(t, err, snake.ErrInvalid)

	last, err := bot.Play(t.Context(), g, bot.Func(nil), 10)
	assert.EqualError(t, err, want)
	assert.True(t, last.Equal(g))
}

// bruteForce plays every line of up to depth moves. It takes two games for one
// only if they are Equal. It returns the length of the shortest win or else -1,
// and whether any line goes on.
func bruteForce(start snake.Game, depth int) (moves int, goesOn bool) {
	games := []snake.Game{start}
	for moves = 1; moves <= depth; moves++ {
		byHash := make(map[uint64][]snake.Game)
		for _, g := range games {
			for _, dir := range gametest.Directions {
				next, _ := g.Step(dir)
				if next.Won() {
					return moves, false
				}
				if hash := next.Hash(); !next.Over() && !slices.ContainsFunc(byHash[hash], next.Equal) {
					byHash[hash] = append(byHash[hash], next)
				}
			}
		}
		games = slices.Concat(slices.Collect(maps.Values(byHash))...)
	}
	return -1, len(games) > 0
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	const depth = 12
	roll := func(g snake.Game) snake.Game {
		g, _ = g.RandomInt(2)
		return g
	}
	for name, rules := range map[string][]snake.Rule{
		"no rules": nil,
		"steps":    {wait, gate(func(g snake.Game) bool { return g.Steps()%3 == 0 })},
		"late":     {gate(func(g snake.Game) bool { return g.Steps() > 6 })},
		"chance": {
			onMove(snake.Action, func(g snake.Game, _ snake.StepFunc) snake.Game { return roll(g) }),
			gate(func(g snake.Game) bool {
				_, n := g.RandomInt(3)
				return n == 0
			}),
		},
		"rotting apples": {wait, onMark(func(g snake.Game) snake.Game {
			g, _ = g.PlaceFood(snake.Food{At: snake.Point{X: 1, Y: 1}, ExpiresAt: 6})
			return g
		})},
		"walls":            {mode.Walls()},
		"bonus and poison": {mode.Bonus(), mode.Poison()},
	} {
		t.Run(name, func(t *testing.T) {
			wins := 0
			for seed := range uint64(150) {
				g := smallLevel(t, seed, rules)
				want, goesOn := bruteForce(g, depth)
				win, err := bot.Solve(t.Context(), g, 5000)
				switch {
				case want > 0:
					require.NoError(t, err, "seed %d", seed)
					require.Len(t, win.Moves, want, "seed %d", seed)
					require.True(t, win.End().Won(), "seed %d", seed)
					wins++
				case !goesOn:
					require.ErrorIs(t, err, bot.ErrNoWin, "seed %d", seed)
				case err == nil:
					require.Greater(t, len(win.Moves), depth, "seed %d", seed)
					require.True(t, win.End().Won(), "seed %d", seed)
				}
			}
			assert.Greater(t, wins, 30)
		})
	}
}

// smallLevel has random walls and marks, and now and then an apple that expires.
func smallLevel(t *testing.T, seed uint64, rules []snake.Rule) snake.Game {
	r := rand.New(rand.NewPCG(seed, 0))
	cell := func() snake.Point { return snake.Point{X: r.IntN(4), Y: r.IntN(4)} }
	g := gametest.New(t, snake.WithSize(4, 4), snake.WithSeed(seed), snake.WithWrap(seed%3 == 0),
		snake.WithStart(cell(), snake.Right, 1+r.IntN(2)), snake.WithGoal(1+r.IntN(3)), snake.WithRules(rules...))
	for range r.IntN(8) {
		g, _ = g.PlaceWall(cell())
		g = g.SetMark(cell(), "m")
	}
	if seed%4 == 0 {
		g, _ = g.PlaceFood(snake.Food{At: cell(), ExpiresAt: 1 + r.IntN(6)})
	}
	return g
}

// Tries for a wall use up random numbers, so like positions may differ in their next apple.
func TestSolveFindsTheShortestWinInTheModeWalls(t *testing.T) {
	g := gametest.New(t, snake.WithSize(4, 4), snake.WithStart(snake.Point{}, snake.Right, 2), snake.WithGrowth(0),
		snake.WithSeed(73), snake.WithGoal(6), snake.WithRules(mode.Walls()))
	win, err := bot.Solve(t.Context(), g, 0)
	require.NoError(t, err)
	want, _ := bruteForce(g, len(win.Moves))
	assert.Len(t, win.Moves, want)
	assert.Less(t, want, fewestMoves(g), "a search by Hash alone misses this win")
}
