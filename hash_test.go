package snake_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func must(g snake.Game, err error) snake.Game {
	if err != nil {
		panic(err)
	}
	return g
}

func TestHashAndEqualSeeEveryPartOfThePosition(t *testing.T) {
	tour := newTour(20, 20)
	g := tour.game(t, 100)
	bentTail := append(tour.body(0, 99), pt(3, 14))
	food := func(kind string, expiresAt int) snake.Game {
		return must(g.PlaceFood(snake.Food{At: pt(5, 5), Kind: kind, ExpiresAt: expiresAt}))
	}
	games := map[string]snake.Game{
		"as it was": g, "zero": {}, "wrapped": tour.game(t, 100, snake.WithWrap(true)), "taller": tour.game(t, 100, snake.WithSize(20, 21)),
		"wall": must(g.PlaceWall(pt(5, 5))), "two walls": must(must(g.PlaceWall(pt(5, 5))).PlaceWall(pt(9, 5))),
		"portal": must(g.PlacePortal(portal(5, 5, 9, 5))), "coiled": g.Grow(1), "shorter": g.Grow(-1), "shorter, coiled": g.Grow(-1).Grow(1),
		"turned": must(g.PlaceSnake(snake.Right, tour.body(0, 100)...)), "bent tail": must(g.PlaceSnake(snake.Straight, bentTail...)),
		"apple": food("", 0), "fig": food("fig", 0), "fig for 5": food("fig", 5), "fig for 6": food("fig", 6), "apple for 5": food("", 5),
		"fig mark": g.SetMark(pt(5, 5), "fig"), "ice": g.SetMark(pt(5, 5), "ice"), "other ice": g.SetMark(pt(6, 5), "ice"),
		"a=1": g.SetVar("a", 1), "a=2": g.SetVar("a", 2), "b=1": g.SetVar("b", 1),
		"score": g.AddScore(1), "won": g.Win(), "dead": g.Kill("a"), "dead otherwise": g.Kill("b"),
	}
	for a, g := range games {
		for b, h := range games {
			assert.Equal(t, a == b, g.Hash() == h.Hash(), "the hashes of %s and %s", a, b)
			assert.Equal(t, a == b, g.Equal(h), "Equal of %s and %s", a, b)
		}
	}
}

func TestHashIgnoresHowAPositionCameAbout(t *testing.T) {
	tour := newTour(20, 20)
	g := tour.game(t, 100)
	lap := walk(t, g, tour, len(tour.moves))
	assert.False(t, lap.Equal(g), "they differ in their steps")
	p, q := portal(5, 5, 9, 5), portal(5, 9, 9, 9)
	var apples []snake.Food
	for x := range 9 {
		apples = append(apples, snake.Food{At: pt(x+3, 3)})
	}
	forward := tour.game(t, 100, snake.WithFood(apples...))
	slices.Reverse(apples)
	for name, pair := range map[string][2]snake.Game{
		"steps":       {g, lap},
		"options":     {g, tour.game(t, 100, snake.WithGrowth(5), snake.WithGoal(9), snake.WithSpeed(snake.Constant(time.Second)), snake.WithRules(passThrough))},
		"seed":        {g, g.Reseed(7)},
		"steps left":  {must(g.PlaceFood(snake.Food{At: pt(5, 5), ExpiresAt: 9})), must(lap.PlaceFood(snake.Food{At: pt(5, 5), ExpiresAt: lap.Steps() + 9}))},
		"overdue":     {must(lap.PlaceFood(snake.Food{At: pt(5, 5), ExpiresAt: 1})), must(lap.PlaceFood(snake.Food{At: pt(5, 5), ExpiresAt: 2}))},
		"food order":  {forward, tour.game(t, 100, snake.WithFood(apples...))},
		"portals":     {tour.game(t, 100, snake.WithPortals(p, q)), tour.game(t, 100, snake.WithPortals(q, snake.Portal{A: p.B, B: p.A}))},
		"undone":      {g, must(must(must(g.PlacePortal(p)).RemovePortal(p.B)).PlaceWall(p.A)).Clear(p.A).SetVar("a", 1).SetVar("a", 0)},
		"undone mark": {g.SetMark(p.B, "ice"), g.SetMark(p.A, "ice").SetMark(p.B, "mine").SetMark(p.B, "ice").SetMark(p.A, "")},
	} {
		assert.Equal(t, pair[0].Hash(), pair[1].Hash(), name)
	}
}

// A weak hash collides on positions that are much alike, as a search's are.
func TestHashTellsNearbyPositionsApart(t *testing.T) {
	seen := make(map[uint64]string)
	r := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(300) {
		g := gametest.New(t, snake.WithSize(7, 7), snake.WithSeed(seed), snake.WithAppleCount(3))
		for ; !g.Over(); g, _ = g.Step(gametest.Wander(g, r)) {
			position := fmt.Sprint(g, slices.Collect(g.Body()), g.Score())
			if earlier, ok := seen[g.Hash()]; ok {
				require.Equal(t, earlier, position)
			}
			seen[g.Hash()] = position
		}
	}
	assert.Greater(t, len(seen), 10_000)
}

func BenchmarkHash(b *testing.B) {
	t := newTour(20, 20)
	quiet := t.game(b, 100)
	var games []snake.Game
	for g := t.game(b, 100, snake.WithAppleCount(1), snake.WithGrowth(0)); len(games) < len(t.moves); {
		g, _ = g.Step(t.moves[len(games)])
		games = append(games, g)
	}
	var hashing, stepping time.Duration
	for b.Loop() {
		start := time.Now()
		for _, g := range games {
			g.Hash()
		}
		middle := time.Now()
		walk(b, quiet, t, len(games))
		hashing, stepping = hashing+middle.Sub(start), stepping+time.Since(middle)
	}
	b.ReportMetric(float64(hashing)/float64(b.N*len(games)), "ns/op")
	b.ReportMetric(float64(hashing)/float64(stepping), "x-quiet-step")
}
