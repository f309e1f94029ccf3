package main

import (
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/ui"
)

const turnsToHold, longestOnHill = 60, 8

var hill = ui.Ruleset{
	Name: "hill",
	Help: fmt.Sprintf("cover more of the hill than any rival for %d turns in all; the dead come back", turnsToHold),
	Options: []arena.Option{
		arena.WithRules(comeback, arena.Rule{Name: "hill", Start: raiseHill, Step: stepHill}),
		arena.WithSolo(true),
		arena.WithFood(0, 0), // The one apple is always on the hill, which draws any bot there.
	},
	Status: func(g arena.Game, i int) string {
		return comebackStatus(g, i, fmt.Sprintf("held %d/%d", g.Var(hillVar(i)), turnsToHold))
	},
}

func hillVar(i int) string { return fmt.Sprint("hill.held", i) }

// raiseHill marks a diamond of floor: the fullest that the walls allow, and of those the
// nearest to the middle of the board.
func raiseHill(g arena.Game) arena.Game {
	width, height := g.Board().Width(), g.Board().Height()
	var best []snake.Point
	nearest := 0
	for y := range height {
		for x := range width {
			cells := floorRound(g, snake.Point{X: x, Y: y})
			distance := abs(x-width/2) + abs(y-height/2)
			if len(cells) > len(best) || len(cells) == len(best) && distance < nearest {
				best, nearest = cells, distance
			}
		}
	}
	for _, at := range best {
		g = g.SetMark(at, "hill")
	}
	return g
}

func floorRound(g arena.Game, top snake.Point) (cells []snake.Point) {
	const radius = 2
	for y := -radius; y <= radius; y++ {
		for x := abs(y) - radius; x <= radius-abs(y); x++ {
			if at := top.Add(snake.Point{X: x, Y: y}); g.At(at) != snake.CellWall {
				cells = append(cells, at)
			}
		}
	}
	return cells
}

func abs(n int) int { return max(n, -n) }

func stepHill(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
	g, events := next(g, moves)
	for i := range g.Snakes() {
		g = g.Grow(i, min(longestOnHill-g.Snake(i).Len(), 0)) // No snake can fill the hill.
	}
	covered := make([]int, g.Snakes())
	var free []snake.Point
	for m := range g.Marks() {
		if m.Kind != "hill" {
			continue
		}
		if i, ok := g.SnakeAt(m.At); ok {
			covered[i]++
		} else {
			free = append(free, m.At)
		}
	}
	hasApple := slices.ContainsFunc(free, func(at snake.Point) bool { return g.At(at) == snake.CellFood })
	if !hasApple && len(free) > 0 {
		drawn, n := g.RandomInt(len(free))
		g, _ = drawn.PlaceFood(snake.Food{At: free[n]})
	}
	most := slices.Max(covered)
	king := slices.Index(covered, most)
	if most == 0 || slices.Contains(covered[king+1:], most) {
		return g, events // A hill that is shared scores for nobody.
	}
	g = g.SetVar(hillVar(king), g.Var(hillVar(king))+1)
	if g.Var(hillVar(king)) >= turnsToHold {
		g = g.Win(king)
	}
	return g, events
}
