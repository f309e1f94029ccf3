package bot_test

import (
	"context"
	"hash/crc32"
	"testing"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/dev/gametest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func fromOne(t testing.TB, side int, seed uint64) snake.Game {
	return gametest.New(t, snake.WithSize(side, side), snake.WithSeed(seed), snake.WithStart(snake.Point{X: side / 2, Y: side / 2}, snake.Right, 1))
}

func TestBotsDoNotPeek(t *testing.T) {
	g := fromOne(t, 8, 1)
	for _, pair := range [][2]bot.Bot{{perfect(t, g), perfect(t, g)}, {bot.Greedy(), bot.Greedy()}} {
		for g := g; !g.Over() && g.Steps() < 2000; {
			dir := pair[0].Move(g)
			require.Equal(t, dir, pair[1].Move(g.Reseed(uint64(g.Steps()))))
			require.Equal(t, dir, pair[0].Move(g), "asked twice")
			g, _ = g.Step(dir)
		}
	}
}

func TestPlayStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	circler := bot.Func(func(g snake.Game) snake.Direction {
		if g.Steps() == 149 {
			cancel()
		}
		return g.Heading()%4 + 1
	})
	g, err := bot.Play(ctx, gametest.New(t, snake.WithAppleCount(0)), circler, 100)
	assert.Equal(t, []any{100, false, nil}, []any{g.Steps(), g.Over(), err})
	g, err = bot.Play(ctx, g, circler, 100)
	assert.Equal(t, []any{150, context.Canceled}, []any{g.Steps(), err})
}

func TestNilFuncGoesStraight(t *testing.T) {
	assert.Equal(t, snake.Straight, bot.Func(nil).Move(gametest.New(t)))
}

// The published step counts, and games that people share by their seeds, depend on
// the moves that the bots choose.
func TestMovesArePinned(t *testing.T) {
	sum := func(g snake.Game, b bot.Bot) uint32 {
		var moves []byte
		for !g.Over() && len(moves) < 5000 {
			dir := b.Move(g)
			g, _ = g.Step(dir)
			moves = append(moves, byte(dir))
		}
		return crc32.ChecksumIEEE(moves)
	}
	var got []uint32
	for _, g := range []snake.Game{
		fromOne(t, 10, 1), fromOne(t, 20, 2),
		gametest.New(t, snake.WithSize(9, 8), snake.WithGrowth(3), snake.WithAppleCount(4)),
		gametest.New(t, snake.WithSize(8, 7), snake.WithWrap(true)),
	} {
		got = append(got, sum(g, perfect(t, g)), sum(g, bot.Greedy()))
	}
	assert.Equal(t, []uint32{0x4f4b38c8, 0xdef54e69, 0x17612646, 0x2a364afa, 0x50748a1a, 0x30d366ae, 0x13b6c9f9, 0x9538c2cb}, got)
}
