package mode

import (
	"slices"

	"example.com/snake"
)

// Twin returns the rule "twin". At each apple the head and the tail swap. The
// new head faces away from the body, or to one side if that would be fatal.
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
	body := slices.Collect(g.Body())[:g.Len()-g.Coiled()]
	slices.Reverse(body)
	body = append(body, slices.Repeat([]snake.Point{g.Head()}, g.Coiled())...)

	// Neither edit can fail: the snake already lies on these cells.
	g, _ = g.PlaceSnake(snake.Straight, body...)
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if !g.Safe(snake.Straight) && g.Safe(dir) {
			g, _ = g.PlaceSnake(dir, body...)
		}
	}
	return g
}
