package env_test

import (
	"context"
	"math/rand/v2"
	"sync"
	"testing"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/bot"
	"example.com/snake/env"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/internal/dev/yardstick"
	"example.com/snake/level"
	"example.com/snake/mode"
	"github.com/stretchr/testify/require"
)

const benchGames, benchSteps = 256, 1000

// A workload is a batch, and actions that were chosen for it beforehand.
type workload struct {
	batch   *env.Batch
	seed    uint64
	actions [benchSteps][benchGames]snake.Direction
}

func newWorkload(b *testing.B, c env.Config, player bot.Func) *workload {
	c.Games = benchGames
	w := &workload{batch: newBatch(b, c), seed: c.Seed}
	for step := range w.actions {
		for i := range benchGames {
			w.actions[step][i] = player(w.batch.Game(i))
		}
		require.NoError(b, w.batch.Step(w.actions[step][:]))
	}
	return w
}

func (w *workload) run(b *testing.B, masks bool) {
	w.batch.Reset(w.seed)
	for step := range w.actions {
		if err := w.batch.Step(w.actions[step][:]); err != nil {
			b.Error(err)
		}
		if masks {
			w.batch.Masks()
		}
	}
}

// BenchmarkBatch reports the time for one step of one game, with its planes,
// rewards, last observations and resets, also in steps of the mutable engine.
// On two cores that is the elapsed time divided by the steps of both batches.
func BenchmarkBatch(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	random := func(snake.Game) snake.Direction { return snake.Up + snake.Direction(r.IntN(4)) }
	skilled := func(g snake.Game) snake.Direction { return gametest.Wander(g, r) }
	plain := []snake.Option{snake.WithSize(12, 12)}
	rooms, err := level.Builtin("rooms")
	require.NoError(b, err)

	for _, row := range []struct {
		name   string
		config env.Config
		player bot.Func
		masks  bool
		cores  int
	}{
		{"planes", env.Config{Options: plain}, random, false, 1},
		{"masks", env.Config{Options: plain}, random, true, 1},
		{"window", env.Config{Options: plain, Window: 11}, random, false, 1},
		{"two-cores", env.Config{Options: plain}, random, false, 2},
		{"skilled", env.Config{Options: plain}, skilled, false, 1},
		{"level", env.Config{Options: rooms.Options()}, random, false, 1},
		{"rule", env.Config{Options: append(plain, snake.WithRules(mode.Bonus()))}, random, false, 1},
	} {
		b.Run(row.name, func(b *testing.B) {
			var loads []*workload
			for core := range row.cores {
				row.config.Seed = uint64(core)
				loads = append(loads, newWorkload(b, row.config, row.player))
			}
			for b.Loop() {
				var wg sync.WaitGroup
				for _, w := range loads {
					wg.Go(func() { w.run(b, row.masks) })
				}
				wg.Wait()
			}
			reportSteps(b, row.cores*benchGames*benchSteps)
		})
	}
}

// BenchmarkArenaBatch reports the time for one turn of one game on 11 by 11, with
// the observations of all its snakes. They make random safe moves, or play as Easy.
func BenchmarkArenaBatch(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	var random arena.BotFunc = func(_ context.Context, g arena.Game, me int) snake.Direction {
		for _, move := range r.Perm(4) {
			if dir := snake.Up + snake.Direction(move); g.Safe(me, dir) {
				return dir
			}
		}
		return snake.Straight
	}
	for _, row := range []struct {
		name   string
		config env.ArenaConfig
		player arena.Bot
	}{
		{"four", env.ArenaConfig{Snakes: 4}, random},
		{"skilled", env.ArenaConfig{Snakes: 4}, arena.Easy{}},
		{"duel", env.ArenaConfig{Snakes: 2}, random},
		{"window", env.ArenaConfig{Snakes: 4, Window: 11}, random},
		{"rule", env.ArenaConfig{Snakes: 4, Options: []arena.Option{arena.WithRules(arena.Snail())}}, random},
	} {
		b.Run(row.name, func(b *testing.B) {
			row.config.Games = benchGames
			batch, turns := newArena(b, row.config), make([][]snake.Direction, benchSteps)
			for turn := range turns {
				for i := range benchGames {
					for me := range row.config.Snakes {
						turns[turn] = append(turns[turn], row.player.Move(context.Background(), batch.Game(i), me))
					}
				}
				require.NoError(b, batch.Step(turns[turn]))
			}
			for b.Loop() {
				batch.Reset(0)
				for _, actions := range turns {
					if err := batch.Step(actions); err != nil {
						b.Fatal(err)
					}
				}
			}
			reportSteps(b, benchGames*benchSteps)
		})
	}
}

func reportSteps(b *testing.B, steps int) {
	nanos := float64(b.Elapsed()) / float64(b.N) / float64(steps)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(nanos, "ns/step")
	b.ReportMetric(nanos/yardstick.StepNanos(), "x-mutable")
}
