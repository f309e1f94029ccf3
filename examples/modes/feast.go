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
		return comebackStatus(g, i, fmt.Sprintf("length %d/%d", livingLength(g, i), feastLength))
	},
}

func livingLength(g arena.Game, i int) int {
	if !g.Snake(i).Alive() {
		return 0
	}
	return g.Snake(i).Len()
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
		lengths[i] = livingLength(g, i)
	}
	most := slices.Max(lengths)
	first := slices.Index(lengths, most)
	if most >= feastLength && !slices.Contains(lengths[first+1:], most) { // A tie plays on.
		g = g.Win(first)
	}
	return g, events
}
