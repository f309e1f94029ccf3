package main

import (
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/ui"
)

var powerUps = ui.Ruleset{
	Name:    "power-ups",
	Help:    "a shield dodges one crash, and medusa turns rivals' tails to stone; outlive the rest",
	Options: []arena.Option{arena.WithRules(arena.Rule{Name: "power-ups", Step: stepPowerUps}), arena.WithFood(3, 15)},
	Status: func(g arena.Game, i int) string {
		if g.Var(shieldVar(i)) == 0 {
			return ""
		}
		return "shielded"
	},
}

const turnsBetweenGifts, giftLife = 12, 40

func shieldVar(i int) string { return fmt.Sprint("power-ups.shield", i) }

func stepPowerUps(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
	g, events := moveWithShields(g, moves, next)
	for _, e := range events {
		switch ate, _ := e.(arena.Ate); ate.Food.Kind {
		case "shield":
			g = g.SetVar(shieldVar(ate.Snake), 1)
		case "medusa":
			g = petrifyRivals(g, ate.Snake)
		}
	}
	if g.Steps()%turnsBetweenGifts == 0 {
		drawn, at, _ := g.RandomCell()
		drawn, kind := drawn.RandomInt(2)
		gift := snake.Food{At: at, Kind: []string{"shield", "medusa"}[kind], ExpiresAt: g.Steps() + giftLife}
		g, _ = drawn.PlaceFood(gift)
	}
	return g, events
}

// Dodged is an event. A front-end shows its text.
type Dodged struct{ Snake int }

func (Dodged) EventName() string { return "dodged" }
func (Dodged) String() string    { return "A shield dodged a crash!" }

// moveWithShields plays the turn again, with another move, for a shielded snake that
// died in it. Games are values, so trying a move costs nothing to undo.
func moveWithShields(before arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
	g, events := next(before, moves)
	var dodges []snake.Event
	for i := range before.Snakes() {
		if before.Var(shieldVar(i)) == 0 || g.Snake(i).Alive() {
			continue
		}
		before = before.SetVar(shieldVar(i), 0)
		for dir := snake.Up; dir <= snake.Left && !g.Snake(i).Alive(); dir++ {
			if before.Survives(i, dir) {
				moves[i] = dir
			}
			g, events = next(before, moves)
		}
		if g.Snake(i).Alive() {
			dodges = append(dodges, Dodged{i})
		}
	}
	return g, append(events, dodges...)
}

// petrifyRivals turns the last third of every other snake into walls.
func petrifyRivals(g arena.Game, eater int) arena.Game {
	for i := range g.Snakes() {
		if s := g.Snake(i); i != eater && s.Alive() {
			lost := s.Len() / 3
			g = g.Grow(i, -lost)
			for _, at := range slices.Collect(s.Body())[s.Len()-lost:] {
				g, _ = g.PlaceWall(at)
			}
		}
	}
	return g
}
