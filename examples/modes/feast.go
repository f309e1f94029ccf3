package main

import (
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/ui"
)

const feastLength = 20

var feast = ui.Ruleset{
	Name: "feast",
	Help: fmt.Sprintf("the dead turn into apples and come back; the first to length %d wins", feastLength),
	Options: []arena.Option{
		arena.WithRules(comeback, arena.Rule{Name: "feast", Step: stepFeast}),
		arena.WithSolo(true),
		arena.WithFood(3, 15),
	},
	Status: func(g arena.Game, i int) string {
		return comebackStatus(g, i, fmt.Sprintf("%d to go", max(feastLength-g.Snake(i).Len(), 0)))
	},
}

func stepFeast(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
	g, events := next(g, moves)
	for _, e := range events {
		if died, ok := e.(arena.Died); ok {
			for at := range g.Snake(died.Snake).Body() {
				g, _ = g.PlaceFood(snake.Food{At: at}) // A cell that is taken gets none.
			}
		}
	}
	lengths := make([]int, g.Snakes())
	for i := range lengths {
		if g.Snake(i).Alive() {
			lengths[i] = g.Snake(i).Len()
		}
	}
	most := slices.Max(lengths)
	first := slices.Index(lengths, most)
	if most >= feastLength && !slices.Contains(lengths[first+1:], most) { // A tie plays on.
		g = g.Win(first)
	}
	return g, events
}
