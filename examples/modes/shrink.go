package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

var shrink = ui.Mode{
	Rule: snake.Rule{Name: "shrink", Step: stepShrink},
	Help: "the walls close in: get off the cracks",
}

// In each period the outermost ring of floor cracks, and then turns into wall.
func stepShrink(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	const period, warning, smallest = 90, 20, 6
	g, events := next(g, dir)
	width, height := g.Board().Width(), g.Board().Height()
	ring, time := g.Steps()/period, g.Steps()%period
	if time == period-warning && min(width, height)-2*(ring+1) >= smallest {
		for i := range width * height {
			p := snake.Point{X: i % width, Y: i / width}
			if min(p.X, p.Y, width-1-p.X, height-1-p.Y) == ring && g.At(p) != snake.CellWall {
				g = g.SetMark(p, "crack")
			}
		}
	}
	for m := range g.Marks() {
		if m.Kind == "crack" && time < period-warning {
			if walled, err := g.Clear(m.At).PlaceWall(m.At); err == nil { // or else it waits for the snake to move off
				g = walled.SetMark(m.At, "")
			}
		}
	}
	return g, events
}
