package main

import (
	"cmp"
	"context"
	"iter"
	"math"
	"sync"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/internal/setup"
)

// stallLaps is how many steps for each open cell a bot may take without a new
// best score. One that follows a cycle needs at most one.
const stallLaps = 10

// A tournament is a bot and a range of seeds.
type tournament struct {
	setup.Setup
	games, maxSteps, workers int
}

// A result is how one game ended.
type result struct {
	Seed    uint64 `json:"seed,string"`
	Outcome string `json:"outcome"` // "won", "died" or "stalled"
	Cause   string `json:"cause,omitempty"`
	Score   int    `json:"score"`
	Length  int    `json:"length"`
	Steps   int    `json:"steps"`
}

// results yields the games in the order of their seeds, as they end. Once ctx is
// done, it leaves out those that had not.
func (t tournament) results(ctx context.Context) iter.Seq[result] {
	return func(yield func(result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var workers sync.WaitGroup
		defer workers.Wait()
		defer cancel()

		// Each game has a channel for its result, and those queue in order.
		queue, busy := make(chan chan result, 64*t.workers), make(chan struct{}, t.workers)
		workers.Go(func() {
			defer close(queue)
			for i := 0; i < t.games && ctx.Err() == nil; i++ {
				slot := make(chan result, 1)
				select {
				case queue <- slot:
				case <-ctx.Done():
					return
				}
				busy <- struct{}{}
				workers.Go(func() {
					if r, err := t.play(ctx, *t.Seed+uint64(i)); err == nil {
						slot <- r
					}
					close(slot)
					<-busy
				})
			}
		})
		for slot := range queue {
			if r, ended := <-slot; ended && !yield(r) {
				return
			}
		}
	}
}

// start gives each game a fresh bot, so that no game can affect another.
func (t tournament) start(seed uint64) (snake.Game, bot.Bot) {
	t.Seed = &seed
	g, _ := t.NewGame() // both were checked with the flags
	b, _ := t.NewBot(g)
	return g, b
}

func (t tournament) play(ctx context.Context, seed uint64) (result, error) {
	g, b := t.start(seed)
	for best := -1; !g.Over() && g.Score() > best; {
		best = g.Score()
		var err error
		if g, err = bot.Play(ctx, g, b, cmp.Or(t.maxSteps, stallLaps*g.Board().OpenCells())); err != nil {
			return result{}, err
		}
		if t.maxSteps > 0 || g.Steps() > endless(g) {
			break
		}
	}
	r := result{seed, "stalled", string(g.Cause()), g.Score(), g.Len(), g.Steps()}
	if g.Won() {
		r.Outcome = "won"
	} else if g.Over() {
		r.Outcome = "died"
	}
	return r, nil
}

// endless returns more steps than it takes to fill the board at a lap an apple.
// A game without growth can go on scoring past that, and for ever.
func endless(g snake.Game) int {
	cells := int64(g.Board().OpenCells())
	return int(min(cells*cells, math.MaxInt))
}

// replay plays a game again, and keeps its moves.
func (t tournament) replay(ctx context.Context, r result) (snake.Replay, error) {
	g, b := t.start(r.Seed)
	replay := snake.Replay{Start: g}
	for len(replay.Moves) < r.Steps && ctx.Err() == nil {
		dir := b.Move(g)
		g, _ = g.Step(dir)
		replay.Moves = append(replay.Moves, dir)
	}
	return replay, ctx.Err()
}
