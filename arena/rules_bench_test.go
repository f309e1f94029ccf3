package arena_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
)

// BenchmarkRules replays whole games of four snakes under a rule, and reports the
// cost of a turn as a multiple of that in games without one.
func BenchmarkRules(b *testing.B) {
	games := func(option arena.Option) (playAll func(), turns int) {
		r, replays := rand.New(rand.NewPCG(1, 1)), make([]arena.Replay, 200)
		for seed := range replays {
			replays[seed] = record(newGame(b, 4, option, arena.WithSeed(uint64(seed))), 1000, r)
			turns += len(replays[seed].Moves)
		}
		return func() {
			for _, replay := range replays {
				g := replay.Start
				for _, moves := range replay.Moves {
					g, _ = g.Step(moves...)
				}
			}
		}, turns
	}
	for _, rule := range []arena.Rule{passing("next"), arena.Snail()} {
		b.Run(rule.Name, func(b *testing.B) {
			plain, plainTurns := games(nil)
			ruled, ruledTurns := games(arena.WithRules(rule))
			var plainTime, ruledTime time.Duration
			for b.Loop() {
				plainTime += timed(plain)
				ruledTime += timed(ruled)
			}
			nanos := float64(ruledTime) / float64(ruledTurns)
			b.ReportMetric(nanos/float64(b.N), "ns/turn")
			b.ReportMetric(nanos/(float64(plainTime)/float64(plainTurns)), "plain-turns/turn")
		})
	}
}

func timed(f func()) time.Duration {
	start := time.Now()
	f()
	return time.Since(start)
}

// BenchmarkEdits makes each edit on the largest board, among short snakes and among
// snakes of 2,048 cells. An edit should cost the same among both.
func BenchmarkEdits(b *testing.B) {
	long := serpents(b).Grow(0, -2045) // Kill and PlaceSnake do walk the snake that they remove.
	short, free := long, snake.Point{}
	for i := range short.Snakes() {
		short = short.Grow(i, 3-short.Snake(i).Len())
	}
	for _, edit := range []struct {
		name string
		make func(g arena.Game)
	}{
		{"PlaceFood", func(g arena.Game) { g.PlaceFood(snake.Food{At: free, Kind: "gem"}) }},
		{"PlaceSnake", func(g arena.Game) { g.PlaceSnake(0, free) }},
		{"PlaceWall", func(g arena.Game) { g.PlaceWall(free) }},
		{"Grow", func(g arena.Game) { g.Grow(1, -1) }},
		{"Kill", func(g arena.Game) { g.Kill(0, "") }},
		{"SetHealth", func(g arena.Game) { g.SetHealth(1, 5) }},
		{"SetHazard", func(g arena.Game) { g.SetHazard(free, 1) }},
		{"SetMark", func(g arena.Game) { g.SetMark(free, "ice") }},
		{"SetVar", func(g arena.Game) { g.SetVar("a", 1) }},
		{"RandomCell", func(g arena.Game) { g.RandomCell() }},
	} {
		b.Run(edit.name, func(b *testing.B) {
			var amongShort, amongLong time.Duration
			for b.Loop() {
				amongShort += timed(func() { edit.make(short) })
				amongLong += timed(func() { edit.make(long) })
			}
			b.ReportMetric(float64(amongLong)/float64(b.N), "ns/edit")
			b.ReportMetric(float64(amongLong)/float64(amongShort), "long/short")
		})
	}
}
