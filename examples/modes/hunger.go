package main

import (
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/ui"
)

var hunger = ui.Mode{
	Rule: snake.Rule{Name: "hunger", Step: stepHunger},
	Help: "eat in time, or starve",
}

func stepHunger(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	score := g.Score()
	g, events := next(g, dir)
	// A dead snake counts as fed, in case an outer rule such as lives revives it.
	if g.Score() > score || g.Cause() != "" {
		return g.SetVar("hunger.fed", g.Steps()), events
	}
	if stepsLeft(g) == bellyful(g) { // the count has run out, and come round again
		g = g.Kill("hunger")
	}
	return g, events
}

// bellyful is the steps that a meal lasts: enough to cross the board.
func bellyful(g snake.Game) int { return g.Board().Width() + g.Board().Height() }

func stepsLeft(g snake.Game) int { return bellyful(g) - (g.Steps()-g.Var("hunger.fed"))%bellyful(g) }

func hungerStatus(g snake.Game) string {
	if !slices.Contains(g.Rules(), "hunger") || g.Over() {
		return ""
	}
	return fmt.Sprintf("Belly %d", stepsLeft(g))
}
