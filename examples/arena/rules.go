package main

import (
	"bytes"
	"errors"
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

type board struct {
	options []arena.Option
	rules   ruleset.Ruleset // of a game file; -ruleset overrides it
	snail   bool            // to Battlesnake, snail mode is a map, and goes with any ruleset
}

// readRules returns the ruleset, with all the options for each game.
func (c config) readRules() (ruleset.Ruleset, error) {
	b, err := c.board()
	if err == nil && (c.given["ruleset"] || b.rules.Name == "") {
		b.rules, err = ruleset.Find(c.ruleset)
	}
	if err != nil {
		return b.rules, err
	}
	opts := slices.Concat(b.options, b.rules.Options)
	if b.snail && b.rules.Name != "snail" {
		opts = append(opts, arena.WithRules(arena.Snail()))
	}
	sample, err := arena.New(len(c.players), append(opts, arena.WithSeed(0))...)

	s := sample.Settings()
	if c.given["min-food"] {
		s.MinFood = c.settings.MinFood
	}
	if c.given["food-chance"] {
		s.FoodChance = c.settings.FoodChance
	}
	if c.given["hazard-damage"] {
		opts = append(opts, arena.WithHazardDamage(c.settings.HazardDamage))
	}
	if c.given["shrink"] && s.ShrinkEvery > 0 {
		opts = append(opts, arena.WithShrink(c.settings.ShrinkEvery))
	}
	b.rules.Options = append(opts, arena.WithFood(s.MinFood, s.FoodChance))
	return b.rules, err
}

func (c config) board() (board, error) {
	w, h, _ := strings.Cut(strings.ToLower(c.size), "x")
	width, badWidth := strconv.Atoi(strings.TrimSpace(w))
	height, badHeight := strconv.Atoi(strings.TrimSpace(h))
	switch {
	case c.settings.ShrinkEvery < 1:
		return board{}, fmt.Errorf("-shrink %d: want 1 or more", c.settings.ShrinkEvery)
	case c.mapFile != "" && c.given["size"]:
		return board{}, errors.New("-map has a size of its own: leave out -size")
	case c.mapFile != "":
		return setup.ReadFile(c.mapFile, c.readMap)
	case badWidth != nil || badHeight != nil:
		return board{}, fmt.Errorf("-size %q: want a size like 11x11", c.size)
	}
	return board{options: []arena.Option{arena.WithSize(width, height)}}, nil
}

func (c config) readMap(r io.Reader) (board, error) {
	// Each reader refuses a file that is past its limit.
	file, err := io.ReadAll(io.LimitReader(r, snakewire.MaxFile+1))
	if err != nil {
		return board{}, err
	}
	if !snakewire.IsGame(file) {
		l, err := level.Parse(bytes.NewReader(file))
		return board{options: setup.LevelOptions(l)}, err
	}
	record, err := snakewire.ReadGame(bytes.NewReader(file))
	if err != nil {
		return board{}, err
	}
	return boardOf(record.Turns[0], len(c.players)), nil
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
