package snake_test

import (
	"fmt"
	"io"
	"math"
	"reflect"
	"slices"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type options = []snake.Option

func TestStep(t *testing.T) {
	wrap := options{snake.WithWrap(true)}
	for _, c := range []struct {
		name, before, moves, after, events string
		opts                               options
	}{
		{"straight keeps the heading", "210..", "S", ".oo>.", "[]", nil},
		{"a turn", "210 ...", "D", ".oo ..v", "[]", nil},
		{"a reversal goes straight", "210..", "L", ".oo>.", "[]", nil},
		{"an unknown direction goes straight", "210..", "?", ".oo>.", "[]", nil},
		{"a snake of two cannot reverse", "10.", "L", ".o>", "[]", nil},
		{"a snake on one cell may turn any way", ".0.", "L", "<..", "[]", nil},
		{"the edge kills", "210 ...", "U", "oo^ ...", "[died at (2,-1): wall]", nil},
		{"a wall kills", "10#.", "R", "o>#.", "[died at (2,0): wall]", nil},
		{"nothing follows death", "10#.", "RDR", "o>#.", "[died at (2,0): wall]", nil},
		{"wrapping takes one step", "10. ... ...", "U", ".o. ... .^.", "[]", wrap},
		{"a wall across the edge kills", "#10 ...", "R", "#o> ...", "[died at (0,0): wall]", wrap},
		{"four circle a square", "10. 23.", "DLURDLUR", "o>. oo.", "[]", nil},
		{"five bite themselves", "43210 .....", "DLU", "..ooo ...^o", "[died at (3,0): self]", nil},
		{"a coiled tail does not make way", "10. 23.", "D", "ov. oo.", "[died at (1,1): self]",
			options{snake.WithBody(pt(1, 0), pt(0, 0), pt(0, 1), pt(1, 1), pt(1, 1))}},
		{"an apple grows at once", "10*..", "R", "oo>..", "[ate apple at (2,0)]", nil},
		{"growth unrolls", "10*....", "RRRR", ".oooo>.", "[ate apple at (2,0)]", options{snake.WithGrowth(3)}},
		{"no growth", "10*..", "R", ".o>..", "[ate apple at (2,0)]", options{snake.WithGrowth(0)}},
		{"an apple spawns on an empty cell", "10* #.#", "R", "oo> #*#", "[ate apple at (2,0) spawned apple at (1,1)]",
			options{snake.WithAppleCount(1)}},
		{"filling the board wins", "10 **", "DL", "oo <o", "[ate apple at (1,1) ate apple at (0,1) won]", options{snake.WithAppleCount(5)}},
		{"unrolling over the board wins", "0* ..", "RDL", "oo <o", "[ate apple at (1,0) won]", options{snake.WithGrowth(9)}},
		{"the goal wins", "0**.", "RR", "o>*.", "[ate apple at (1,0) won]", options{snake.WithGoal(1)}},
		{"clearing wins", "0**.", "RR", "oo>.", "[ate apple at (1,0) ate apple at (2,0) won]",
			options{snake.WithWinOnClear(true), snake.WithAppleCount(3)}},
		{"speeding up comes before winning", "0*.", "R", "o>.", "[ate apple at (1,0) sped up to 2s won]",
			options{snake.WithGoal(1), snake.WithSpeed(snake.Accelerating{Start: 3 * time.Second, Step: time.Second, Floor: 1})}},
	} {
		t.Run(c.name, func(t *testing.T) {
			if !slices.Contains([]byte(c.before), ' ') {
				floor := " " + string(slices.Repeat([]byte{'.'}, len(c.before)))
				c.before, c.after = c.before+floor, c.after+floor
			}
			start := gametest.Draw(t, c.before, c.opts...)
			picture := start.String()
			g, events := gametest.Play(start, c.moves)
			assert.Equal(t, gametest.Rows(c.after), g.String())
			assert.Equal(t, c.events, fmt.Sprint(events))
			assert.Equal(t, picture, start.String(), "the old game changed")
		})
	}
}

func TestDefaults(t *testing.T) {
	g, err := snake.New(nil)
	require.NoError(t, err)
	assert.Equal(t, []int{20, 20, 3, 2, 1, 1, 0, 1}, []int{
		g.Board().Width(), g.Board().Height(), g.Len(), g.Coiled(), g.Growth(), g.AppleCount(), g.Goal(), g.Stage(),
	})
	assert.Equal(t, []snake.Segment{{At: pt(10, 10), Front: snake.Right}}, slices.Collect(g.Segments()))
	assert.Equal(t, 150*time.Millisecond, g.Interval())
	assert.Len(t, slices.Collect(g.Food()), 1)
	other, _ := snake.New()
	assert.NotEqual(t, g.Seed(), other.Seed())
	assert.True(t, g.Equal(gametest.New(t, snake.WithSeed(g.Seed()))))
}

func TestNewNamesTheWrongOption(t *testing.T) {
	for want, opts := range map[string]options{
		"WithSize(1, 5)":                  {snake.WithSize(1, 5)},
		"WithSize(5, 1025)":               {snake.WithSize(5, 1025)},
		"WithSize(65541, 5)":              {snake.WithSize(65541, 5)},
		"WithWalls: (20,0)":               {snake.WithWalls(pt(20, 0))},
		"(10,10) is a wall":               {snake.WithWalls(pt(10, 10))},
		"WithStart((-1,0), up, 1)":        {snake.WithStart(pt(-1, 0), snake.Up, 1)},
		"WithStart((0,0), straight, 1)":   {snake.WithStart(pt(0, 0), snake.Straight, 1)},
		"WithStart((0,0), up, 0)":         {snake.WithStart(pt(0, 0), snake.Up, 0)},
		"WithStart((0,0), up, 400)":       {snake.WithStart(pt(0, 0), snake.Up, 400)},
		"WithBody: the body has no cells": {snake.WithBody()},
		"(2,0) is not joined to (0,0)":    {snake.WithBody(pt(0, 0), pt(2, 0))},
		"segments are stacked at (0,0)":   {snake.WithBody(pt(0, 0), pt(0, 0), pt(1, 0))},
		"crosses itself at (0,0)":         {snake.WithBody(pt(0, 0), pt(1, 0), pt(0, 0))},
		"4 open cells allow at most 3":    {snake.WithSize(2, 2), snake.WithBody(pt(0, 0), pt(1, 0), pt(1, 1), pt(0, 1))},
		"WithGrowth(-1)":                  {snake.WithGrowth(-1)},
		"WithGrowth(1025)":                {snake.WithGrowth(1025)},
		"WithAppleCount(4097)":            {snake.WithAppleCount(4097)},
		"WithAppleCount(-1)":              {snake.WithAppleCount(-1)},
		"WithApplesAt: (10,10) is under":  {snake.WithApplesAt(pt(10, 10))},
		"WithApplesAt: (1,1) already":     {snake.WithApplesAt(pt(1, 1), pt(1, 1))},
		"WithWinOnClear(true)":            {snake.WithWinOnClear(true)},
		"WithGoal(-1)":                    {snake.WithGoal(-1)},
		"WithSpeed(<nil>)":                {snake.WithSpeed(nil)},
		"the curve is nil":                {snake.WithSpeed(snake.SpeedFunc(nil))},
		"WithSpeed(<nil>): the curve is":  {snake.WithSpeed((*snake.Stepped)(nil))},
		"WithSpeed(0s)":                   {snake.WithSpeed(snake.Constant(0))},
		"WithSpeed(-1s)":                  {snake.WithSpeed(snake.TurnBased(-time.Second))},
		"WithStart((0,0), action, 1)":     {snake.WithStart(pt(0, 0), snake.Action, 1)},
		"Every:0":                         {snake.WithSpeed(&snake.Stepped{Start: 2, Floor: 1})},
		"the floor must":                  {snake.WithSpeed(snake.Accelerating{Start: 1, Floor: 2})},
		"the step must":                   {snake.WithSpeed(snake.Accelerating{Start: 2, Step: -1, Floor: 1})},
		"WithRules: rule 1 has no name":   {snake.WithRules(snake.Rule{})},
		`two rules are named "pass"`:      {snake.WithRules(passThrough), snake.WithRules(passThrough)},
		`rule "z" returned the zero Game`: {snake.WithRules(snake.Rule{Name: "z", Start: func(snake.Game) snake.Game { return snake.Game{} }})},
	} {
		_, err := snake.New(opts...)
		assert.ErrorIs(t, err, snake.ErrInvalid, want)
		assert.ErrorContains(t, err, want)
	}
}

func TestOptionsAddReplaceAndCopy(t *testing.T) {
	cells, curve := []point{pt(0, 0)}, &snake.Stepped{Start: time.Second, Floor: 1, Every: 1}
	walls := snake.WithWalls(cells...)
	cells[0] = pt(2, 0)
	g := gametest.New(t, snake.WithBody(pt(9, 9)), snake.WithSize(0, 0), walls, snake.WithWalls(pt(1, 0)), snake.WithSpeed(curve),
		snake.WithStart(pt(0, 1), snake.Up, 1), snake.WithApplesAt(pt(1, 1)), snake.WithApplesAt(pt(2, 1)), snake.WithSize(3, 2))
	curve.Start = time.Hour
	assert.Equal(t, gametest.Rows("##. ^.*"), g.String())
	assert.Equal(t, time.Second, g.Interval())
}

func TestAPointerToTurnBasedIsCopied(t *testing.T) {
	pace := snake.TurnBased(time.Second)
	g := gametest.New(t, snake.WithSpeed(&pace))
	pace = 0
	assert.True(t, g.TurnBased())
	assert.Equal(t, time.Second, g.Interval())
}

func TestNewBoardNeedsNoRoomForASnake(t *testing.T) {
	b, err := snake.NewBoard(snake.WithSize(2, 2), snake.WithWrap(true), snake.WithWalls(pt(0, 0), pt(1, 1)), snake.WithGoal(-1))
	require.NoError(t, err)
	assert.True(t, b.Wraps())
	assert.Equal(t, []point{pt(0, 0), pt(1, 1)}, slices.Collect(b.Walls()))

	_, err = snake.NewBoard(snake.WithPortals(portal(0, 0, 1, 1)))
	assert.ErrorIs(t, err, snake.ErrInvalid)
	assert.ErrorContains(t, err, "WithPortals")
}

func TestBodyPrefersTheDirectLink(t *testing.T) {
	wrap := snake.WithWrap(true)
	assert.Equal(t, snake.Left, gametest.Draw(t, "01 ..", wrap).Heading())
	assert.Equal(t, snake.Right, gametest.Draw(t, "10 ..", wrap).Heading())
	assert.Equal(t, snake.Right, gametest.Draw(t, "0.1 ...", wrap).Heading())
}

func TestNoMethodPanicsOnAZeroValue(t *testing.T) {
	for _, zero := range []any{snake.Game{}, snake.Board{}, snake.Replay{}, snake.Stepped{}, snake.Accelerating{}, snake.SpeedFunc(nil)} {
		for v, i := reflect.ValueOf(zero), 0; i < v.NumMethod(); i++ {
			method := v.Method(i)
			var args []reflect.Value
			for j := range method.Type().NumIn() {
				if !method.Type().IsVariadic() || j == 0 {
					args = append(args, reflect.Zero(method.Type().In(j)))
				}
			}
			for _, result := range method.Call(args) {
				if g, ok := result.Interface().(snake.Game); ok {
					assert.True(t, g.Equal(snake.Game{}), v.Type().Method(i).Name)
				} else if result.Kind() == reflect.Func && result.Type().CanSeq() {
					assert.Empty(t, slices.Collect(result.Seq()))
				}
			}
		}
	}
	assert.True(t, snake.Game{}.Over())
	assert.ErrorIs(t, snake.Game{}.Save(io.Discard), snake.ErrInvalid)
	assert.False(t, reflect.TypeFor[snake.Game]().Comparable())
}

func TestEqualSeesEveryDifference(t *testing.T) {
	base := func(opts ...snake.Option) snake.Game { return gametest.Draw(t, ".21. ..0. *...", opts...) }
	g := base()
	drawn, _ := g.RandomInt(2)
	games := []snake.Game{
		g, {}, drawn, g.Grow(1), g.AddScore(1), g.Kill("a"), g.Kill("b"), g.Win(), g.SetVar("a", 1), g.Reseed(2), g.Clear(pt(0, 2)),
		must(g.PlaceWall(pt(0, 0))), must(g.PlaceWall(pt(3, 0))), must(g.PlaceSnake(snake.Left, slices.Collect(g.Body())...)),
		must(g.PlaceSnake(snake.Down, pt(2, 1), pt(2, 0), pt(3, 0))), must(g.Clear(pt(0, 2)).PlaceFood(snake.Food{At: pt(0, 2), ExpiresAt: 9})),
		base(snake.WithWrap(true)), base(snake.WithGrowth(2)), base(snake.WithGoal(2)), base(snake.WithAppleCount(1)),
		base(snake.WithWinOnClear(true)), base(snake.WithRules(passThrough)), base(snake.WithSize(5, 3)),
		base(snake.WithSpeed(snake.TurnBased(1))), base(snake.WithVar("a", 2)),
		base(snake.WithSpeed(snake.Constant(1))), base(snake.WithSpeed(snake.SpeedFunc(func(int) time.Duration { return 1 }))),
	}
	for i, a := range games {
		for j, b := range games {
			assert.Equal(t, i == j, a.Equal(b), "%d and %d", i, j)
		}
	}
	assert.True(t, g.SetVar("a", 1).SetVar("a", 0).Equal(g))
	assert.True(t, games[len(games)-1].Equal(base(snake.WithSpeed(snake.SpeedFunc(func(int) time.Duration { return 2 })))))
}

func TestEventNamesArePinned(t *testing.T) {
	var names []string
	for _, e := range []snake.Event{snake.Ate{}, snake.Expired{}, snake.Spawned{}, snake.SpedUp{}, snake.Died{}, snake.Won{}} {
		names = append(names, e.EventName())
	}
	assert.Equal(t, []string{"ate", "expired", "spawned", "sped-up", "died", "won"}, names)
}

// The count of quiet steps lives in a few bits, and must carry over.
func TestStepsAreCountedPastTheTrailsLimit(t *testing.T) {
	const steps = 1<<20 + 5
	for _, rules := range []snake.Option{nil, snake.WithRules(passThrough)} {
		g := gametest.Draw(t, "0.. ...", snake.WithWrap(true), rules)
		for range steps {
			g, _ = g.Step(snake.Straight)
		}
		assert.Equal(t, steps, g.Steps())
		assert.Equal(t, pt(steps%3, 0), g.Head())
	}
}

// A long snake is committed every 32nd step, which must not delay what is due.
func TestFoodExpiresOnTimeBesideALongSnake(t *testing.T) {
	start := must(snake.New(snake.WithSize(200, 2), snake.WithBody(pt(0, 0)), snake.WithAppleCount(0))).Grow(40)
	for due := 1; due <= 100; due++ {
		g := must(start.PlaceFood(snake.Food{At: pt(0, 1), ExpiresAt: due}))
		var events []snake.Event
		for events == nil {
			g, events = g.Step(snake.Right)
		}
		require.Equal(t, "[expired apple at (0,1)]", fmt.Sprint(events))
		require.Equal(t, due, g.Steps())
	}
}

// New shares what it can between games, and must not share more.
func TestEachNewGameGetsItsOwnOptions(t *testing.T) {
	for i := range 40 {
		pace := time.Duration(i+1) * time.Second
		g := gametest.New(t, snake.WithWalls(pt(i/2, 0)), snake.WithSize(20, 20+i/4%2), snake.WithGrowth(i/8),
			snake.WithSpeed(snake.SpeedFunc(func(int) time.Duration { return pace })))
		assert.Equal(t, []point{pt(i/2, 0)}, slices.Collect(g.Board().Walls()))
		assert.Equal(t, []int{20 + i/4%2, i / 8}, []int{g.Board().Height(), g.Growth()})
		assert.Equal(t, pace, g.Interval())
	}
	for i := range 3 {
		g, _ := gametest.New(t, snake.WithRules(after("same name", func(g snake.Game) snake.Game { return g.AddScore(i) }))).Step(snake.Up)
		assert.Equal(t, i, g.Score())
	}
}

func TestDirections(t *testing.T) {
	for i, name := range []string{"straight", "up", "right", "down", "left", "action"} {
		dir := gametest.Directions[i]
		parsed, err := snake.ParseDirection(" " + name)
		require.NoError(t, err)
		assert.Equal(t, dir, parsed)
		assert.Equal(t, dir, dir.Opposite().Opposite())
		text, err := dir.MarshalText()
		require.NoError(t, err)
		assert.Equal(t, name, string(text))
		assert.Zero(t, dir.Delta().Add(dir.Opposite().Delta()))
	}
	var dir snake.Direction
	require.NoError(t, dir.UnmarshalText([]byte("LeFT")))
	assert.ErrorIs(t, dir.UnmarshalText([]byte("north")), snake.ErrInvalid)
	assert.Equal(t, snake.Left, dir)
	_, err := snake.Direction(9).MarshalText()
	assert.ErrorIs(t, err, snake.ErrInvalid)
}

func TestCurvesDoNotOverflow(t *testing.T) {
	assert.Equal(t, time.Millisecond, snake.Stepped{Start: time.Second, Step: 1 << 62, Floor: time.Millisecond, Every: 1}.Interval(4))
}

func TestCurves(t *testing.T) {
	const ms = time.Millisecond
	ladder := snake.Stepped{Start: 200 * ms, Step: 20 * ms, Floor: 20 * ms, Every: 10}
	arcade := snake.Accelerating{Start: 400 * ms, Step: 2 * ms, Floor: 100 * ms}
	for score, want := range map[int][3]time.Duration{
		-1: {200, 1, 400}, 0: {200, 1, 400}, 1: {200, 1, 398}, 3: {200, 1, 388}, 10: {180, 2, 290}, 89: {40, 9, 100},
		90: {20, 10, 100}, 65536: {20, 10, 100}, math.MaxInt: {20, 10, 100},
	} {
		assert.Equal(t, want, [3]time.Duration{ladder.Interval(score) / ms, time.Duration(ladder.Stage(score)), arcade.Interval(score) / ms}, score)
	}
	huge := snake.Stepped{Start: math.MaxInt64, Step: math.MaxInt64 / 2, Floor: 1, Every: 1}
	assert.Equal(t, time.Duration(1), huge.Interval(math.MaxInt32))
	assert.Equal(t, ms, gametest.New(t, snake.WithSpeed(snake.SpeedFunc(func(int) time.Duration { return -1 }))).Interval())
}

// A Game itself counts only 2^21 steps, and must then hand them to its state.
func TestStepsAreCountedThroughMillionsWithoutAMeal(t *testing.T) {
	const steps = 1<<21 + 10
	g := gametest.New(t, snake.WithWrap(true), snake.WithAppleCount(0))
	for range steps {
		g, _ = g.Step(snake.Right)
	}
	assert.Equal(t, steps, g.Steps())
	assert.Equal(t, snake.Point{X: (10 + steps) % 20, Y: 10}, g.Head())
}
