package snake_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/require"
)

// walk makes n steps along the tour, from its start.
func walk(tb testing.TB, g snake.Game, t tour, n int) snake.Game {
	for ; n > 0; n -= len(t.moves) {
		for _, dir := range t.moves[:min(n, len(t.moves))] {
			g, _ = g.Step(dir)
		}
	}
	if g.Over() {
		tb.Fatal("the game ended")
	}
	return g
}

// timeSteps returns the nanoseconds that a baseline takes for each of n steps.
func timeSteps(b *testing.B, t tour, n int, steps func([]snake.Direction) bool) float64 {
	start := time.Now()
	for left := n; left > 0; left -= len(t.moves) {
		if !steps(t.moves[:min(left, len(t.moves))]) {
			b.Fatal("the baseline died")
		}
	}
	return float64(time.Since(start)) / float64(n)
}

// benchWalk times g along the tour, and both baselines on the same moves. The
// floor runs before and after, in case the machine changes pace.
func benchWalk(b *testing.B, g snake.Game, t tour) {
	timeFloor := func() float64 {
		r := newRing(t, g.Len())
		return timeSteps(b, t, b.N, func(dirs []snake.Direction) bool {
			for _, dir := range dirs {
				if !r.step(dir) {
					return false
				}
			}
			return true
		})
	}
	floor := timeFloor()
	b.ReportAllocs()
	b.ResetTimer()
	walk(b, g, t, b.N)
	b.StopTimer()
	floor = (floor + timeFloor()) / 2

	c := copier{t.width, t.height, t.body(0, g.Len())}
	copying := timeSteps(b, t, 1+b.N/(20+g.Len()), func(dirs []snake.Direction) (alive bool) {
		for _, dir := range dirs {
			c, alive = c.step(dir)
			if !alive {
				break
			}
		}
		return alive
	})
	b.ReportMetric(floor, "floor-ns")
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/floor, "x-floor")
	b.ReportMetric(copying/floor, "copier-x-floor")
}

var sizes = []struct{ side, length int }{{20, 3}, {20, 100}, {100, 5000}, {1000, 100_000}}

func BenchmarkStep(b *testing.B) {
	for _, size := range sizes {
		t := newTour(size.side, size.side)
		g := t.game(b, size.length)
		b.Run(fmt.Sprintf("%dx%[1]d/%d", size.side, size.length), func(b *testing.B) { benchWalk(b, g, t) })
	}
}

func BenchmarkHardWalks(b *testing.B) {
	b.Run("tail-chase", func(b *testing.B) {
		t := newTour(20, 20)
		benchWalk(b, t.game(b, 399), t)
	})
	b.Run("seam", func(b *testing.B) {
		// Rows 31 and 32 lie in different tiles, and every move is a turn.
		t := tour{width: 1000, height: 1000}
		t.walk(snake.Down, 31)
		for range 499 {
			for _, d := range gametest.Moves("RDRU") {
				t.walk(d, 1)
			}
		}
		t.walk(snake.Up, 31)
		t.walk(snake.Left, 998)
		benchWalk(b, t.game(b, 1000), t)
	})
	b.Run("columns", func(b *testing.B) {
		rows, t := newTour(1000, 1000), tour{width: 1000, height: 1000}
		for _, d := range rows.moves {
			t.walk(gametest.Moves("SLDRU")[d], 1)
		}
		benchWalk(b, t.game(b, 100_000), t)
	})
}

func BenchmarkAmongApples(b *testing.B) {
	t := newTour(100, 50)
	t.height = 100
	var apples []point
	for i := range 4096 {
		apples = append(apples, pt(i%100, 50+i/100))
	}
	for _, n := range []int{1, 4096} {
		g := t.game(b, 100, snake.WithAppleCount(n), snake.WithApplesAt(apples[:n]...))
		b.Run(fmt.Sprint(n), func(b *testing.B) { benchWalk(b, g, t) })
	}
}

func BenchmarkRules(b *testing.B) {
	t := newTour(20, 20)
	for _, n := range []int{1, 3} {
		var rules []snake.Rule
		for i := range n {
			rules = append(rules, snake.Rule{Name: fmt.Sprint(i), Step: passThrough.Step})
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) { benchWalk(b, t.game(b, 100, snake.WithRules(rules...)), t) })
	}
}

// BenchmarkPortalsAndMarks compares quiet steps with and without them. The snake
// goes straight along a row of a wrapped board, or along the usual tour.
func BenchmarkPortalsAndMarks(b *testing.B) {
	row, lower := tour{width: 30, height: 30}, newTour(20, 20)
	row.walk(snake.Right, 30)
	lower.height = 30
	wide := tour{width: 200, height: 200}
	wide.walk(snake.Right, 200)
	for _, c := range []struct {
		name   string
		tour   tour
		length int
		extra  snake.Option
	}{
		{"through/3", row, 3, snake.WithPortals(portal(5, 0, 15, 0))},
		{"through/100", wide, 100, snake.WithPortals(portal(5, 0, 15, 0), portal(25, 0, 35, 0), portal(45, 0, 55, 0))},
		{"beside/3", lower, 3, snake.WithPortals(portal(5, 25, 15, 25))},
		{"beside/100", lower, 100, snake.WithPortals(portal(5, 25, 15, 25))},
		{"marks/100", lower, 100, snake.WithMarks(snake.Mark{At: pt(5, 0), Kind: "ice"})},
	} {
		b.Run(c.name, func(b *testing.B) {
			wrap := snake.WithWrap(true)
			with, without := c.tour.game(b, c.length, wrap, c.extra), c.tour.game(b, c.length, wrap)
			var slow, fast time.Duration
			for b.Loop() {
				start := time.Now()
				walk(b, with, c.tour, 12_000)
				middle := time.Now()
				walk(b, without, c.tour, 12_000)
				slow, fast = slow+middle.Sub(start), fast+time.Since(middle)
			}
			b.ReportMetric(float64(slow)/float64(b.N*12_000), "ns/op")
			b.ReportMetric(float64(slow)/float64(fast), "x-without")
		})
	}
}

// BenchmarkEat times a step that eats an apple and spawns the next.
func BenchmarkEat(b *testing.B) {
	for _, size := range append(sizes[1:4:4], struct{ side, length int }{1024, 1024*1024 - 10}) {
		t := newTour(size.side, size.side)
		g := walk(b, t.game(b, size.length, snake.WithAppleCount(1), snake.WithApplesAt(t.cells[4])), t, 3)
		b.Run(fmt.Sprintf("%dx%[1]d/%d", size.side, size.length), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, events := g.Step(t.moves[3]); len(events) != 2 {
					b.Fatal(events)
				}
			}
		})
	}
}

// search tries the three moves from every state, and returns the steps taken.
func search(g snake.Game, depth int) (steps int) {
	if depth == 0 || g.Over() {
		return 0
	}
	for d, back := snake.Up, g.Heading().Opposite(); d <= snake.Left; d++ {
		if d != back {
			next, _ := g.Step(d)
			steps += 1 + search(next, depth-1)
		}
	}
	return steps
}

// BenchmarkSearch looks 8 moves ahead from 64 positions of a game, meals and
// deaths included. Run it with -cpu 1,2 to compare one core with several.
func BenchmarkSearch(b *testing.B) {
	t := newTour(20, 20)
	var roots []snake.Game
	for i := range 64 {
		roots = append(roots, walk(b, t.game(b, 100, snake.WithAppleCount(1), snake.WithSeed(uint64(i))), t, 3*i))
	}
	searchAll := func() (steps int) {
		for _, g := range roots {
			steps += search(g, 8)
		}
		return steps
	}
	steps := searchAll()
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			searchAll()
		}
	})
	b.ReportMetric(float64(steps)*float64(b.N)/b.Elapsed().Seconds()/1e6, "Msteps/s")
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// bytesPerState keeps every state of a game that eats as it goes.
func bytesPerState(tb testing.TB, t tour, length int) float64 {
	g := t.game(tb, length, snake.WithAppleCount(1), snake.WithGrowth(0))
	before := liveBytes()
	kept := make([]snake.Game, 100_000)
	for i := range kept {
		g, _ = g.Step(t.moves[i%len(t.moves)])
		kept[i] = g
	}
	after := liveBytes()
	runtime.KeepAlive(t)
	require.False(tb, kept[len(kept)-1].Over())
	return (after - before) / float64(len(kept))
}

// bytesHeld returns the memory that one game holds after n steps.
func bytesHeld(tb testing.TB, t tour, length, n int) float64 {
	before := liveBytes()
	g := walk(tb, t.game(tb, length, snake.WithAppleCount(1), snake.WithGrowth(0)), t, n)
	after := liveBytes()
	runtime.KeepAlive(g)
	runtime.KeepAlive(t)
	return after - before
}

func BenchmarkMemory(b *testing.B) {
	for _, size := range sizes {
		t := newTour(size.side, size.side)
		b.Run(fmt.Sprintf("%dx%[1]d/%d", size.side, size.length), func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(bytesPerState(b, t, size.length), "B/kept-state")
				b.ReportMetric(bytesHeld(b, t, size.length, 1e6), "B-after-1M")
				b.ReportMetric(bytesHeld(b, t, size.length, 1e7), "B-after-10M")
			}
		})
	}
}

func TestMemoryIsBounded(t *testing.T) {
	require.Less(t, bytesPerState(t, newTour(1000, 1000), 100_000), 200.0)
	require.Less(t, bytesHeld(t, newTour(100, 100), 5000, 2e6), 50e3) // the moves alone would take 500 kB
}

func TestAShortSnakeNeverAllocates(t *testing.T) {
	tour := newTour(20, 20)
	for _, g := range []snake.Game{tour.game(t, 3), tour.game(t, 32), tour.game(t, 3, snake.WithRules(passThrough))} {
		require.Zero(t, testing.AllocsPerRun(3, func() { walk(t, g, tour, 2000) }))
	}
}

func TestEditsDoNotCopyTheBoard(t *testing.T) {
	g := newTour(1024, 1024).game(t, 500_000)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for range 100 {
		h, p, _ := g.Grow(-40).SetVar("a", 1).RandomCell()
		h, _ = h.PlaceWall(p)
		g, _ = h.Clear(p).PlaceFood(snake.Food{At: p})
	}
	runtime.ReadMemStats(&after)
	require.Len(t, slices.Collect(g.Food()), 100)
	require.Less(t, (after.TotalAlloc-before.TotalAlloc)/100, uint64(32<<10)) // a bit for each cell is 128 KiB
}

func BenchmarkFiles(b *testing.B) {
	bench := func(name string, save func(*bytes.Buffer) error, load func(*bytes.Buffer) error) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				var file bytes.Buffer
				require.NoError(b, save(&file))
				require.NoError(b, load(&file))
			}
		})
	}
	for _, length := range []int{10_000, 100_000} {
		g := newTour(1000, 1000).game(b, length)
		bench(fmt.Sprint("save/", length), func(f *bytes.Buffer) error { return g.Save(f) },
			func(f *bytes.Buffer) error { _, err := snake.Load(f); return err })
	}
	for _, moves := range []int{100_000, 1_000_000} {
		r := snake.Replay{Start: gametest.New(b, snake.WithGrowth(0))}
		random := rand.New(rand.NewPCG(1, 1))
		for g := r.Start; len(r.Moves) < moves; g, _ = g.Step(r.Moves[len(r.Moves)-1]) {
			r.Moves = append(r.Moves, gametest.Wander(g, random))
		}
		bench(fmt.Sprint("replay/", moves), func(f *bytes.Buffer) error { return r.Save(f) },
			func(f *bytes.Buffer) error { _, err := snake.LoadReplay(f); return err })
	}
}

func TestReadersDoNotAllocate(t *testing.T) {
	g := newTour(20, 20).game(t, 100, snake.WithAppleCount(9), snake.WithMarks(snake.Mark{Kind: "ice"})).SetVar("a", 1)
	seen := 0
	require.Zero(t, testing.AllocsPerRun(3, func() {
		for range g.Food() {
			seen++
		}
		for range g.Segments() {
			seen++
		}
		for range g.Body() {
			seen++
		}
		for range g.Marks() {
			seen++
		}
		g.Hash()
	}))
	require.Equal(t, 4*(9+100+100+1), seen)
}
