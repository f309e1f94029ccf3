package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/arena/battlesnake"
	"example.com/snake/examples/internal/runner"
	"example.com/snake/internal/file/atomicfile"
	"example.com/snake/internal/file/filekind"
	"example.com/snake/internal/versus/ruleset"
)

// A tournament is many games between the same players.
type tournament struct {
	runner.Options
	players    []player
	rules      ruleset.Ruleset // with all the options of a game but its seed
	mapFile    string
	seed       uint64
	timeout    time.Duration
	maxTurns   int
	out        string // the folder for every game, or ""
	sequential bool
	settle     bool // stop once one of two players is shown to be better
}

// A result is how one game went. It is also a line of -json.
type result struct {
	Game    int           `json:"game"` // from 1
	Seed    uint64        `json:"seed"`
	Turns   int           `json:"turns"`
	Outcome string        `json:"outcome"` // "won", "drawn", "ended" (solo) or "unfinished"
	Winner  string        `json:"winner,omitempty"`
	Snakes  []performance `json:"snakes"`
	File    string        `json:"file,omitempty"`

	rotation int // snake i has player i+rotation, counted round
	record   battlesnake.Record
}

// A performance is how one snake did.
type performance struct {
	Name   string      `json:"name"`
	Length int         `json:"length"`
	Cause  snake.Cause `json:"cause,omitempty"`
	Moves  int         `json:"moves"`
	Late   int         `json:"late"`
	Wrong  int         `json:"wrong"` // answers in time that were no move

	total, slowest time.Duration
	fault          error // the first wrong answer
}

func (t tournament) start(seed uint64) (arena.Game, error) {
	return arena.New(len(t.players), append(slices.Clip(t.rules.Options), arena.WithSeed(seed))...)
}

// play plays game n. Each seed is played once from every seat, so that a lucky
// start helps all the players alike.
func (t tournament) play(ctx context.Context, n int) (result, error) {
	count := len(t.players)
	r := result{Game: n + 1, Seed: t.seed + uint64(n/count), rotation: n % count, Snakes: make([]performance, count)}
	g, err := t.start(r.Seed)
	if err != nil {
		return r, err
	}
	r.record = battlesnake.Record{Turns: []arena.Game{g}, Latency: [][]time.Duration{nil}, Timeout: t.timeout}

	bots := make([]arena.Bot, count)
	for i := range bots {
		p := t.players[(i+r.rotation)%count]
		bots[i], r.Snakes[i].Name = p.newBot(), p.name
		r.record.Names = append(r.record.Names, p.name)
	}
	_, err = arena.Play(ctx, g, arena.Match{
		Bots: bots, Limit: t.timeout, MaxTurns: t.maxTurns, Sequential: t.sequential,
		OnTurn: func(turn arena.Turn) {
			for i, bot := range bots {
				if g.Snake(i).Alive() {
					r.Snakes[i].countMove(bot, turn.Latency[i], turn.Late[i])
				}
			}
			g = turn.Game
			r.record.Turns = append(r.record.Turns, g)
			r.record.Latency = append(r.record.Latency, turn.Latency)
		},
	})
	if err != nil {
		return r, fmt.Errorf("game %d: %w", r.Game, err)
	}
	r.finish(g)
	return r, nil
}

func (t tournament) save(r *result) error {
	if t.out == "" {
		return nil
	}
	r.File = filepath.Join(t.out, fmt.Sprintf("%s-seed%d-%d.jsonl", t.rules.Name, r.Seed, r.rotation+1))
	if atomicfile.Same(r.File, t.mapFile) { // A map may be a game file too.
		return fmt.Errorf("cannot write %s: it is the file of -map", r.File)
	}
	return filekind.Write(r.File, filekind.Battlesnake, r.record.Save)
}

func (s *performance) countMove(bot arena.Bot, latency time.Duration, late bool) {
	s.Moves++
	s.total, s.slowest = s.total+latency, max(s.slowest, latency)
	var fault error
	if remote, ok := bot.(interface{ Err() error }); ok {
		fault = remote.Err()
	}
	switch {
	case late || errors.Is(fault, context.DeadlineExceeded):
		s.Late++
	case fault != nil:
		s.Wrong++
		s.fault = cmp.Or(s.fault, fault)
	}
}

func (r *result) finish(g arena.Game) {
	r.Turns = len(r.record.Turns) - 1
	for i := range r.Snakes {
		r.Snakes[i].Length, r.Snakes[i].Cause = g.Snake(i).Len(), g.Snake(i).Cause()
	}
	switch winner, won := g.Winner(); {
	case won:
		r.Outcome, r.Winner = "won", r.Snakes[winner].Name
	case !g.Over():
		r.Outcome = "unfinished"
	case g.Settings().Solo:
		r.Outcome = "ended"
	default:
		r.Outcome = "drawn"
	}
}
