package main

import (
	"context"
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/ui"
)

var laser = ui.Ruleset{
	Name:    "laser",
	Help:    "outlive the rest; a shot costs a segment, cuts a rival, and kills one of length 2",
	Options: []arena.Option{arena.WithRules(arena.Rule{Name: "laser", Step: stepLaser}), arena.WithFood(3, 15)},
	Action:  "Fire",
	Status: func(g arena.Game, i int) string {
		if !g.Snake(i).Alive() {
			return ""
		}
		return fmt.Sprint("shots: ", max(g.Snake(i).Len()-lengthToFire+1, 0))
	},
}

const laserRange, stubLength, lengthToFire = 6, 2, 4

func stepLaser(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
	for m := range g.Marks() {
		if m.Kind == "beam" {
			g = g.SetMark(m.At, "")
		}
	}
	g, events := next(g, moves)
	aimed := g // All fire at once, so a snake that is shot still shoots.
	for i, move := range moves {
		if s := aimed.Snake(i); move == snake.Action && s.Alive() && s.Len() >= lengthToFire {
			g = fire(g.Grow(i, -1), s.Head(), s.Heading())
		}
	}
	return g, events
}

// fire sends a beam as far as the first wall or snake.
func fire(g arena.Game, at snake.Point, dir snake.Direction) arena.Game {
	for range laserRange {
		at, _ = g.Board().Next(at, dir)
		if g.At(at) == snake.CellWall {
			break
		}
		if g.MarkAt(at) == "" {
			g = g.SetMark(at, "beam")
		}
		if i, hit := g.SnakeAt(at); hit {
			return cut(g, i, at)
		}
	}
	return g
}

// cut turns a snake into apples from one cell to its tail, but leaves it a stub.
func cut(g arena.Game, i int, at snake.Point) arena.Game {
	body := slices.Collect(g.Snake(i).Body())
	if len(body) <= stubLength {
		return g.Kill(i, "a laser shot")
	}
	kept := max(slices.Index(body, at), stubLength)
	g = g.Grow(i, kept-len(body))
	for _, p := range body[kept:] {
		g, _ = g.PlaceFood(snake.Food{At: p})
	}
	return g
}

// gunner is a bot that fires, which the stock ones never do. It is Easy until a shot
// would cost its rivals more than itself.
var gunner = ui.Player{Name: "gunner", New: func() arena.Bot { return arena.BotFunc(moveGunner) }}

func moveGunner(ctx context.Context, g arena.Game, me int) snake.Direction {
	moves := make([]snake.Direction, g.Snakes())
	holding, _ := g.Step(moves...)
	moves[me] = snake.Action
	firing, _ := g.Step(moves...)
	if firing.Snake(me).Alive() && lead(firing, me) > lead(holding, me) {
		return snake.Action
	}
	return arena.Easy{}.Move(ctx, g, me)
}

// lead returns how much longer a snake is than its living rivals together.
func lead(g arena.Game, me int) int {
	segments := g.Snake(me).Len()
	for i := range g.Snakes() {
		if i != me && g.Snake(i).Alive() {
			segments -= g.Snake(i).Len()
		}
	}
	return segments
}
