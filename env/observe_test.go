package env_test

import (
	"math"
	"slices"
	"testing"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/env"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestObserveAppends(t *testing.T) {
	g := gametest.New(t, snake.WithSize(5, 4))
	duel, err := arena.New(2)
	require.NoError(t, err)
	for _, window := range []int{0, 7} {
		used := slices.Repeat([]uint8{9}, 5000)
		got, err := env.Observe(used[:2], g, window)
		require.NoError(t, err)
		assert.Equal(t, append([]uint8{9, 9}, afresh(g, window)...), got)
		assert.Equal(t, uint8(9), used[len(got)], "it wrote past its end")

		got, err = env.ObserveArena(used[:2], duel, 1, window)
		require.NoError(t, err)
		assert.Equal(t, append([]uint8{9, 9}, arenaAfresh(duel, 1, window)...), got)
	}
}

func TestWrongObservations(t *testing.T) {
	g, dst := gametest.New(t), []uint8{9}
	duel, err := arena.New(2)
	require.NoError(t, err)
	refused := func(got []uint8, err error) string {
		assert.Equal(t, dst, got)
		require.ErrorIs(t, err, snake.ErrInvalid)
		return err.Error()
	}
	assert.Contains(t, refused(env.Observe(dst, snake.Game{}, 0)), "the zero Game")
	assert.Contains(t, refused(env.Observe(dst, g, 4)), "the window is 4, and must be odd")
	assert.Contains(t, refused(env.Observe(dst, g, math.MaxInt)), "the limit of 1 GiB")
	assert.Contains(t, refused(env.ObserveArena(dst, arena.Game{}, 0, 0)), "the zero Game")
	assert.Contains(t, refused(env.ObserveArena(dst, duel, 0, -3)), "the window is -3")
	assert.Contains(t, refused(env.ObserveArena(dst, duel, 2, 0)), "no snake 2 in a game of 2")
	assert.Contains(t, refused(env.ObserveArena(dst, duel, -1, 0)), "no snake -1")
}
