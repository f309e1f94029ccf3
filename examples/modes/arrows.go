package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

var arrows = ui.Mode{
	Rule: snake.Rule{Name: "arrows", Start: paintArrows, Step: stepArrows},
	Help: "Arrows on the floor steer the snake, and every point paints more.",
}

// An arrow is a mark whose kind is the name of a direction.
func stepArrows(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	if arrow, err := snake.ParseDirection(g.MarkAt(g.Head())); err == nil {
		dir = arrow
	}
	score := g.Score()
	g, events := next(g, dir)
	if g.Score() > score {
		g = paintArrows(g)
	}
	return g, events
}

// paintArrows leaves two open cells beyond each arrow, as time to react.
func paintArrows(g snake.Game) snake.Game {
	for dir := snake.Up; dir <= snake.Left; dir++ {
		drawn, at, ok := g.RandomCell()
		first, firstOpen := g.Board().Next(at, dir)
		_, secondOpen := g.Board().Next(first, dir)
		if g = drawn; ok && firstOpen && secondOpen && at.X != g.Head().X && at.Y != g.Head().Y {
			g = g.SetMark(at, dir.String())
		}
	}
	return g
}
