package snake_test

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestVerifyReplay(t *testing.T) {
	steps, onStep := 0, func() {}
	count := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		steps++
		onStep()
		return next(g, dir)
	}
	start := gametest.New(t, snake.WithRules(snake.Rule{Name: "count", Step: count}),
		snake.WithSpeed(snake.SpeedFunc(func(int) time.Duration { return time.Second })))
	fileFrom := func(start snake.Game) string {
		var file bytes.Buffer
		require.NoError(t, snake.Replay{Start: start, Moves: gametest.Moves("UULL")}.Save(&file))
		return file.String()
	}
	verify := func(ctx context.Context, file string, start snake.Game) (snake.Replay, error) {
		steps = 0
		return snake.VerifyReplay(ctx, strings.NewReader(file), start)
	}
	honest := fileFrom(start)

	replay, err := verify(t.Context(), honest, start)
	require.NoError(t, err)
	assert.True(t, start.Equal(replay.Start))
	assert.Equal(t, gametest.Moves("UULL"), replay.Moves)

	for _, other := range []snake.Game{start.AddScore(1), start.Reseed(99), start.SetVar("v", 1), gametest.New(t)} {
		_, err = verify(t.Context(), fileFrom(other), start)
		assert.ErrorIs(t, err, snake.ErrInvalid)
		assert.ErrorContains(t, err, "another start")
		assert.Zero(t, steps)
	}
	_, err = verify(t.Context(), fileFrom(gametest.New(t)), snake.Game{})
	assert.ErrorIs(t, err, snake.ErrInvalid)
	_, err = verify(t.Context(), strings.Replace(honest, "UULL", "UUL", 1), start)
	assert.ErrorContains(t, err, "outcome")

	ctx, cancel := context.WithCancel(t.Context())
	onStep = cancel
	_, err = verify(ctx, honest, start)
	assert.Equal(t, context.Canceled, err)
	assert.Equal(t, 1, steps)
}

func TestCellsHaveNames(t *testing.T) {
	cells := []snake.Cell{snake.CellEmpty, snake.CellWall, snake.CellFood, snake.CellSnake, 4}
	assert.Equal(t, "[empty wall food snake Cell(4)]", fmt.Sprint(cells))
}
