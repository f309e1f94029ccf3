package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

var mines = ui.Mode{
	Rule: snake.Rule{Name: "mines", Start: layMines, Step: stepMines},
	Help: "Every point lays more mines.",
}

func stepMines(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	score := g.Score()
	g, events := next(g, dir)
	if g.MarkAt(g.Head()) == "mine" {
		return g.SetMark(g.Head(), "").Kill("mine"), events
	}
	if g.Score() > score {
		g = layMines(g)
	}
	return g, events
}

// layMines keeps out of the head's row and column, so no mine appears just ahead.
func layMines(g snake.Game) snake.Game {
	for range 3 {
		drawn, at, ok := g.RandomCell()
		if g = drawn; ok && at.X != g.Head().X && at.Y != g.Head().Y {
			g = g.SetMark(at, "mine")
		}
	}
	return g
}
