package mode_test

import (
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
)

func TestRespawnFindsTheMiddleOfANarrowBoard(t *testing.T) {
	for height, want := range map[int]snake.Point{2: {}, 3: {X: 1, Y: 1}, 5: {X: 2, Y: 2}, 6: {X: 2, Y: 2}, 7: {X: 3, Y: 3}, 20: {X: 4, Y: 4}} {
		g := gametest.New(t, snake.WithSize(30, height), snake.WithStart(snake.Point{}, snake.Up, 3), snake.WithAppleCount(0), snake.WithRules(mode.Lives()))
		g, _ = g.Step(snake.Up)
		assert.Equal(t, want, g.Head(), "on %d rows", height)
	}
}
