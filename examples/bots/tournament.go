package main

import (
	"context"
	"iter"
	"sync"

	"example.com/snake"
	"example.com/snake/internal/app/setup"
)

// A tournament is a bot and a range of seeds.
type tournament struct {
	setup.Setup
	games, maxSteps, workers int
	record                   bool // whether results keep their moves
}

// A result is how one game ended.
type result struct {
	Seed    uint64 `json:"seed,string"`
	Outcome string `json:"outcome"` // "won", "died" or "stalled"
	Cause   string `json:"cause,omitempty"`
	Score   int    `json:"score"`
	Length  int    `json:"length"`
	Steps   int    `json:"steps"`

	replay snake.Replay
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

// play plays one game. It has a bot of its own, so that no game can affect another.
func (t tournament) play(ctx context.Context, seed uint64) (result, error) {
	t.Seed = &seed
	g, _ := t.NewGame() // both were checked with the flags
	b, _ := t.NewBot(g)
	replay, watch := snake.Replay{Start: g}, stallWatch{maxSteps: t.maxSteps}
	for !g.Over() && !watch.stalled(g) {
		if ctx.Err() != nil {
			return result{}, ctx.Err()
		}
		dir := b.Move(g)
		if g, _ = g.Step(dir); t.record {
			replay.Moves = append(replay.Moves, dir)
		}
	}
	r := result{seed, "stalled", string(g.Cause()), g.Score(), g.Len(), g.Steps(), replay}
	if g.Won() {
		r.Outcome = "won"
	} else if g.Over() {
		r.Outcome = "died"
	}
	return r, nil
}
