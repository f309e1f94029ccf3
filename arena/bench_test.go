package arena_test

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/dev/yardstick"
)

// BenchmarkGames replays whole games of random safe moves on 11 by 11, with
// their New, food and deaths. It reports the cost of a turn in steps of the
// mutable engine for one snake.
func BenchmarkGames(b *testing.B) {
	for _, kind := range []struct {
		name   string
		snakes int
		option arena.Option
	}{
		{"four", 4, nil},
		{"duel", 2, nil},
		{"eight", 8, nil},
		{"royale", 4, arena.WithShrink(25)},
	} {
		b.Run(kind.name, func(b *testing.B) {
			r := rand.New(rand.NewPCG(1, 1))
			games, turns := make([]arena.Replay, 500), 0
			for seed := range games {
				games[seed] = record(newGame(b, kind.snakes, kind.option, arena.WithSeed(uint64(seed))), 1000, r)
				turns += len(games[seed].Moves)
				games[seed].Start = arena.Game{}
			}
			for b.Loop() {
				for seed, game := range games {
					g, _ := arena.New(kind.snakes, kind.option, arena.WithSeed(uint64(seed)))
					for _, moves := range game.Moves {
						g, _ = g.Step(moves...)
					}
					if !g.Over() {
						b.Fatal("the replay went astray")
					}
				}
			}
			reportTurns(b, turns)
		})
	}
}

// BenchmarkLargest steps 16 snakes of 2,048 cells on 256 by 256. Most of them die
// in these turns, and a collision costs a walk along the bodies.
func BenchmarkLargest(b *testing.B) {
	replay := record(serpents(b), 50, rand.New(rand.NewPCG(1, 1)))
	for b.Loop() {
		replay.End()
	}
	reportTurns(b, len(replay.Moves))
}

func reportTurns(b *testing.B, turns int) {
	nanos := float64(b.Elapsed()) / float64(b.N) / float64(turns)
	b.ReportMetric(nanos, "ns/turn")
	b.ReportMetric(nanos/yardstick.StepNanos(), "mutable-steps/turn")
}

// BenchmarkStrong searches the positions of a duel six turns deep.
func BenchmarkStrong(b *testing.B) {
	var positions []arena.Game
	for g, bot := newGame(b, 2), (&arena.Strong{Depth: 2}); !g.Over() && g.Steps() < 200; {
		if g, _ = g.Step(bot.Move(context.Background(), g, 0), bot.Move(context.Background(), g, 1)); g.Steps()%10 == 0 {
			positions = append(positions, g)
		}
	}
	bot := &arena.Strong{Depth: 6}
	for b.Loop() {
		for _, g := range positions {
			bot.Move(context.Background(), g, 0)
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*len(positions)), "ms/move")
}

func TestAQuietTurnDoesNotAllocate(t *testing.T) {
	g := newGame(t, 4, arena.WithFood(0, 0))
	assert.Zero(t, testing.AllocsPerRun(100, func() {
		g.Step(snake.Up, snake.Up, snake.Up, snake.Up)
		g.Safe(0, snake.Left)
		g.Hash()
		for range g.Snake(1).Body() {
		}
		for range g.Food() {
		}
	}))
}
