package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

const mongoose = "mongoose" // a kind of food

var hunt = ui.Mode{Rule: snake.Rule{Name: "hunt", Step: stepHunt}}

// stepHunt gives the mongoose a step for each move of the snake's. A level gives it
// more with a line like "vars: hunt.extra=1".
func stepHunt(before snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	g, events := next(before, dir)
	if g.Head() == before.Head() { // the move was refused
		return g, events
	}
	_, applesLeft := find(g, "")
	for range 1 + g.Var("hunt.extra") {
		if at, found := find(g, mongoose); found && applesLeft {
			g = chase(g, at)
		}
	}
	return g, events
}

// chase takes a step toward the head: sideways if it can, and else up or down. The
// mongoose never steps away, so it can be lured into a corner and left there.
func chase(g snake.Game, at snake.Point) snake.Game {
	for _, dir := range []snake.Direction{snake.Left, snake.Right, snake.Up, snake.Down} {
		to := at.Add(dir.Delta())
		if to == g.Head() {
			// Food cannot share a cell with the snake, so a mark shows the pounce.
			return g.Clear(at).SetMark(to, mongoose).Kill("a bite")
		}
		if distance(to, g.Head()) > distance(at, g.Head()) {
			continue
		}
		if g, moved := shift(g, at, dir); moved {
			return g
		}
	}
	return g
}

func distance(p, q snake.Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

// find returns the cell of the first food of a kind.
func find(g snake.Game, kind string) (snake.Point, bool) {
	for f := range g.Food() {
		if f.Kind == kind {
			return f.At, true
		}
	}
	return snake.Point{}, false
}
