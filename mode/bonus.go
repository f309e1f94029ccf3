package mode

import "example.com/snake"

// Bonus returns the rule "bonus". About one apple in four brings food of the
// kind "bonus", which lasts for width+height steps. It is worth 10 points if
// eaten at once, and falls to 1 as its time runs out.
func Bonus() snake.Rule {
	const kind = "bonus"
	step := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		for _, bonus := range eaten(events, kind) {
			most := crossing(g) - 2 // it lands at least two steps away
			left := min(max(bonus.ExpiresAt-g.Steps(), 0), most)
			g = g.AddScore(1 + 9*left/most)
		}
		for range eaten(events, apple) {
			g, events = sprinkle(g, events, kind, 4, crossing(g))
		}
		return g, events
	}
	return snake.Rule{Name: kind, Step: step}
}
