package picture

import (
	"testing"

	"example.com/snake"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWhatLeavesOneCellForTheNextSlides(t *testing.T) {
	type P = snake.Point
	g, err := snake.New(snake.WithSize(8, 8), snake.WithWrap(true), snake.WithStart(P{X: 3, Y: 3}, snake.Right, 1))
	require.NoError(t, err)
	for name, test := range map[string]struct {
		from, to, shift P
		kind            string
	}{
		"pushed":         {P{X: 1}, P{X: 2}, P{X: 1}, "box"},
		"slantwise":      {P{X: 1}, P{Y: 1}, P{X: -1, Y: 1}, "box"},
		"across an edge": {P{X: 1}, P{X: 1, Y: 7}, P{Y: -1}, "box"},
		"at rest":        {P{X: 1}, P{X: 1}, P{}, "box"},
		"far away":       {P{X: 1}, P{X: 3}, P{}, "box"},
		"another kind":   {P{X: 1}, P{X: 2}, P{}, "bat"},
	} {
		p := Of(g)
		p.Marks, p.Food = []Thing{{At: test.to, Kind: "box"}}, []Thing{{At: test.to, Kind: "box"}}
		before := []Thing{{At: test.from, Kind: test.kind, Left: 3}}
		p.SlideThings(Picture{Marks: before, Food: before})
		assert.Equal(t, []P{test.shift, test.shift}, []P{p.Marks[0].Shift, p.Food[0].Shift}, name)
	}

	p := Of(g)
	p.Food = []Thing{{At: P{X: 4, Y: 3}}}
	p.SlideThings(Picture{Food: []Thing{{At: g.Head()}}})
	assert.Zero(t, p.Food[0].Shift, "a new apple is not the one that was eaten")
}

func TestASnakeThatFallsShiftsAndDoesNotGlide(t *testing.T) {
	hook := func(y int) snake.Game {
		g, err := snake.New(snake.WithAppleCount(0), snake.WithStart(snake.Point{X: 1, Y: y}, snake.Right, 3))
		require.NoError(t, err)
		g, _ = g.Step(snake.Right)
		g, _ = g.Step(snake.Down)
		return g
	}
	fallen := Between(hook(1), hook(2)).Snakes[0]
	assert.False(t, fallen.Glides)
	assert.Equal(t, snake.Point{Y: 1}, fallen.Shift)
	assert.Zero(t, Between(hook(1), hook(3)).Snakes[0].Shift)
	assert.Zero(t, Between(hook(1), hook(1)).Snakes[0].Shift)
}
