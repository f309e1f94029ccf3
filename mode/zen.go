package mode

import "example.com/snake"

// Zen returns the rule "zen". The snake never dies: in place of a fatal move, it
// waits for a step. One that has boxed itself in waits for ever.
func Zen() snake.Rule {
	step := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		moved, events := next(g, dir)
		if moved.Cause() != "" {
			return g, nil // g is immutable, so the move is undone
		}
		return moved, events
	}
	return snake.Rule{Name: "zen", Step: step}
}
