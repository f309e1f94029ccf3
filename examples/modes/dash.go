package main

import (
	"example.com/snake"
	"example.com/snake/play"
	"example.com/snake/ui"
)

var dash = ui.Mode{
	Rule:   snake.Rule{Name: "dash", Step: stepDash},
	Action: "Dash",
	Help:   "the action key darts up to four cells ahead",
}

// stepDash makes several moves in one step. It stops short of a crash, but not of
// a mine or the like: the inner rules see each of the moves.
func stepDash(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	const reach = 4
	g, events := next(g, dir)
	for moves := 1; dir == snake.Action && moves < reach && hasRoom(g); moves++ {
		events = append(events, play.Via{Game: g}) // so that the snake slides, and does not jump
		var more []snake.Event
		g, more = next(g, snake.Straight)
		events = append(events, more...)
	}
	return g, events
}

// hasRoom reports whether the snake can move on and still have a cell in which to react.
func hasRoom(g snake.Game) bool {
	ahead, _ := g.Board().Next(g.Head(), g.Heading())
	beyond, open := g.Board().Next(ahead, g.Heading())
	return g.Safe(snake.Straight) && open && g.At(beyond) != snake.CellSnake
}
