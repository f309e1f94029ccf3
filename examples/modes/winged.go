package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

var winged = ui.Mode{
	Rule: snake.Rule{Name: "winged", Step: stepWinged},
	Help: "the apples fly, at half the snake's speed",
}

// All apples fly with one wind, which changes when any of them is blocked.
func stepWinged(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	g, events := next(g, dir)
	if g.Steps()%2 == 1 {
		return g, events
	}
	wind := snake.Up + snake.Direction(g.Var("winged.wind"))
	for apple := range g.Food() { // the food of the game as it was before this loop
		if apple.Kind != "" {
			continue
		}
		from := apple.At
		apple.At, _ = g.Board().Next(from, wind)
		if flown, err := g.Clear(from).PlaceFood(apple); err == nil && g.MarkAt(apple.At) == "" {
			g = flown
		} else {
			drawn, turns := g.RandomInt(4)
			g = drawn.SetVar("winged.wind", turns)
		}
	}
	return g, events
}
