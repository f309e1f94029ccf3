package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

var arrows = ui.Mode{
	Rule: snake.Rule{Name: "arrows", Start: startArrows, Step: stepArrows},
	Help: "arrows on the floor steer the snake",
}

// arrowsRevision is a variable that the first release of this rule did not set.
// Its replays must still play as they did.
const arrowsRevision = "revision of arrows"

func startArrows(g snake.Game) snake.Game {
	return paintArrows(g.SetVar(arrowsRevision, 1), 12)
}

// An arrow is a mark whose kind is the name of a direction. Most points paint another.
func stepArrows(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	arrow, err := snake.ParseDirection(g.MarkAt(g.Head()))
	_, open := g.Board().Next(g.Head(), arrow) // another rule may have built a wall there
	if err == nil && (open || g.Var(arrowsRevision) == 0) {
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
		roomy := leftOpen || rightOpen || g.Var(arrowsRevision) == 0
		if ok && firstOpen && secondOpen && roomy && at.X != g.Head().X && at.Y != g.Head().Y {
			g = g.SetMark(at, dir.String())
		}
	}
	return g
}
