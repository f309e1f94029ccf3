package main

import (
	"slices"

	"example.com/snake"
	"example.com/snake/ui"
)

var sokoban = ui.Mode{
	Rule: snake.Rule{Name: "sokoban", Start: startSokoban, Step: stepSokoban},
	Help: "push the box onto its goal; a stuck box breaks",
	Keys: map[string]string{"apples": "0"},
}

// sokobanRevision is a variable that the first release of this rule did not set.
// Its replays must still play as they did.
const sokobanRevision = "revision of sokoban"

func startSokoban(g snake.Game) snake.Game {
	return drop(drop(g.SetVar(sokobanRevision, 1), "goal"), "box")
}

func stepSokoban(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	ahead, _ := g.Board().Next(g.Head(), g.Course(dir))
	if box, _ := g.FoodAt(ahead); box.Kind != "box" {
		g, events := next(g, dir)
		return restock(g), events
	}
	beyond, _ := g.Board().Next(ahead, g.Course(dir))
	g, events := next(g.Clear(ahead), dir)
	if ripe, err := g.PlaceFood(snake.Food{At: beyond}); err == nil && g.MarkAt(beyond) == "goal" {
		return drop(drop(ripe.SetMark(beyond, ""), "goal"), "box"), events
	} else if pushed, err := g.PlaceFood(snake.Food{At: beyond, Kind: "box"}); err == nil {
		return pushed, events
	}
	return drop(g, "box"), events
}

// restock replaces a goal or a box that another rule took.
func restock(g snake.Game) snake.Game {
	if g.Var(sokobanRevision) == 0 {
		return g
	}
	if !slices.ContainsFunc(slices.Collect(g.Marks()), func(m snake.Mark) bool { return m.Kind == "goal" }) {
		g = drop(g, "goal")
	}
	if !slices.ContainsFunc(slices.Collect(g.Food()), func(f snake.Food) bool { return f.Kind == "box" }) {
		g = drop(g, "box")
	}
	return g
}

// drop places a goal or a box, on a cell with no wall beside it if it finds one.
func drop(g snake.Game, kind string) snake.Game {
	var at snake.Point
	open := func(dir snake.Direction) bool { _, ok := g.Board().Next(at, dir); return ok }
	for range 20 {
		g, at, _ = g.RandomCell()
		if open(snake.Up) && open(snake.Right) && open(snake.Down) && open(snake.Left) {
			break
		}
	}
	if kind == "goal" {
		return g.SetMark(at, kind)
	}
	g, _ = g.PlaceFood(snake.Food{At: at, Kind: kind}) // a full board has no room
	return g
}
