package bot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/mode"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func perfect(t testing.TB, g snake.Game) bot.Bot {
	b, err := bot.Perfect(g)
	require.NoError(t, err, "\n%v", g)
	return b
}

func win(t testing.TB, g snake.Game, b bot.Bot) snake.Game {
	end, err := bot.Play(t.Context(), g, b, 4*g.Board().OpenCells()*g.Board().OpenCells())
	require.NoError(t, err)
	require.True(t, end.Won(), "seed %d from\n%vto\n%v", g.Seed(), g, end)
	return end
}

// room returns a game whose floor is a rectangle, maybe with walls round it.
func room(t *testing.T, r *rand.Rand, width, height int, opts ...snake.Option) snake.Game {
	left, top := r.IntN(2), r.IntN(2)
	w, h := max(left+width+r.IntN(2), 2), max(top+height+r.IntN(2), 2)
	var walls []snake.Point
	for i := range w * h {
		if x, y := i%w, i/w; x < left || y < top || x >= left+width || y >= top+height {
			walls = append(walls, snake.Point{X: x, Y: y})
		}
	}
	head := snake.Point{X: left + r.IntN(width), Y: top + r.IntN(height)}
	return gametest.New(t, append(opts, snake.WithSize(w, h), snake.WithWalls(walls...), snake.WithWrap(r.IntN(2) == 0), snake.WithSeed(r.Uint64()),
		snake.WithStart(head, snake.Direction(1+r.IntN(4)), 1+r.IntN([]int{1, width*height - 1}[r.IntN(2)])))...)
}

func TestPerfectWinsEveryRectangle(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for width := 2; width <= 9; width++ {
		for height := 2; height <= 9; height += 1 + width%2 {
			for range 12 {
				g := room(t, r, width, height, snake.WithGrowth([]int{1, 1, 2, 5, 1024}[r.IntN(5)]), snake.WithAppleCount([]int{1, 1, 2, 7, 4096}[r.IntN(5)]))
				win(t, g, perfect(t, g))
			}
		}
	}
	large := room(t, r, 70, 61, snake.WithGrowth(40)) // past the search's limit
	win(t, large, perfect(t, large))
}

func TestPerfectWinsCorridorsThatCanBeWon(t *testing.T) {
	for picture, wrap := range map[string]bool{"0. ##": false, ".0 ##": false, ".# 0#": false, "0# .#": true, ".0 ##\n": true, ".0.. ####": true, ".# 0# .#": true} {
		for seed := range uint64(5) {
			g := gametest.Draw(t, picture, snake.WithWrap(wrap), snake.WithAppleCount(1), snake.WithSeed(seed))
			win(t, g, perfect(t, g))
		}
	}
}

func TestPerfectSaysWhyNot(t *testing.T) {
	one := snake.WithAppleCount(1)
	plain := gametest.Draw(t, "0* ..", one)
	fig, _ := plain.PlaceFood(snake.Food{At: snake.Point{Y: 1}, Kind: "fig"})
	for want, g := range map[string]snake.Game{
		"over": {}, "odd": gametest.Draw(t, "0.. ... ...", one), "rectangle": gametest.Draw(t, "0.. ..#", one),
		"corridor": gametest.Draw(t, "0... ####", one), "growth is 0": gametest.New(t, snake.WithGrowth(0)),
		"count is 0": gametest.New(t, snake.WithAppleCount(0)), "rules (zen)": gametest.New(t, snake.WithRules(mode.Zen())),
		"has portals":     fromLevel(t, "1>..1\n#...#"),
		"start it coiled": gametest.Draw(t, "10 ..", one), "not an apple": fig, "missing": plain.Clear(snake.Point{X: 1}),
	} {
		_, err := bot.Perfect(g)
		assert.ErrorContains(t, err, want)
	}
}

func TestPerfectIsShort(t *testing.T) {
	for side, c := range map[int]struct{ games, most int }{10: {100, 1000}, 30: {2, 43_000}} {
		total := 0
		for seed := range uint64(c.games) {
			g := fromOne(t, side, seed)
			total += win(t, g, perfect(t, g)).Steps()
		}
		assert.LessOrEqual(t, total/c.games, c.most)
	}
}

func TestPerfectCopesWithOtherGames(t *testing.T) {
	b := perfect(t, fromOne(t, 4, 1))
	assert.Equal(t, snake.Straight, b.Move(snake.Game{}))
	odd, _ := bot.Play(t.Context(), fromOne(t, 9, 1), b, 200)
	assert.Greater(t, odd.Score(), 10)

	for seed := range uint64(10) {
		// Taken over from a snake that ignored the streets.
		g, _ := bot.Play(t.Context(), fromOne(t, 10, seed), bot.Greedy(), 100)
		win(t, g, b)

		// Two games by turns, so that every move is planned afresh.
		games := []snake.Game{fromOne(t, 8, seed), fromOne(t, 6, seed)}
		for i := range 5000 {
			games[i%2], _ = games[i%2].Step(b.Move(games[i%2]))
		}
		assert.True(t, games[0].Won() && games[1].Won(), "seed %d\n%v\n%v", seed, games[0], games[1])
	}
}

func TestPerfectWinsOddFloorsThatWrap(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for width := 3; width <= 9; width += 2 {
		for height := 3; height <= 9; height += 2 {
			// The floor wraps both ways, or a wall stops it from wrapping one way. A wall
			// that is not at an edge leaves the floor lying across that edge.
			for i := range 12 {
				w, h, walls := width, height, []snake.Point(nil)
				switch at := r.IntN(4); i % 3 {
				case 1:
					for y := range h {
						walls = append(walls, snake.Point{X: at, Y: y})
					}
					w++
				case 2:
					for x := range w {
						walls = append(walls, snake.Point{X: x, Y: at})
					}
					h++
				}
				head := snake.Point{X: r.IntN(w), Y: r.IntN(h)}
				for slices.Contains(walls, head) {
					head = snake.Point{X: r.IntN(w), Y: r.IntN(h)}
				}
				g := gametest.New(t, snake.WithSize(w, h), snake.WithWrap(true), snake.WithWalls(walls...), snake.WithSeed(r.Uint64()),
					snake.WithStart(head, snake.Direction(1+r.IntN(4)), 1+r.IntN(8)),
					snake.WithGrowth([]int{1, 1, 2, 1024}[r.IntN(4)]), snake.WithAppleCount([]int{1, 1, 3, 4096}[r.IntN(4)]))
				win(t, g, perfect(t, g))
			}
		}
	}
}

func TestPerfectWinsWithoutGrowthIfThereIsAGoal(t *testing.T) {
	for _, opt := range []snake.Option{snake.WithGoal(50), snake.WithWinOnClear(true)} {
		g := gametest.Draw(t, "0..* .*.. *...", snake.WithGrowth(0), snake.WithAppleCount(2), snake.WithStart(snake.Point{}, snake.Up, 7), opt)
		win(t, g, perfect(t, g))
	}
}

func TestPerfectResumesEveryPositionOfItsOwn(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for i := range 40 {
		g := gametest.New(t, snake.WithSize(4+r.IntN(6), 4+r.IntN(6)), snake.WithWrap(true), snake.WithSeed(r.Uint64()),
			snake.WithGrowth(1+i%3), snake.WithAppleCount([]int{1, 1, 2, 9}[i%4]))
		for player := perfect(t, g); !g.Over(); g, _ = g.Step(player.Move(g)) {
			// Now and then the new bot plays on, so that resumed games are checked too.
			if fresh := perfect(t, g); r.IntN(10) == 0 {
				player, g = fresh, gametest.Reload(t, g)
			}
			require.Less(t, g.Steps(), 10_000)
		}
		require.True(t, g.Won(), "\n%v", g)
	}
}

func TestPerfectWinsWhateverItAccepts(t *testing.T) {
	r, accepted, refused := rand.New(rand.NewPCG(4, 4)), 0, 0
	for range 300 {
		g := gametest.New(t, snake.WithSize(2+r.IntN(5), 2+r.IntN(5)), snake.WithWrap(true), snake.WithSeed(r.Uint64()),
			snake.WithStart(snake.Point{}, snake.Right, 1+r.IntN(2)), snake.WithGrowth(1+r.IntN(3)))
		for range r.IntN(25) {
			g, _ = g.Step(gametest.Wander(g, r))
		}
		if b, err := bot.Perfect(g); err == nil {
			win(t, g, b)
			accepted++
		} else if !g.Over() {
			refused++
		}
	}
	assert.Greater(t, accepted, 50)
	assert.Greater(t, refused, 10)
}

// BenchmarkPerfect times whole games, and the slowest move in any of them. The
// largest board is played only for its first 20,000 steps.
func BenchmarkPerfect(b *testing.B) {
	for _, side := range []int{10, 30, 64, 1024} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			var slowest time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				g := fromOne(b, side, seed)
				for player := perfect(b, g); !g.Over() && (side < 1024 || g.Steps() < 20_000); {
					start := time.Now()
					g, _ = g.Step(player.Move(g))
					slowest = max(slowest, time.Since(start))
				}
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-move-ms")
		})
	}
}

func TestPerfectIgnoresMarks(t *testing.T) {
	g := fromLevel(t, "legend: m=mark:ice\nmm..m.\n.>mmm.\nm....m\n.mm.mm")
	assert.Equal(t, 24, win(t, g, perfect(t, g)).Len())
}
