package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

var mines = ui.Mode{
	Rule: snake.Rule{Name: "mines", Start: func(g snake.Game) snake.Game { return layMines(g, 16) }, Step: stepMines},
	Help: "the field fills with mines as you score",
}

func stepMines(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	score := g.Score()
	g, events := next(g, dir)
	if g.MarkAt(g.Head()) == "mine" {
		return g.SetMark(g.Head(), "").Kill("a mine's blast"), events
	}
	if g.Score() > score {
		g = layMines(g, 3)
	}
	return g, events
}

// layMines keeps out of the head's row and column, so no mine appears just ahead.
// A mine touches no wall or other mark, so mines never make a dead end.
func layMines(g snake.Game, tries int) snake.Game {
	for range tries {
		drawn, at, ok := g.RandomCell()
		g = drawn
		for i := range 9 {
			near := snake.Point{X: at.X + i%3 - 1, Y: at.Y + i/3 - 1}
			ok = ok && g.At(near) != snake.CellWall && g.MarkAt(near) == ""
		}
		if ok && at.X != g.Head().X && at.Y != g.Head().Y {
			g = g.SetMark(at, "mine")
		}
	}
	return g
}
