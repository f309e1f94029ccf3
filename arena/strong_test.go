package arena

import (
	"testing"

	"github.com/stretchr/testify/require"
)

// minimax is the search of a duel with no pruning and no table.
func (s *search) minimax(g Game, depth, ply int) score {
	if depth == 0 || g.Over() {
		return s.value(g, 0, ply, -infinite, infinite)
	}
	mine, theirs, best := safeMoves(g, 0), safeMoves(g, 1), -infinite
	for _, move := range mine.list[:max(mine.count, 1)] {
		worst := infinite
		for _, reply := range theirs.list[:max(theirs.count, 1)] {
			next, _ := g.Step(move, reply)
			worst = min(worst, s.minimax(next, depth-1, ply+1))
		}
		best = max(best, worst)
	}
	return best
}

func TestPruningAndTheTableChangeNoScore(t *testing.T) {
	var s search
	for seed := range uint64(3) {
		g, err := New(2, WithSize(6, 5), WithSeed(seed))
		require.NoError(t, err)
		for ; !g.Over() && g.Steps() < 20; g, _ = g.Step(Easy{}.Move(t.Context(), g, 0), Easy{}.Move(t.Context(), g, 1)) {
			quiet, err := g.With(WithFood(0, 0))
			require.NoError(t, err)
			require.True(t, s.begin(quiet, 0, newTimer(t.Context(), true)))
			for depth := 1; depth <= 5; depth++ {
				_, value := s.bestMove(quiet, depth)
				require.Equal(t, s.minimax(quiet, depth, 0), value, "depth %d\n%v", depth, g)
			}
		}
	}
}
