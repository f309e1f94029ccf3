package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

var arrows = ui.Mode{
	Rule: snake.Rule{Name: "arrows", Start: func(g snake.Game) snake.Game { return paintArrows(g, 12) }, Step: stepArrows},
	Help: "arrows on the floor steer the snake",
}

// An arrow is a mark whose kind is the name of a direction. Most points paint another.
func stepArrows(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	arrow, err := snake.ParseDirection(g.MarkAt(g.Head()))
	_, open := g.Board().Next(g.Head(), arrow) // another rule may have built a wall there
	if err == nil && open {
		dir = arrow
	}
	score := g.Score()
	g, events := next(g, dir)
	if g.Score() > score {
		g = paintArrows(g, 1)
	}
	return g, events
}

// paintArrows leaves two open cells beyond each arrow, as time to react. No arrow
// points into a corridor, which may be a dead end.
func paintArrows(g snake.Game, tries int) snake.Game {
	for i := range tries {
		dir := snake.Up + snake.Direction((g.Score()+i)%4)
		drawn, at, ok := g.RandomCell()
		g = drawn
		first, firstOpen := g.Board().Next(at, dir)
		_, secondOpen := g.Board().Next(first, dir)
		right := dir%4 + 1 // the directions run clockwise, from 1 to 4
		_, rightOpen := g.Board().Next(first, right)
		_, leftOpen := g.Board().Next(first, right.Opposite())
		if ok && firstOpen && secondOpen && (leftOpen || rightOpen) && at.X != g.Head().X && at.Y != g.Head().Y {
			g = g.SetMark(at, dir.String())
		}
	}
	return g
}
