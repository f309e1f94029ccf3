package main

import (
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/ui"
)

const feastLength, turnsAway = 20, 8

var feast = ui.Ruleset{
	Name: "feast",
	Help: fmt.Sprintf("the dead turn into apples and come back; the first to length %d wins", feastLength),
	Options: []arena.Option{
		arena.WithRules(arena.Rule{Name: "feast", Start: buildNests, Step: stepFeast}),
		arena.WithSolo(true), // The last one alive has not won yet.
		arena.WithFood(3, 15),
	},
}

func feastVar(what string, i int) string { return fmt.Sprint("feast.", what, i) }

func buildNests(g arena.Game) arena.Game {
	for i := range g.Snakes() {
		at := g.Snake(i).Head()
		g = g.SetMark(at, "nest").SetVar(feastVar("x", i), at.X).SetVar(feastVar("y", i), at.Y)
	}
	return g
}

func stepFeast(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
	g, events := next(g, moves)
	for _, e := range events {
		if died, ok := e.(arena.Died); ok {
			for at := range g.Snake(died.Snake).Body() {
				g, _ = g.PlaceFood(snake.Food{At: at}) // A cell that is taken gets none.
			}
			g = g.SetVar(feastVar("back", died.Snake), g.Steps()+turnsAway)
		}
	}
	allDead, lengths := g.Over(), make([]int, g.Snakes())
	for i := range lengths {
		if g.Snake(i).Alive() {
			lengths[i] = g.Snake(i).Len()
		} else if allDead || g.Steps() >= g.Var(feastVar("back", i)) {
			g = hatch(g, i)
		}
	}
	if most := slices.Max(lengths); most >= feastLength {
		first := slices.Index(lengths, most)
		if !slices.Contains(lengths[first+1:], most) { // A tie plays on.
			g = g.Win(first)
		}
	}
	return g, events
}

// hatch starts a snake out of its nest along the longest clear run, so that a person
// has time to steer. While the nest is covered, the snake waits.
func hatch(g arena.Game, i int) arena.Game {
	nest := snake.Point{X: g.Var(feastVar("x", i)), Y: g.Var(feastVar("y", i))}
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
