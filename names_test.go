package snake_test

import (
	"io"
	"runtime"
	"strings"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// withKinds returns options that put two kinds, by turns, on the first cells of a
// board of 300 by 300. The kinds differ only in their last byte.
func withKinds(length, marks, foods int) options {
	kinds := [2]string{strings.Repeat("k", length) + "a", strings.Repeat("k", length) + "b"}
	opts := options{snake.WithSize(300, 300), snake.WithWrap(true)}
	for i := range marks {
		opts = append(opts, snake.WithMarks(snake.Mark{At: pt(i%300, i/300), Kind: kinds[i%2]}))
	}
	for i := range foods {
		opts = append(opts, snake.WithFood(snake.Food{At: pt(i%300, i/300), Kind: kinds[i%2], ExpiresAt: i % 3 * 1e6}))
	}
	return opts
}

// If a name were read at each cell or step, these would read terabytes, and never end.
func TestALongNameIsReadOnce(t *testing.T) {
	const length = 1 << 20
	t.Run("marks", func(t *testing.T) {
		g := gametest.New(t, withKinds(length, 90_000, 0)...)
		loaded := gametest.Reload(t, g)
		for range 10 {
			require.True(t, loaded.Equal(g))
		}
		assert.Len(t, loaded.MarkAt(pt(299, 299)), length+1)
	})
	t.Run("food", func(t *testing.T) {
		g, twin := gametest.New(t, withKinds(length, 0, 4000)...), gametest.New(t, withKinds(length, 0, 4000)...)
		for range 200 {
			require.True(t, g.Hash() == twin.Hash() && g.Equal(twin))
		}
	})
	t.Run("variable", func(t *testing.T) {
		name := strings.Repeat("n", length)
		g := gametest.New(t, snake.WithVar(name, 1))
		loaded := gametest.Reload(t, g)
		for i := range 300_000 {
			if g.SetVar("other", 2+i).Hash() == loaded.Hash() {
				t.Fatal("the hash misses the variable")
			}
		}
	})
}

func TestFoodThatCannotFitInAFileIsRefusedCheaply(t *testing.T) {
	g := gametest.New(t, withKinds(100_000, 0, 4000)...)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	assert.ErrorContains(t, g.Save(io.Discard), "64 MiB")
	assert.ErrorIs(t, snake.Replay{Start: g}.Save(io.Discard), snake.ErrInvalid)
	runtime.ReadMemStats(&after)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(8<<20))
}

func TestLongNamesThatDifferAreToldApart(t *testing.T) {
	g := gametest.New(t, snake.WithAppleCount(0))
	for part, edit := range map[string]func(string) snake.Game{
		"mark":          func(name string) snake.Game { return g.SetMark(point{}, name) },
		"food":          func(name string) snake.Game { return must(g.PlaceFood(snake.Food{Kind: name})) },
		"expiring food": func(name string) snake.Game { return must(g.PlaceFood(snake.Food{Kind: name, ExpiresAt: 9})) },
		"variable":      func(name string) snake.Game { return g.SetVar(name, 1) },
		"cause":         func(name string) snake.Game { return g.Kill(snake.Cause(name)) },
	} {
		for length := 1; length < 80; length++ {
			name := strings.Repeat("a", length)
			first, again := edit(name), edit(strings.Clone(name))
			require.True(t, first.Equal(again) && first.Hash() == again.Hash(), part)
			for i := range length {
				other := edit(name[:i] + "b" + name[i+1:])
				require.False(t, first.Equal(other) || first.Hash() == other.Hash(), part)
			}
		}
	}
}

// BenchmarkLongKinds starts, saves and loads a game with 10,000 marks. A kind of
// 100,000 bytes should add no more than its own share of the file.
func BenchmarkLongKinds(b *testing.B) {
	for name, length := range map[string]int{"short": 4, "long": 100_000} {
		opts := withKinds(length, 10_000, 0)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				gametest.Reload(b, gametest.New(b, opts...))
			}
		})
	}
}
