package main

import (
	"fmt"

	"example.com/snake"
	"example.com/snake/arena"
)

// comeback revives the dead where they started. Feast and hill put it round their own
// rules, and add WithSolo, so that the last snake alive has not won yet.
var comeback = arena.Rule{Name: "comeback", Start: buildNests, Step: stepComeback}

const turnsAway = 8

func comebackVar(what string, i int) string { return fmt.Sprint("comeback.", what, i) }

func buildNests(g arena.Game) arena.Game {
	for i := range g.Snakes() {
		at := g.Snake(i).Head()
		g = g.SetMark(at, "nest").SetVar(comebackVar("x", i), at.X).SetVar(comebackVar("y", i), at.Y)
	}
	return g
}

func stepComeback(before arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
	g, events := next(before, moves)
	_, won := g.Winner()
	allDead := g.Over() && !won // Nobody can wait then, or the game would end.
	for i := range g.Snakes() {
		if g.Snake(i).Alive() {
			continue
		}
		if before.Snake(i).Alive() {
			g = g.SetVar(comebackVar("turn", i), g.Steps()+turnsAway)
		}
		if allDead || g.Steps() >= g.Var(comebackVar("turn", i)) {
			g = hatch(g, i)
		}
	}
	return g, events
}

// hatch starts a snake out of its nest along the longest clear run, so that a person
// has time to steer. While the nest is covered, the snake waits.
func hatch(g arena.Game, i int) arena.Game {
	nest := snake.Point{X: g.Var(comebackVar("x", i)), Y: g.Var(comebackVar("y", i))}
	best, longest := snake.Up, 0
	for dir := snake.Up; dir <= snake.Left; dir++ {
		run := 0
		for at, open := g.Board().Next(nest, dir); open && run < 10 && g.At(at) != snake.CellSnake; run++ {
			at, open = g.Board().Next(at, dir)
		}
		if run > longest {
			best, longest = dir, run
		}
	}
	head, _ := g.Board().Next(nest, best)
	g, _ = g.PlaceSnake(i, head, nest, nest)
	return g
}

// comebackStatus returns status, with the wait of a snake that is dead.
func comebackStatus(g arena.Game, i int, status string) string {
	if g.Snake(i).Alive() || g.Over() {
		return status
	}
	return fmt.Sprintf("%s, back in %d", status, max(g.Var(comebackVar("turn", i))-g.Steps(), 1))
}
