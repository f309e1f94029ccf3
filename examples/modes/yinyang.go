package main

import (
	"example.com/snake"
	"example.com/snake/ui"
)

var yinYang = ui.Mode{
	Rule: snake.Rule{Name: "yin-yang", Start: castShadow, Step: stepYinYang},
	Help: "your mirror image is deadly",
}

func stepYinYang(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	g, events := next(g, dir)
	g = castShadow(g)
	if !g.Over() && g.At(opposite(g, g.Head())) == snake.CellSnake {
		g = g.Kill("its shadow's touch")
	}
	return g, events
}

// castShadow only shows the mirror image, and leaves other marks alone.
func castShadow(g snake.Game) snake.Game {
	for m := range g.Marks() {
		if m.Kind == "shadow" && g.At(opposite(g, m.At)) != snake.CellSnake {
			g = g.SetMark(m.At, "")
		}
	}
	for p := range g.Body() {
		if at := opposite(g, p); g.MarkAt(at) == "" {
			g = g.SetMark(at, "shadow")
		}
	}
	return g
}

func opposite(g snake.Game, p snake.Point) snake.Point {
	return snake.Point{X: g.Board().Width() - 1 - p.X, Y: g.Board().Height() - 1 - p.Y}
}
