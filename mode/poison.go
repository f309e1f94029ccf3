package mode

import "example.com/snake"

// Poison returns the rule "poison". About one apple in two brings food of the
// kind "poison", which lasts for 3*(width+height) steps. Eating it costs a
// segment. A snake of length 1 dies of it, with the cause "poison".
func Poison() snake.Rule {
	const kind = "poison"
	step := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		for range eaten(events, kind) {
			if g.Len() == 1 {
				return g.Kill(kind), events
			}
			g = g.Grow(-1)
		}
		for range eaten(events, apple) {
			g, events = sprinkle(g, events, kind, 2, 3*crossing(g))
		}
		return g, events
	}
	return snake.Rule{Name: kind, Step: step}
}
