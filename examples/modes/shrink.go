package main

import (
	"slices"

	"example.com/snake"
	"example.com/snake/ui"
)

// shrinkSpared is a variable that the first release of this rule did not set.
// Its name keeps it from starting a new table of scores.
const shrinkSpared = "revision of shrink"

var shrink = ui.Mode{
	Rule: snake.Rule{Name: "shrink", Start: sparePortals, Step: stepShrink},
	Help: "the walls close in: get off the cracks",
}

// In each period the outermost ring of floor cracks, and then turns into wall.
func stepShrink(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	const period, warning, smallest = 90, 20, 6
	g, events := next(g, dir)
	width, height := g.Board().Width(), g.Board().Height()
	ring, time := g.Steps()/period, g.Steps()%period
	spared := g.Var(shrinkSpared) > 0 && ring+2 >= g.Var(shrinkSpared)
	if time == period-warning && min(width, height)-2*(ring+1) >= smallest && !spared {
		for i := range width * height {
			p := snake.Point{X: i % width, Y: i / width}
			if ringOf(g, p) == ring && g.At(p) != snake.CellWall {
				g = g.SetMark(p, "crack")
			}
		}
	}
	for m := range g.Marks() {
		if m.Kind == "crack" && time < period-warning {
			if walled, err := g.Clear(m.At).PlaceWall(m.At); err == nil { // or else it waits for the snake to move off
				g = walled.SetMark(m.At, "")
			}
		}
	}
	return g, events
}

// ringOf counts the cells between p and the nearest edge.
func ringOf(g snake.Game, p snake.Point) int {
	return min(p.X, p.Y, g.Board().Width()-1-p.X, g.Board().Height()-1-p.Y)
}

// sparePortals keeps the walls a cell away from the portals, if some floor can be
// reached in no other way. It notes the outermost ring that has one, counted from 1.
func sparePortals(g snake.Game) snake.Game {
	reached := map[snake.Point]bool{g.Head(): true}
	for queue := []snake.Point{g.Head()}; len(queue) > 0; queue = queue[1:] {
		for dir := snake.Up; dir <= snake.Left; dir++ {
			if p := queue[0].Add(dir.Delta()); g.At(p) != snake.CellWall && !reached[p] {
				reached[p] = true
				queue = append(queue, p)
			}
		}
	}
	var rings []int
	for p := range g.Board().Portals() {
		rings = append(rings, ringOf(g, p.A), ringOf(g, p.B))
	}
	if len(rings) == 0 || len(reached) == g.Board().OpenCells() {
		return g
	}
	return g.SetVar(shrinkSpared, slices.Min(rings)+1)
}
