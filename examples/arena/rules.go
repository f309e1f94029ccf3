package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/arenalevel"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/versus/ruleset"
	"example.com/snake/internal/versus/snakewire"
	"example.com/snake/level"
)

// ruleFlags are the flags that say what game is played.
type ruleFlags struct {
	ruleset, size, mapFile              string
	minFood, foodChance, damage, shrink int
}

func (f *ruleFlags) define(flags *flag.FlagSet) {
	flags.StringVar(&f.ruleset, "ruleset", "standard",
		"the `ruleset`: "+strings.Join(ruleset.Names(ruleset.Stock()), ", "))
	flags.StringVar(&f.size, "size", "11x11", "the board's `WxH`")
	flags.StringVar(&f.mapFile, "map", "",
		"play on a level `file`, or on the first turn of a Battlesnake game file; other flags override its settings")
	flags.IntVar(&f.minFood, "min-food", 1, "the least `number` of foods on the board")
	flags.IntVar(&f.foodChance, "food-chance", 15, "the chance of one more food each turn, in `percent`")
	flags.IntVar(&f.damage, "hazard-damage", 14, "the `health` that a turn in a hazard costs")
	flags.IntVar(&f.shrink, "shrink", ruleset.RoyaleTurns,
		"the `turns` between one shrinking of royale's board and the next")
}

// A board is where the games are played.
type board struct {
	options []arena.Option
	rules   ruleset.Ruleset // unless -ruleset is given
	snail   bool            // to Battlesnake, snail mode is a map, and goes with any ruleset
}

// options returns the name of the ruleset, and the options for each game. given has
// the names of the flags on the command line.
func (f ruleFlags) options(players int, given map[string]bool) (string, []arena.Option, error) {
	b, err := f.board(players, given)
	if err != nil {
		return "", nil, err
	}
	if given["ruleset"] {
		if b.rules, err = ruleset.Find(ruleset.Stock(), f.ruleset); err != nil {
			return "", nil, fmt.Errorf("-ruleset: %w", err)
		}
	}
	if f.shrink < 1 {
		return "", nil, fmt.Errorf("-shrink %d: want 1 or more", f.shrink)
	}
	opts := slices.Concat(b.options, b.rules.Options)
	if b.snail && b.rules.Name != "snail" {
		opts = append(opts, arena.WithRules(arena.Snail()))
	}
	sample, err := arena.New(players, append(opts, arena.WithSeed(0))...)
	if err != nil {
		return "", nil, err
	}

	s := sample.Settings()
	if given["min-food"] {
		s.MinFood = f.minFood
	}
	if given["food-chance"] {
		s.FoodChance = f.foodChance
	}
	if given["hazard-damage"] {
		s.HazardDamage = f.damage
	}
	if given["shrink"] && s.ShrinkEvery > 0 {
		s.ShrinkEvery = f.shrink
	}
	opts = append(opts, arena.WithFood(s.MinFood, s.FoodChance), arena.WithHazardDamage(s.HazardDamage))
	return b.rules.Name, append(opts, arena.WithShrink(s.ShrinkEvery)), nil
}

func (f ruleFlags) board(players int, given map[string]bool) (board, error) {
	switch {
	case f.mapFile != "" && given["size"]:
		return board{}, errors.New("-map has a size of its own: leave out -size")
	case f.mapFile != "":
		return setup.ReadFile(f.mapFile, func(r io.Reader) (board, error) { return readMap(r, players) })
	}
	w, h, _ := strings.Cut(strings.ToLower(f.size), "x")
	width, badWidth := strconv.Atoi(strings.TrimSpace(w))
	height, badHeight := strconv.Atoi(strings.TrimSpace(h))
	if badWidth != nil || badHeight != nil {
		return board{}, fmt.Errorf("-size %q: want a size like 11x11", f.size)
	}
	return board{options: []arena.Option{arena.WithSize(width, height)}, rules: ruleset.Stock()[0]}, nil
}

func readMap(r io.Reader, players int) (board, error) {
	// Each reader refuses a file that is past its limit.
	file, err := io.ReadAll(io.LimitReader(r, snakewire.MaxFile+1))
	if err != nil {
		return board{}, err
	}
	if !snakewire.IsGame(file) {
		l, err := level.Parse(bytes.NewReader(file))
		if err != nil {
			return board{}, err
		}
		return board{options: arenalevel.Options(l), rules: ruleset.Stock()[0]}, nil
	}
	record, err := snakewire.ReadGame(bytes.NewReader(file))
	if err != nil {
		return board{}, err
	}
	first := record.Turns[0]
	return board{optionsOf(first, players), rulesOf(first), snakewire.IsSnailMode(first)}, nil
}

// optionsOf returns the options for playing on from g. If it has too few snakes, the
// players start afresh among its hazards.
func optionsOf(g arena.Game, players int) []arena.Option {
	s, p := g.Settings(), g.Position()
	opts := []arena.Option{
		arena.WithSize(g.Board().Width(), g.Board().Height()),
		arena.WithFood(s.MinFood, s.FoodChance),
		arena.WithSafeFood(true),
		arena.WithHazardDamage(s.HazardDamage),
	}
	if g.Snake(players - 1).Alive() {
		p.Snakes = p.Snakes[:players]
		return append(opts, arena.WithPosition(p))
	}
	var hazards []snake.Mark
	for _, at := range p.Hazards {
		hazards = append(hazards, snake.Mark{At: at, Kind: "hazard"})
	}
	return append(opts, arena.WithMarks(hazards...))
}

// rulesOf returns the ruleset of g, apart from solo, which goes by the players.
func rulesOf(g arena.Game) ruleset.Ruleset {
	s := g.Settings()
	r := ruleset.Ruleset{Options: []arena.Option{
		arena.WithWrap(g.Board().Wraps()), arena.WithConstrictor(s.Constrictor), arena.WithShrink(s.ShrinkEvery),
	}}
	withRivals, _ := g.With(arena.WithSolo(false))
	r.Name = snakewire.Labels{}.Request(withRivals, 0).Game.Ruleset.Name
	return r
}
