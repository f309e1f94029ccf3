package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

const crate = "crate" // a kind of food

var crates = ui.Mode{Rule: snake.Rule{Name: "crates", Step: stepCrates}}

// stepCrates moves a crate out of the way, just before the snake moves.
func stepCrates(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	ahead := g.Head().Add(dir.Delta())
	if kindAt(g, ahead) != crate {
		return next(g, dir)
	}
	g, moved := shift(g, ahead, dir)
	if !moved {
		return g, nil
	}
	g, events := next(g, dir)
	return g, append(events, sound("pushed"))
}
