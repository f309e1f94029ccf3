package mode

import (
	"slices"

	"example.com/snake"
)

// Zen returns the rule "zen". The snake never dies. Instead of a fatal move it
// waits where it is, facing the danger, until it is turned another way.
func Zen() snake.Rule {
	step := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		moved, events := next(g, dir)
		if moved.Cause() == "" {
			return moved, events
		}
		// g is immutable, so undoing the move is a matter of returning g.
		if moved.Heading() != g.Heading() {
			g, _ = g.PlaceSnake(moved.Heading(), slices.Collect(g.Body())...)
		}
		return g, nil
	}
	return snake.Rule{Name: "zen", Step: step}
}
