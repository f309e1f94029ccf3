package main

import (
	"fmt"

	"example.com/snake"
	"example.com/snake/ui"
)

var portal = ui.Mode{
	Rule: snake.Rule{Name: "portal", Start: startPortal, Step: stepPortal},
	Help: "eat one apple, and come out by the other",
	Keys: map[string]string{"apples": "2"},
}

// portalRevision is a variable that the first release of this rule did not set.
// Its replays must still play as they did.
const portalRevision = "revision of portal"

func startPortal(g snake.Game) snake.Game { return g.SetVar(portalRevision, 1) }

// stepPortal turns the apple ahead and its twin into a portal, just before the move.
// If they are too near for that, or the exit is no place to be, it is an ordinary meal.
func stepPortal(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	for p := range g.Board().Portals() {
		// A variable tells our portals from the level's. None can close on the snake.
		name := fmt.Sprint("portal.", p)
		if closed, err := g.RemovePortal(p.A); err == nil && g.Var(name) == 1 {
			g = closed.SetVar(name, 0)
		}
	}
	ahead, _ := g.Board().Next(g.Head(), g.Course(dir))
	if apple, ok := g.FoodAt(ahead); ok && apple.Kind == "" {
		for twin := range g.Food() {
			p := snake.Portal{A: apple.At, B: twin.At}
			open, err := g.Clear(p.A).Clear(p.B).PlacePortal(p)
			if err == nil && twin.Kind == "" && canTurnAfter(open, g.Course(dir)) {
				g, events := next(open.SetVar(fmt.Sprint("portal.", p), 1).AddScore(1).Grow(g.Growth()), dir)
				return g, append(events, snake.Ate{Food: apple})
			}
		}
	}
	return next(g, dir)
}

// canTurnAfter reports whether a move is safe, and ends with no wall on at least one
// side. A corridor may be a dead end, and the player cannot see it coming.
func canTurnAfter(g snake.Game, dir snake.Direction) bool {
	exit, _ := g.Board().Next(g.Head(), dir)
	right := dir%4 + 1 // the directions run clockwise, from 1 to 4
	_, rightOpen := g.Board().Next(exit, right)
	_, leftOpen := g.Board().Next(exit, right.Opposite())
	return g.Safe(dir) && (leftOpen || rightOpen || g.Var(portalRevision) == 0)
}
