package mode

import (
	"slices"

	"example.com/snake"
)

// Twin returns the rule "twin". At each apple the head and the tail swap. The
// new head faces away from the body, or to one side if that would be fatal.
// A swap takes time in proportion to the cells that the snake covers.
func Twin() snake.Rule {
	step := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		for range eaten(events, apple) {
			if !g.Over() { // PlaceSnake would undo a death
				g = swapEnds(g)
			}
		}
		return g, events
	}
	return snake.Rule{Name: "twin", Step: step}
}

func swapEnds(g snake.Game) snake.Game {
	var body []snake.Point
	for s := range g.Segments() {
		body = append(body, s.At)
	}
	slices.Reverse(body)

	// Neither edit can fail: the snake already lies on these cells.
	swapped, _ := g.PlaceSnake(snake.Straight, body...)
	swapped = swapped.Grow(g.Coiled())
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if !swapped.Safe(snake.Straight) && swapped.Safe(dir) {
			turned, _ := g.PlaceSnake(dir, body...)
			return turned.Grow(g.Coiled())
		}
	}
	return swapped
}
