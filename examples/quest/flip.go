package main

import (
	"slices"

	"example.com/snake"
	"example.com/snake/ui"
)

var flip = ui.Mode{
	Rule: snake.Rule{Name: "flip", Step: stepFlip},
	Help: "your tail becomes your head",
	On:   true,
}

func stepFlip(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	if dir != snake.Action {
		return next(g, dir)
	}
	body := slices.Collect(g.Body())
	slices.Reverse(body)
	g, _ = g.PlaceSnake(snake.Straight, body...) // the cells are the snake's own
	return g, []snake.Event{flipped{}}
}

// An event's name chooses its sound: this one plays assets/flipped.wav.
type flipped struct{}

func (flipped) EventName() string { return "flipped" }
