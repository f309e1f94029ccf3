package match

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/internal/session"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var steadyKind = several(func(arena.Game) time.Duration { return tick })

func duelSession(t *testing.T, seed uint64) *session.Session[arena.Game] {
	g, err := arena.New(2, arena.WithSeed(seed), arena.WithWrap(true))
	require.NoError(t, err)
	return session.New(steadyKind, g)
}

func replayOf(start arena.Game, moves []snake.Direction) arena.Replay {
	return arena.Replay{Start: start, Moves: slices.Collect(slices.Chunk(moves, start.Snakes()))}
}

func TestTwoPlayersTurnAtOnce(t *testing.T) {
	s := duelSession(t, 1)
	for seat, keys := range []string{"DDUL", "UDRRD"} {
		for _, dir := range gametest.Moves(keys) {
			s.Steer(seat, dir)
		}
	}
	for range 3 {
		s.Advance(tick)
	}
	assert.Equal(t, [][]snake.Direction{gametest.Moves("DD"), gametest.Moves("LR"), gametest.Moves("SD")}, replayOf(s.Replay()).Moves)
}

func TestNoKeyIsAReversal(t *testing.T) {
	for seed := range uint64(50) {
		s, random := duelSession(t, seed), rand.New(rand.NewPCG(seed, 0))
		f := s.Advance(0)
		for f.Phase != session.Over {
			for range random.IntN(6) {
				s.Steer(random.IntN(2), snake.Up+snake.Direction(random.IntN(4)))
			}
			f = s.Advance(tick)
			for seat := range 2 {
				if f.Moves > 1 {
					require.NotEqual(t, f.From.Snake(seat).Heading().Opposite(), f.Game.Snake(seat).Heading(), "seed %d", seed)
				}
			}
		}
		replay := replayOf(s.Replay())
		watched := session.New(steadyKind, replay.Start)
		require.NoError(t, watched.Watch(t.Context(), slices.Values(replay.Moves)))
		watched.Jump(f.Moves)
		assert.True(t, f.Game.Equal(watched.Advance(0).Game) && f.Game.Equal(replay.End()))
	}
}
