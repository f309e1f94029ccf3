package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

var sokoban = ui.Mode{
	Rule: snake.Rule{Name: "sokoban", Start: func(g snake.Game) snake.Game { return dropBox(drawGoal(g)) }, Step: stepSokoban},
	Help: "Push the box onto its goal to make an apple. A box that cannot move breaks.",
	Keys: map[string]string{"apples": "0"},
}

func stepSokoban(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	ahead, _ := g.Board().Next(g.Head(), g.Course(dir))
	if box, _ := g.FoodAt(ahead); box.Kind != "box" {
		return next(g, dir)
	}
	beyond, _ := g.Board().Next(ahead, g.Course(dir))
	g, events := next(g.Clear(ahead), dir)
	if g.MarkAt(beyond) == "goal" && g.At(beyond) == snake.CellEmpty {
		g, _ = g.SetMark(beyond, "").PlaceFood(snake.Food{At: beyond})
		return dropBox(drawGoal(g)), events
	}
	if pushed, err := g.PlaceFood(snake.Food{At: beyond, Kind: "box"}); err == nil {
		return pushed, events
	}
	return dropBox(g), events
}

func drawGoal(g snake.Game) snake.Game {
	g, at, _ := g.RandomCell()
	return g.SetMark(at, "goal")
}

func dropBox(g snake.Game) snake.Game {
	g, at, _ := g.RandomCell()
	g, _ = g.PlaceFood(snake.Food{At: at, Kind: "box"}) // a full board has no room
	return g
}
