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
	return g, []snake.Event{sound("flipped")}
}

// A sound is an event that has only a name, which chooses what to play: "flipped" is assets/flipped.wav.
type sound string

func (s sound) EventName() string { return string(s) }
