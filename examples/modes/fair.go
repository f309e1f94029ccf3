package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

var fair = ui.Mode{
	Rule: snake.Rule{Name: "fair", Start: markDeadEnds},
	Help: "no apple falls in a dead end",
}

// New apples avoid marks, so it is enough to mark the dead ends at the start.
func markDeadEnds(g snake.Game) snake.Game {
	for i := range g.Board().Width() * g.Board().Height() {
		g = fillIn(g, snake.Point{X: i % g.Board().Width(), Y: i / g.Board().Width()})
	}
	for apple := range g.Food() { // the first apples fell before the marks were made
		if drawn, at, ok := g.RandomCell(); ok && apple.Kind == "" && g.MarkAt(apple.At) == "dead-end" {
			g, _ = drawn.Clear(apple.At).PlaceFood(snake.Food{At: at})
		}
	}
	return g
}

// fillIn marks p if it has only one way out, and then works back along that way.
func fillIn(g snake.Game, p snake.Point) snake.Game {
	var exits []snake.Point
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if to, open := g.Board().Next(p, dir); open && g.MarkAt(to) != "dead-end" {
			exits = append(exits, to)
		}
	}
	if len(exits) != 1 || g.At(p) == snake.CellWall || g.MarkAt(p) == "dead-end" {
		return g
	}
	return fillIn(g.SetMark(p, "dead-end"), exits[0])
}
