// Lift has pictures for everything, and a step in two legs.
package main

import (
	"fmt"
	"testing/fstest"

	"example.com/snake"
	"example.com/snake/play"
	"example.com/snake/ui"
	"example.com/snake/ui/web"
)

// sink moves the snake, and then lowers it and the slab by one cell.
func sink(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	g, events := next(g, dir)
	var body []snake.Point
	for s := range g.Segments() {
		body = append(body, snake.Point{X: s.At.X, Y: s.At.Y + 1})
	}
	sunk, err := g.PlaceSnake(snake.Right, body...)
	if err != nil {
		return g, events
	}
	return sunk.Clear(snake.Point{X: 5}).SetMark(snake.Point{X: 5, Y: 1}, "slab"), append(events, play.Via{Game: g})
}

func square(blue int) *fstest.MapFile {
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0" fill="#%06x"/></svg>`
	return &fstest.MapFile{Data: fmt.Appendf(nil, svg, blue)}
}

func main() {
	web.Main(ui.App{
		Levels: fstest.MapFS{"1.txt": {Data: []byte("speed: 10s\nlegend: s=mark:slab\noo>..s\n......\n#....*\n")}},
		Modes:  []ui.Mode{{Rule: snake.Rule{Name: "sink", Step: sink}, On: true}},
		Assets: fstest.MapFS{
			"wall.svg": square(1), "slab.svg": square(2),
			"snake-head.svg": square(3), "snake-body.svg": square(4), "snake-tail.svg": square(5),
		},
	})
}
