package main

import (
	"context"
	"fmt"
	"path/filepath"

	"example.com/snake"
	"example.com/snake/examples/internal/runner"
	"example.com/snake/internal/app/setup"
)

// A tournament is a bot and a range of seeds.
type tournament struct {
	runner.Options
	choice   setup.Choice
	seed     uint64 // of the first game
	maxSteps int
	replays  string // the folder for every game, or ""
}

func (t tournament) replayPath(seed uint64) string {
	return filepath.Join(t.replays, fmt.Sprintf("%s-%d.json", t.choice.Bot, seed))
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

// play plays one game. It has a bot of its own, so that no game can affect another.
func (t tournament) play(ctx context.Context, game int) (result, error) {
	seed := t.seed + uint64(game)
	g, _ := snake.New(append(t.choice.KeyedLevel.Options(), snake.WithSeed(seed))...) // A level always starts.
	b, err := t.choice.NewBot(g)
	if err != nil {
		return result{}, err
	}
	replay, watch := snake.Replay{Start: g}, stallWatch{maxSteps: t.maxSteps}
	for !g.Over() && !watch.stalled(g) {
		if ctx.Err() != nil {
			return result{}, ctx.Err()
		}
		dir := b.Move(g)
		g, _ = g.Step(dir)
		if t.GIF != "" || t.replays != "" {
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
