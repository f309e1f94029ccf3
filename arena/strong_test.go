package arena

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"example.com/snake"
)

// minimax is the search of a duel with no pruning and no memory.
func (s *search) minimax(g Game, turns, ply int) score {
	if ply > 0 {
		s.follow(&g, ply)
	}
	if g.Over() {
		return ending(&g, 0, ply)
	}
	if turns == 0 {
		return s.score(&g, ply)
	}
	mine, theirs := movesOf(&g, 0), movesOf(&g, 1)
	best := -infinite
	for _, m := range mine.all() {
		worst := infinite
		for _, reply := range theirs.all() {
			next, _ := g.Step(m, reply)
			worst = min(worst, s.minimax(next, turns-1, ply+1))
		}
		best = max(best, worst)
	}
	return best
}

func beginSearch(t *testing.T, s *search, g Game) {
	s.timer = newTimer(t.Context(), true)
	require.True(t, s.begin(&g, 0))
}

func stepEasily(t *testing.T, g Game) Game {
	moves := make([]snake.Direction, g.Snakes())
	for i := range moves {
		moves[i] = Easy{}.Move(t.Context(), g, i)
	}
	g, _ = g.Step(moves...)
	return g
}

func TestPruningAndMemoryChangeNoScore(t *testing.T) {
	s := search{uniform: true}
	for seed := range uint64(3) {
		g, err := New(2, WithSize(6, 5), WithSeed(seed))
		require.NoError(t, err)
		for ; !g.Over() && g.Steps() < 20; g = stepEasily(t, g) {
			quiet, err := g.With(WithFood(0, 0))
			require.NoError(t, err)
			beginSearch(t, &s, quiet)
			for turns := 1; turns <= 4; turns++ {
				root := s.newNode(&quiet, 0)
				value := s.choose(&root, &root.mine, root.key, s.depthFor(turns), -infinite, infinite)
				require.Equal(t, s.minimax(quiet, turns, 0), value, "%d turns\n%v", turns, g)
			}
		}
	}
}

// smallGames returns games of all shapes that fit in a bitSet, some with walls.
func smallGames(t *testing.T) (games []Game) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, size := range [][2]int{{11, 11}, {7, 7}, {16, 8}, {8, 16}, {42, 3}, {3, 42}, {63, 2}, {9, 8}} {
		for seed := range uint64(12) {
			wrap := size[1] > 2 && seed%2 == 0
			g, err := New(1+r.IntN(6), WithSize(size[0], size[1]), WithSeed(seed), WithWrap(wrap),
				WithFood(4, 50), WithConstrictor(seed%5 == 4), WithHunger(seed%7 != 3))
			require.NoError(t, err)
			for range 3 * (seed % 3) {
				g, _ = g.PlaceWall(snake.Point{X: r.IntN(size[0]), Y: r.IntN(size[1])})
			}
			games = append(games, g)
		}
	}
	return games
}

func TestBothRacesAgree(t *testing.T) {
	var s search
	for _, g := range smallGames(t) {
		for ; !g.Over() && g.Steps() < 80; g = stepEasily(t, g) {
			beginSearch(t, &s, g)
			j := &s.judge
			require.True(t, j.bits.fits)
			byQueue := slices.Clone(j.lineUp(0))
			j.queue.run(&g, &j.atlas, byQueue, j.horizon)
			require.Equal(t, byQueue, j.race(&g, 0), g.Diagram())
		}
	}
}

func TestTrailsFollowTheBodies(t *testing.T) {
	var following, reading search
	for _, g := range smallGames(t) {
		beginSearch(t, &following, g)
		for ply := 1; !g.Over() && ply <= maxDepth; ply++ {
			g = stepEasily(t, g)
			following.judge.follow(&g, ply)
			beginSearch(t, &reading, g)
			require.Equal(t, reading.judge.lineUp(0), following.judge.lineUp(ply), g.Diagram())
		}
	}
}
