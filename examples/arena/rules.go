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
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/versus/ruleset"
	"example.com/snake/internal/versus/snakewire"
	"example.com/snake/level"
)

// ruleFlags are the flags that say what game is played.
type ruleFlags struct {
	ruleset, size, mapFile string
	settings               arena.Settings
}

func (f *ruleFlags) define(flags *flag.FlagSet) {
	flags.StringVar(&f.ruleset, "ruleset", "standard", "the `ruleset`: "+ruleset.Names())
	flags.StringVar(&f.size, "size", "11x11", "the board's `WxH`")
	flags.StringVar(&f.mapFile, "map", "",
		"play on a level `file`, or on the first turn of a Battlesnake game file; other flags override its settings")
	flags.IntVar(&f.settings.MinFood, "min-food", 1, "the least `number` of foods on the board")
	flags.IntVar(&f.settings.FoodChance, "food-chance", 15, "the chance of one more food each turn, in `percent`")
	flags.IntVar(&f.settings.HazardDamage, "hazard-damage", 14, "the `health` that a turn in a hazard costs")
	flags.IntVar(&f.settings.ShrinkEvery, "shrink", ruleset.RoyaleTurns,
		"the `turns` between one shrinking of royale's board and the next")
}

// A board is where the games are played.
type board struct {
	options []arena.Option
	rules   ruleset.Ruleset // of a game file; -ruleset overrides it
	snail   bool            // to Battlesnake, snail mode is a map, and goes with any ruleset
}

// read returns the ruleset, with all the options for each game. given has the names of
// the flags on the command line.
func (f ruleFlags) read(players int, given map[string]bool) (ruleset.Ruleset, error) {
	b, err := f.board(players, given)
	if err == nil && (given["ruleset"] || b.rules.Name == "") {
		b.rules, err = ruleset.Find(f.ruleset)
	}
	if err != nil {
		return b.rules, err
	}
	opts := slices.Concat(b.options, b.rules.Options)
	if b.snail && b.rules.Name != "snail" {
		opts = append(opts, arena.WithRules(arena.Snail()))
	}
	sample, err := arena.New(players, append(opts, arena.WithSeed(0))...)

	s := sample.Settings()
	if given["min-food"] {
		s.MinFood = f.settings.MinFood
	}
	if given["food-chance"] {
		s.FoodChance = f.settings.FoodChance
	}
	if given["hazard-damage"] {
		opts = append(opts, arena.WithHazardDamage(f.settings.HazardDamage))
	}
	if given["shrink"] && s.ShrinkEvery > 0 {
		opts = append(opts, arena.WithShrink(f.settings.ShrinkEvery))
	}
	b.rules.Options = append(opts, arena.WithFood(s.MinFood, s.FoodChance))
	return b.rules, err
}

func (f ruleFlags) board(players int, given map[string]bool) (board, error) {
	w, h, _ := strings.Cut(strings.ToLower(f.size), "x")
	width, badWidth := strconv.Atoi(strings.TrimSpace(w))
	height, badHeight := strconv.Atoi(strings.TrimSpace(h))
	switch {
	case f.settings.ShrinkEvery < 1:
		return board{}, fmt.Errorf("-shrink %d: want 1 or more", f.settings.ShrinkEvery)
	case f.mapFile != "" && given["size"]:
		return board{}, errors.New("-map has a size of its own: leave out -size")
	case f.mapFile != "":
		return setup.ReadFile(f.mapFile, func(r io.Reader) (board, error) { return readMap(r, players) })
	case badWidth != nil || badHeight != nil:
		return board{}, fmt.Errorf("-size %q: want a size like 11x11", f.size)
	}
	return board{options: []arena.Option{arena.WithSize(width, height)}}, nil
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
		return board{options: setup.LevelOptions(l)}, nil
	}
	record, err := snakewire.ReadGame(bytes.NewReader(file))
	if err != nil {
		return board{}, err
	}
	return boardOf(record.Turns[0], players), nil
}

// boardOf returns the board for playing on from g. If it has too few snakes, the
// players start afresh among its hazards.
func boardOf(g arena.Game, players int) board {
	s, p := g.Settings(), g.Position()
	var hazards []snake.Mark
	for _, at := range p.Hazards {
		hazards = append(hazards, snake.Mark{At: at, Kind: "hazard"})
	}
	start := arena.WithMarks(hazards...)
	if g.Snake(players - 1).Alive() {
		p.Snakes = p.Snakes[:players]
		start = arena.WithPosition(p)
	}
	b := board{snail: snakewire.IsSnailMode(g), options: []arena.Option{
		start, arena.WithSize(g.Board().Width(), g.Board().Height()),
		arena.WithFood(s.MinFood, s.FoodChance), arena.WithSafeFood(true), arena.WithHazardDamage(s.HazardDamage),
	}}
	withRivals, _ := g.With(arena.WithSolo(false)) // Solo goes by the players.
	b.rules.Name = snakewire.Labels{}.Request(withRivals, 0).Game.Ruleset.Name
	b.rules.Options = []arena.Option{
		arena.WithWrap(g.Board().Wraps()), arena.WithConstrictor(s.Constrictor), arena.WithShrink(s.ShrinkEvery),
	}
	return b
}
