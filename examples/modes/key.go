package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

var key = ui.Mode{
	Rule: snake.Rule{Name: "key", Start: turnKey, Step: stepKey},
	Help: "the key unlocks the apple, but not for long",
	Keys: map[string]string{"apples": "0"},
}

func stepKey(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	g, events := next(g, dir)
	return turnKey(g), events
}

// turnKey needs no memory, since the board shows how far the player has got.
func turnKey(g snake.Game) snake.Game {
	for f := range g.Food() {
		if f.Kind == "key" || f.Kind == "" {
			return g
		}
	}
	for m := range g.Marks() {
		if m.Kind == "lock" {
			apple := snake.Food{At: m.At, ExpiresAt: g.Steps() + g.Board().Width() + g.Board().Height()}
			if open, err := g.PlaceFood(apple); err == nil { // or else it waits for the snake to move off
				g = open.SetMark(m.At, "")
			}
			return g
		}
	}
	g, lock, _ := g.RandomCell()
	if dealt, at, ok := g.SetMark(lock, "lock").RandomCell(); ok {
		g, _ = dealt.PlaceFood(snake.Food{At: at, Kind: "key"})
	}
	return g
}
