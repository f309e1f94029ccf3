package web

import (
	"testing"

	"example.com/snake"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/picture"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStrands(t *testing.T) {
	const U, R, D = snake.Up, snake.Right, snake.Down
	portal := snake.WithPortals(snake.Portal{A: snake.Point{X: 7, Y: 1}, B: snake.Point{X: 2, Y: 6}})
	for name, test := range map[string]struct {
		option snake.Option
		moves  []snake.Direction
		want   []strand
	}{
		"on one cell":   {nil, nil, []strand{{0, 5, 1, 5, 1}}},
		"uncoiling":     {nil, []snake.Direction{R, R}, []strand{{0, 7, 1, 5, 1}}},
		"with a corner": {nil, []snake.Direction{R, R, D, D}, []strand{{0, 7, 3, 7, 1, 6, 1}}},
		"over an edge":  {snake.WithWrap(true), []snake.Direction{U, U}, []strand{{0, 5, 9, 5, 10}, {0, 5, -1, 5, 1}}},
		"in a portal":   {portal, []snake.Direction{R, R, D}, []strand{{0, 3, 7, 3, 6, 2, 6}, {1, 7, 1, 5, 1}}},
		"leaving one":   {portal, []snake.Direction{R, R, R, R}, []strand{{0, 5, 6, 2, 6}, {2, 7, 1, 6, 1}}},
	} {
		g, err := snake.New(snake.WithSize(10, 10), snake.WithAppleCount(0), snake.WithStart(snake.Point{X: 5, Y: 1}, R, 3), test.option)
		require.NoError(t, err)
		previous := g
		for _, dir := range test.moves {
			previous = g
			g, _ = g.Step(dir)
		}
		assert.Equal(t, test.want, describeSnake(picture.Between(previous, g).Snakes[0]).Strands, name)
	}
}

func TestOnlyTheFirstThingOfEachKindHasItsLook(t *testing.T) {
	floor := newPalette(setup.Stock()).floor(picture.Picture{
		Marks:   []picture.Thing{{Kind: "mud"}, {At: snake.Point{X: 1}, Kind: "ice"}, {At: snake.Point{X: 2}, Kind: "mud"}},
		Hazards: []picture.Hazard{{Depth: 1}, {At: snake.Point{X: 1}, Depth: 2}},
	})
	marks, hazards := floor.Marks, floor.Hazards
	assert.Equal(t, []any{1, "ice", 0, "mud"}, []any{marks[0].X, marks[0].Look.Name, marks[1].X, marks[1].Look.Name})
	assert.Equal(t, thing{point: point{X: 2}}, marks[2])
	assert.Equal(t, []thing{{Depth: 1, Look: describeLook(picture.HazardLook())}, {point: point{X: 1}, Depth: 2}}, hazards)
}
