package mode_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func withFood(t *testing.T, g snake.Game, x int, kind string, expiresAt int) snake.Game {
	g, err := g.PlaceFood(snake.Food{At: snake.Point{X: x}, Kind: kind, ExpiresAt: expiresAt})
	require.NoError(t, err)
	return g
}

func TestBonusIsWorthMoreTheSoonerItIsEaten(t *testing.T) {
	start := gametest.Draw(t, "0....... ........", snake.WithRules(mode.Bonus()))
	for expiresAt, points := range map[int]int{10: 10, 5: 5, 1: 1, 0: 1} {
		g, _ := withFood(t, start, 1, "bonus", expiresAt).Step(snake.Right)
		assert.Equal(t, []int{points, 1}, []int{g.Score(), g.Len()})
	}
}

func TestFruitComesAndGoes(t *testing.T) {
	g, r := gametest.New(t, snake.WithGrowth(0), snake.WithRules(mode.Zen(), mode.Bonus(), mode.Poison())), rand.New(rand.NewPCG(1, 1))
	counts := make(map[string]float64)
	for range 20_000 {
		var events []snake.Event
		g, events = g.Step(gametest.Wander(g, r))
		for _, event := range events {
			switch e := event.(type) {
			case snake.Spawned:
				counts[e.Food.Kind]++
			case snake.Expired:
				counts["expired "+e.Food.Kind]++
			}
		}
	}
	assert.InDelta(t, 0.25, counts["bonus"]/counts[""], 0.06)
	assert.InDelta(t, 0.5, counts["poison"]/counts[""], 0.06)
	assert.Positive(t, counts["expired bonus"]*counts["expired poison"])
}

func TestPoisonShrinksAndKills(t *testing.T) {
	g := gametest.Draw(t, "10... .....", snake.WithRules(mode.Poison()))
	g, _ = withFood(t, withFood(t, g, 2, "poison", 0), 3, "poison", 0).Step(snake.Right)
	assert.Equal(t, gametest.Rows("..>$. ....."), g.String())
	_, events := g.Step(snake.Right)
	assert.Equal(t, "[ate poison at (3,0) died at (3,0): poison]", fmt.Sprint(events))
}

func reachable(b snake.Board, from snake.Point) int {
	seen := map[snake.Point]bool{from: true}
	for queue := []snake.Point{from}; len(queue) > 0; queue = queue[1:] {
		for d := snake.Up; d <= snake.Left; d++ {
			if p, open := b.Next(queue[0], d); open && !seen[p] {
				seen[p], queue = true, append(queue, p)
			}
		}
	}
	return len(seen)
}

func TestWallsNeverBlockOrSeal(t *testing.T) {
	raised := 0
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		g := gametest.New(t, snake.WithSeed(seed), snake.WithSize(2+r.IntN(9), 2+r.IntN(9)), snake.WithWrap(seed%2 == 0),
			snake.WithGrowth(0), snake.WithRules(mode.Walls(), []snake.Rule{mode.Twin(), mode.Zen()}[seed%3%2]))
		for range 300 {
			before := g.Board()
			g, _ = g.Step(gametest.Wander(g, r))
			if g.Board() != before {
				raised++
				ahead, open := g.Board().Next(g.Head(), g.Heading())
				_, wasOpen := before.Next(ahead, snake.Straight)
				require.Equal(t, wasOpen, open, "\n%v", g)
				require.Equal(t, g.Board().OpenCells(), reachable(g.Board(), g.Head()), "\n%v", g)
			}
		}
	}
	assert.Greater(t, raised, 100)
}

func TestLives(t *testing.T) {
	g := gametest.New(t, snake.WithAppleCount(0), snake.WithRules(mode.Lives())).AddScore(2)
	var all []snake.Event
	for !g.Over() {
		var events []snake.Event
		g, events = g.Step(snake.Right)
		all = append(all, events...)
		if len(events) > 0 && !g.Over() {
			assert.Equal(t, []int{3, 2, 2}, []int{g.Len(), g.Coiled(), g.Score()})
			for _, moves := range []string{"UUUU", "RRRR", "DDDD", "LLLL"} {
				_, events := gametest.Play(g, moves)
				assert.Empty(t, events, "a held key costs another life")
			}
		}
	}
	assert.Equal(t, "[lost a life: wall; 2 left lost a life: wall; 1 left died at (20,10): wall]", fmt.Sprint(all))
	assert.Zero(t, mode.LivesLeft(g))
}

func TestARespawnIsSafeOnACrampedBoard(t *testing.T) {
	for _, picture := range []string{"10 ..", "*10 ***", "210# .###", "*10# ####"} {
		g, events := gametest.Draw(t, picture, snake.WithRules(mode.Lives())).Step(snake.Up)
		if len(events) == 1 && events[0].EventName() == "lost-life" {
			assert.True(t, g.Safe(snake.Straight), "\n%v", g)
		} else {
			t.Errorf("%s: %v", picture, events)
		}
	}
}

func TestTwin(t *testing.T) {
	twin := snake.WithRules(mode.Twin())
	g, _ := gametest.Draw(t, ".10*. .....", twin, snake.WithGrowth(3)).Step(snake.Right)
	assert.Equal(t, gametest.Rows(".<oo. ....."), g.String())
	assert.Equal(t, 2, g.Coiled())
	g, _ = gametest.Draw(t, "10*. ....", twin).Step(snake.Right)
	assert.Equal(t, gametest.Rows("voo. ...."), g.String(), "it must not face the edge")
}

func TestZenWaits(t *testing.T) {
	g, events := gametest.Play(gametest.Draw(t, "10. ...", snake.WithRules(mode.Zen())), "USSS")
	assert.Equal(t, gametest.Rows(".o> ..."), g.String())
	assert.Equal(t, 4, g.Steps())
	assert.Empty(t, events)
}

func TestARespawnNeverCrossesAWall(t *testing.T) {
	g, _ := gametest.Draw(t, "0.#..... ..#..... ..#..... ..#..... ..#.....", snake.WithRules(mode.Lives())).Step(snake.Up)
	assert.Less(t, g.Head().X, 2)
}

// A small file can claim a huge coil, so no rule may walk along one.
func TestRulesDoNotUnrollTheCoil(t *testing.T) {
	for _, rule := range mode.All() {
		g := gametest.New(t, snake.WithSize(1024, 1024), snake.WithStart(snake.Point{}, snake.Up, 1e6), snake.WithApplesAt(snake.Point{X: 1}), snake.WithRules(rule))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		gametest.Play(g, "RULU")
		runtime.ReadMemStats(&after)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(1e6), rule.Name)
	}
}

func TestRevivingRulesUndoPoison(t *testing.T) {
	for _, name := range []string{"zen", "lives"} {
		rules, err := mode.Named("poison", name)
		require.NoError(t, err)
		g, _ := withFood(t, gametest.Draw(t, "0.. ...", snake.WithRules(rules...)), 1, "poison", 0).Step(snake.Right)
		assert.False(t, g.Over())
	}
}

func TestEveryPairPlaysSavesAndReplays(t *testing.T) {
	all := mode.All()
	sets := [][]snake.Rule{all}
	for _, a := range all {
		for _, b := range all {
			sets = append(sets, slices.CompactFunc([]snake.Rule{a, b}, func(a, b snake.Rule) bool { return a.Name == b.Name }))
		}
	}
	for _, rules := range sets {
		for seed, side := range []int{2, 3, 6, 9} {
			g := gametest.New(t, snake.WithSeed(uint64(seed)), snake.WithSize(side, 7), snake.WithWrap(seed%2 == 0), snake.WithRules(rules...))
			gametest.Exercise(t, g, 150, snake.WithRules(all...))
		}
	}
}

func TestNamed(t *testing.T) {
	rules, err := mode.Named(" Poison", "", "LIVES", "poison")
	require.NoError(t, err)
	assert.Equal(t, []string{"lives", "poison"}, gametest.New(t, snake.WithRules(rules...)).Rules())
	_, err = mode.Named("turbo")
	assert.ErrorIs(t, err, snake.ErrInvalid)
	assert.ErrorContains(t, err, `"turbo"`)
}
