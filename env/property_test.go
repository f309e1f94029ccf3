package env_test

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/snake"
	"example.com/snake/env"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/level"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// afresh is the slow and plain way to make an observation: it asks the game
// about each cell, and keeps nothing from one step to the next.
func afresh(g snake.Game, window int) []uint8 {
	board := g.Board()
	width, height, corner := board.Width(), board.Height(), snake.Point{}
	if window > 0 {
		width, height, corner = window, window, pt(g.Head().X-window/2, g.Head().Y-window/2)
	}
	ends, fronts := map[snake.Point]bool{}, map[snake.Point]snake.Direction{}
	for portal := range board.Portals() {
		ends[portal.A], ends[portal.B] = true, true
	}
	for s := range g.Segments() {
		fronts[s.At] = s.Front
	}
	observation := make([]uint8, 12*width*height)
	for i := range width * height {
		p := pt(corner.X+i%width, corner.Y+i/width)
		if board.Wraps() {
			p = pt((p.X+window*board.Width())%board.Width(), (p.Y+window*board.Height())%board.Height())
		}
		cell := g.At(p)
		food, isFood := g.FoodAt(p)
		for plane, on := range [...]bool{
			env.PlaneWall:   cell == snake.CellWall && !ends[p],
			env.PlanePortal: ends[p],
			env.PlaneMark:   g.MarkAt(p) != "",
			env.PlaneHead:   p == g.Head(),
			env.PlaneBody:   cell == snake.CellSnake,
			env.PlaneTail:   p == g.Tail(),
			env.PlaneApple:  isFood && food.Kind == "",
			env.PlaneFood:   isFood && food.Kind != "",
			env.PlaneUp:     fronts[p] == snake.Up,
			env.PlaneRight:  fronts[p] == snake.Right,
			env.PlaneDown:   fronts[p] == snake.Down,
			env.PlaneLeft:   fronts[p] == snake.Left,
		} {
			if on {
				observation[plane*width*height+i] = 1
			}
		}
	}
	return observation
}

// meddler makes every kind of edit, and reports none of them.
var meddler = snake.Rule{
	Name:  "meddler",
	Start: meddle,
	Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		return meddle(g), events
	},
}

func meddle(g snake.Game) snake.Game {
	g, a, _ := g.RandomCell()
	g, x, _ := g.RandomCell()
	g, edit := g.RandomInt(12)
	switch edit {
	case 0:
		g, _ = g.PlaceWall(a)
	case 1:
		g, _ = g.PlaceFood(snake.Food{At: a, Kind: "gem", ExpiresAt: g.Steps() + 5})
	case 2:
		g = g.Clear(pt(a.X, x.Y))
	case 3:
		g = g.Grow(a.X%5 - 2)
	case 4:
		g = g.SetMark(pt(a.X, x.Y), "ice")
	case 5:
		g = g.SetMark(g.Head(), "")
	case 6:
		g, _ = g.PlacePortal(snake.Portal{A: a, B: x})
	case 7:
		for portal := range g.Board().Portals() {
			g, _ = g.RemovePortal(portal.A)
		}
	case 8:
		if a.X == 0 {
			g, _ = g.PlaceSnake(snake.Up, x, x)
		}
	}
	return g
}

// stutter makes no move in a step, or up to three.
var stutter = snake.Rule{
	Name: "stutter",
	Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, moves := g.RandomInt(4)
		for range moves {
			g, _ = next(g, dir)
		}
		return g, nil
	},
}

// shifting starts some episodes with another game, whose board wraps.
var shifting = snake.Rule{
	Name: "shifting",
	Start: func(g snake.Game) snake.Game {
		if g.Seed()%2 == 1 {
			g, _ = snake.New(snake.WithSize(5, 5), snake.WithWrap(true), snake.WithWalls(pt(0, 0)),
				snake.WithSeed(g.Seed()), snake.WithRules(stutter))
		}
		return g
	},
}

// smallSetups are boards on which a short run meets everything.
func smallSetups() map[string]options {
	furnished := options{
		snake.WithSize(9, 6), snake.WithWalls(pt(0, 0), pt(4, 1), pt(8, 5)), snake.WithAppleCount(3),
		snake.WithPortals(snake.Portal{A: pt(2, 2), B: pt(6, 3)}, snake.Portal{A: pt(0, 4), B: pt(5, 0)}),
		snake.WithMarks(snake.Mark{At: pt(4, 3), Kind: "ice"}, snake.Mark{At: pt(4, 1), Kind: "moss"}),
		snake.WithFood(snake.Food{At: pt(5, 3), Kind: "key"}, snake.Food{At: pt(1, 1), Kind: "gem", ExpiresAt: 3},
			snake.Food{At: pt(7, 1), ExpiresAt: 6}),
	}
	setups := map[string]options{
		"plain":         {snake.WithSize(7, 5)},
		"wrap":          {snake.WithSize(4, 6), snake.WithWrap(true), snake.WithGrowth(3)},
		"one cell":      {snake.WithSize(3, 3), snake.WithStart(pt(1, 1), snake.Up, 1), snake.WithGrowth(0)},
		"two by two":    {snake.WithSize(2, 2), snake.WithWrap(true), snake.WithStart(pt(0, 0), snake.Up, 1)},
		"tail chase":    {snake.WithSize(3, 2), snake.WithBody(pt(0, 0), pt(1, 0), pt(1, 1), pt(0, 1)), snake.WithGrowth(0)},
		"long":          {snake.WithSize(34, 4), snake.WithWrap(true), snake.WithStart(pt(0, 0), snake.Right, 40)},
		"goal":          {snake.WithSize(5, 5), snake.WithGoal(2), snake.WithApplesAt(pt(3, 2)), snake.WithAppleCount(2)},
		"clear":         {snake.WithSize(5, 5), snake.WithWinOnClear(true), snake.WithApplesAt(pt(3, 2), pt(0, 0))},
		"furnished":     furnished,
		"wrapped":       slices.Concat(furnished, options{snake.WithWrap(true), snake.WithGrowth(4)}),
		"long walls":    {snake.WithSize(12, 12), snake.WithStart(pt(0, 0), snake.Right, 40)},
		"long portals":  slices.Concat(furnished, options{snake.WithStart(pt(1, 2), snake.Right, 30)}),
		"stutter":       {snake.WithSize(6, 6), snake.WithGrowth(2), snake.WithRules(stutter)},
		"shifting":      {snake.WithSize(5, 5), snake.WithRules(shifting)},
		"meddler":       slices.Concat(furnished, options{snake.WithRules(meddler)}),
		"all the modes": slices.Concat(furnished, options{snake.WithRules(mode.All()...)}),
	}
	for _, rule := range mode.All() {
		setups[rule.Name] = options{snake.WithSize(8, 7), snake.WithAppleCount(2), snake.WithRules(rule)}
	}
	return setups
}

func TestAgreesWithTheGame(t *testing.T) {
	steps := 300
	if testing.Short() {
		steps = 100
	}
	for name, opts := range smallSetups() {
		for _, window := range []int{0, 3, 11} {
			t.Run(fmt.Sprint(name, "/", window), func(t *testing.T) {
				ended := follow(t, env.Config{Games: 3, Seed: 7, Options: opts, Window: window, Patience: 9}, steps)
				assert.Positive(t, ended, "no episode ended")
			})
		}
	}
	for _, name := range []string{"furnished", "wrapped"} {
		t.Run(name+"/wider than a strip", func(t *testing.T) {
			follow(t, env.Config{Games: 1, Options: smallSetups()[name], Window: 19, Patience: 9}, steps/2)
		})
	}
	for _, name := range level.Names() {
		l, err := level.Builtin(name)
		require.NoError(t, err)
		for _, window := range []int{0, 9} {
			t.Run(fmt.Sprint(name, "/", window), func(t *testing.T) {
				follow(t, env.Config{Games: 2, Options: l.Options(), Window: window, Patience: 40}, steps/2)
			})
		}
	}
}

// follow plays a batch beside plain games, and checks all that it reports at
// every step. It returns the number of episodes that ended.
func follow(t *testing.T, c env.Config, steps int) (ended int) {
	b, r := newBatch(t, c), rand.New(rand.NewPCG(1, 2))
	games, hunger := make([]snake.Game, c.Games), make([]int, c.Games)
	restart := func(i int) {
		games[i], hunger[i] = gametest.New(t, append(slices.Clone(c.Options), snake.WithSeed(b.Game(i).Seed()))...), 0
	}
	actions := make([]snake.Direction, c.Games)
	for step := range steps {
		if step == steps*2/3 {
			b.Masks() // these must not outlive the reset
			b.Reset(99)
		}
		for i := range games {
			if step == 0 || step == steps*2/3 {
				restart(i)
			}
			checkPicture(t, games[i], b.Game(i), observation(b, i), c.Window)
			for j, safe := range b.Masks()[4*i:][:4] {
				require.Equal(t, games[i].Safe(snake.Up+snake.Direction(j)), safe)
			}
			actions[i] = cmp.Or(gametest.Wander(games[i], r), snake.Up)
			if r.IntN(8) == 0 {
				actions[i] = snake.Direction(r.IntN(5))
			}
		}
		require.NoError(t, b.Step(actions))

		for i, before := range games {
			g, events := before.Step(actions[i])
			games[i] = g
			hunger[i]++
			for _, e := range events {
				if e.EventName() == "ate" {
					hunger[i] = 0
				}
			}
			require.Equal(t, float32(g.Score()-before.Score()), b.Rewards()[i])
			require.Equal(t, g.Over(), b.Terminated()[i])
			require.Equal(t, !g.Over() && hunger[i] == c.Patience, b.Truncated()[i])
			last, ok := b.LastGame(i)
			require.Equal(t, b.Terminated()[i] || b.Truncated()[i], ok)
			if !ok {
				require.Nil(t, b.LastObservation(i))
				continue
			}
			checkPicture(t, g, last, b.LastObservation(i), c.Window)
			restart(i)
			ended++
		}
	}
	return ended
}

func checkPicture(t *testing.T, want, got snake.Game, observation []uint8, window int) {
	if !want.Equal(got) {
		t.Fatalf("the batch has\n%vwant\n%v", got, want)
	}
	alone, err := env.Observe(nil, want, window)
	require.NoError(t, err)
	fresh := afresh(want, window)
	for name, seen := range map[string][]uint8{"the batch": observation, "Observe": alone} {
		if !bytes.Equal(fresh, seen) {
			require.Equal(t, fresh, seen, "%s, at step %d of\n%v", name, want.Steps(), want)
		}
	}
}
