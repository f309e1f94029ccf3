// Package arenalevel brings a level into the arena.
package arenalevel

import (
	"slices"
	"strconv"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/level"
)

// foodChance is Battlesnake's, in percent.
const foodChance = 15

// Options returns the options for a game of several snakes on l: its board, starts,
// marks and hazards, and at least one apple at a time. A ruleset's go after them.
func Options(l level.Level) []arena.Option {
	opts := Ground(l)
	for _, start := range l.Starts() {
		opts = append(opts, arena.WithStart(start.At, start.Heading))
	}
	return opts
}

// Ground returns [Options] without the starts.
func Ground(l level.Level) []arena.Option {
	apples, _ := strconv.Atoi(l.Key("apples")) // 0 if the level does not say
	marks := l.Marks()
	hazardous := slices.ContainsFunc(marks, func(m snake.Mark) bool { return m.Kind == "hazard" })
	return []arena.Option{
		arena.WithBoard(l.Board()),
		arena.WithMarks(marks...),
		arena.WithFood(max(apples, 1), foodChance),
		arena.WithSafeFood(hazardous),
	}
}
