package arena

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"example.com/snake"
)

func TestTheNetworkJudgesOnlyWhatItHasLearnt(t *testing.T) {
	judged := func(snakes int, opts ...Option) bool {
		g, err := New(snakes, opts...)
		require.NoError(t, err)
		var s search
		beginSearch(t, &s, g)
		return s.standard
	}
	assert.True(t, judged(2))
	assert.True(t, judged(4))
	assert.False(t, judged(1))
	assert.False(t, judged(5))
	for name, option := range map[string]Option{
		"small":       WithSize(7, 7),
		"tall":        WithSize(11, 19),
		"wrapped":     WithWrap(true),
		"no hunger":   WithHunger(false),
		"constrictor": WithConstrictor(true),
		"snail":       WithRules(Snail()),
	} {
		assert.False(t, judged(4, option), name)
	}
}

func TestTheRaceLeavesItsSetsForTheNetwork(t *testing.T) {
	var s search
	for seed := range uint64(5) {
		g, err := New(4, WithSeed(seed))
		require.NoError(t, err)
		for ; !g.Over() && g.Steps() < 80; g = stepEasily(t, g) {
			beginSearch(t, &s, g)
			r, covered := &s.bits, bitSet{}
			for i, c := range s.race(&g, 0) {
				var body bitSet
				for p := range g.Snake(c.snake).Body() {
					body = body.or(r.cell(s.index(p)))
				}
				covered = covered.or(body)
				require.Equal(t, body, r.bodies[i])
				require.Equal(t, c.cells, r.won[i].count())
				require.True(t, r.early[i].without(r.won[i]).empty())
				require.True(t, r.unclaimed.and(r.won[i]).empty())
			}
			require.Equal(t, r.open.without(covered), r.empty)
		}
	}
}

func TestTheNetworkLikesLengthAndHealth(t *testing.T) {
	for _, snakes := range []int{2, 3, 4} {
		g, err := New(snakes, WithSeed(1))
		require.NoError(t, err)
		for range 3 {
			g = stepEasily(t, g)
		}
		require.True(t, g.Snake(0).Alive() && g.Snake(1).Alive())
		scoreOf := func(g Game) score {
			var s search
			beginSearch(t, &s, g)
			require.True(t, s.standard)
			return s.score(&g, 0)
		}
		assert.Greater(t, scoreOf(g.Grow(0, 2)), scoreOf(g)+300, snakes)
		assert.Less(t, scoreOf(g.Grow(1, 2)), scoreOf(g)-300, snakes)
		assert.Less(t, scoreOf(g.SetHealth(0, 2)), scoreOf(g)-300, snakes)
	}
}

// A search that sees a sure meal at the end of every line has no reason to eat it now.
func TestStrongDoesNotPutOffAMeal(t *testing.T) {
	for depth := 1; depth <= 7; depth += 2 {
		g, err := Parse(`
			. . . . . . . . . . .
			. . . . . . . . . . .
			. . . . . . . . . . .
			. > > A * . . . . . .
			. . . . . . . . . . .
			. . . . . . . . . . .
			. . . . . . . . . . .
			. . . . . . . . . . .
			. . . . . . . . . . .
			. . . . . . . B < < .
			. . . . . . . . . . .`)
		require.NoError(t, err)
		assert.Equal(t, snake.Right, (&Strong{Depth: depth}).Move(t.Context(), g, 0), depth)
	}
}
