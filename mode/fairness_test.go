package mode_test

import (
	"slices"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTwinKeepsTheCoilWhenItTurnsAside(t *testing.T) {
	g, _ := gametest.Draw(t, "10*. ....", snake.WithRules(mode.Twin()), snake.WithGrowth(3)).Step(snake.Right)
	assert.Equal(t, []any{snake.Down, 5, 2}, []any{g.Heading(), g.Len(), g.Coiled()})
}

func TestAWallIsNeverInLineWithTheHead(t *testing.T) {
	raised := 0
	for seed := range uint64(100) {
		g := gametest.New(t, snake.WithSeed(seed), snake.WithSize(9, 9), snake.WithApplesAt(snake.Point{X: 5, Y: 4}), snake.WithRules(mode.Walls()))
		g, _ = g.Step(snake.Right)
		for wall := range g.Board().Walls() {
			raised++
			require.True(t, wall.X != g.Head().X && wall.Y != g.Head().Y, "\n%v", g)
		}
	}
	assert.Greater(t, raised, 90)
}

func TestFruitNeverLandsNextToTheHead(t *testing.T) {
	dropped := 0
	for seed := range uint64(100) {
		g, _ := gametest.Draw(t, ".... 0*.. ....", snake.WithSeed(seed), snake.WithRules(mode.Bonus(), mode.Poison())).Step(snake.Right)
		for dir := snake.Up; dir <= snake.Left; dir++ {
			beside, _ := g.Board().Next(g.Head(), dir)
			require.NotEqual(t, snake.CellFood, g.At(beside), "\n%v", g)
		}
		dropped += len(slices.Collect(g.Food()))
	}
	assert.Greater(t, dropped, 30)
}
