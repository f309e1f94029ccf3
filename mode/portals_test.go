package mode_test

import (
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"github.com/stretchr/testify/require"
)

var twoPortals = snake.WithPortals(
	snake.Portal{A: snake.Point{X: 3, Y: 3}, B: snake.Point{X: 10, Y: 8}},
	snake.Portal{A: snake.Point{X: 0, Y: 8}, B: snake.Point{X: 9, Y: 2}},
)

func TestEveryModePlaysWithPortalsAndMarks(t *testing.T) {
	for i, rule := range mode.All() {
		for _, rules := range []snake.Option{snake.WithRules(rule), snake.WithRules(mode.All()[i:]...)} {
			g := gametest.New(t, snake.WithSize(14, 12), snake.WithWrap(i%2 == 0), twoPortals, snake.WithMarks(snake.Mark{Kind: "ice"}), rules)
			require.Positive(t, gametest.Exercise(t, g, 200, rules).Score(), rule.Name)
		}
	}
}

func TestWallsKeepAwayFromPortals(t *testing.T) {
	built := 0
	for seed := range uint64(300) {
		start := gametest.New(t, snake.WithSize(14, 12), snake.WithWrap(true), twoPortals, snake.WithSeed(seed),
			snake.WithApplesAt(snake.Point{X: 8, Y: 6}), snake.WithRules(mode.Walls()))
		g, _ := start.Step(snake.Right)
		for wall := range g.Board().Walls() {
			if start.At(wall) == snake.CellWall {
				continue
			}
			built++
			for end := range start.Board().Walls() {
				dx, dy := (wall.X-end.X+15)%14, (wall.Y-end.Y+13)%12
				require.False(t, dx <= 2 && dy <= 2, "the wall at %v touches a portal in\n%v", wall, g)
			}
		}
	}
	require.Equal(t, 300, built)
}
