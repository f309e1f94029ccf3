package perfect

import (
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// loopsInAGame wins a game, and counts its positions that break the invariant.
func loopsInAGame(t *testing.T) (loops int) {
	var player, checker Planner
	g := gametest.New(t, snake.WithSize(10, 10))
	for !g.Over() {
		path := player.Plan(g)
		require.NotEmpty(t, path)
		for _, dir := range path {
			require.NoError(t, checker.load(g))
			if checker.loopsUntil > 0 {
				require.True(t, checker.escape(checker.loopsUntil), "\n%v", g)
				loops++
			}
			g, _ = g.Step(dir)
		}
	}
	require.True(t, g.Won())
	return loops
}

func TestAPathWithoutAnEscapeIsNotTaken(t *testing.T) {
	assert.Positive(t, loopsInAGame(t))

	defer func(old int) { maxTries = old }(maxTries)
	maxTries = 0
	assert.Zero(t, loopsInAGame(t))
}

func TestTheDiagramsOfTheInvariant(t *testing.T) {
	var p Planner
	require.NoError(t, p.load(gametest.Draw(t, "*... .210 .345 ....", snake.WithAppleCount(1))))
	assert.Zero(t, p.loopsUntil)
	require.NoError(t, p.load(gametest.Draw(t, "*... .210 .3.. .4..", snake.WithAppleCount(1))))
	assert.EqualValues(t, 2, p.loopsUntil, "one move takes the tail off the fence")
}
