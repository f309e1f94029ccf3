package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

// Crawl makes Snake a puzzle. It is the innermost rule, so it sees only the moves
// that the others have made way for.
var crawl = ui.Mode{Rule: snake.Rule{Name: "crawl", Step: stepCrawl}, On: true}

// stepCrawl refuses a move by returning the game as it was. Such a key costs no turn.
func stepCrawl(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	ahead, _ := g.Board().Next(g.Head(), dir)
	if g.Course(dir) != dir || !g.Safe(dir) || kindAt(g, ahead) != "" || g.MarkAt(ahead) == shutGate {
		return g, nil
	}
	return next(g, dir)
}

// kindAt returns the kind of the thing at p, or "" for an apple or for nothing.
// Things that move are food to the engine, so they lie on top of marks.
func kindAt(g snake.Game, p snake.Point) string {
	thing, _ := g.FoodAt(p)
	return thing.Kind
}

// shift moves the thing at from by one cell, and reports whether there was room.
func shift(g snake.Game, from snake.Point, dir snake.Direction) (snake.Game, bool) {
	to := from.Add(dir.Delta())
	if g.At(to) != snake.CellEmpty || g.MarkAt(to) == shutGate {
		return g, false
	}
	moved, err := g.PlaceFood(snake.Food{At: to, Kind: kindAt(g, from)})
	return moved.Clear(from), err == nil
}
