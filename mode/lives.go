package mode

import (
	"fmt"

	"example.com/snake"
)

const livesVar = "lives"

// LostLife is the event of a death that [Lives] undid.
type LostLife struct {
	Cause snake.Cause
	Left  int // lives, counting the one that now begins
}

// EventName returns "lost-life".
func (LostLife) EventName() string { return "lost-life" }

// String returns text like "lost a life: wall; 2 left".
func (e LostLife) String() string { return fmt.Sprintf("lost a life: %s; %d left", e.Cause, e.Left) }

// LivesLeft returns the lives left under [Lives], counting the present one. It
// is 0 after the last death, and in a game without that rule.
func LivesLeft(g snake.Game) int { return g.Var(livesVar) }

// Lives returns the rule "lives". The snake has three. After its first two
// deaths it keeps its score and length, and starts again coiled on the nearest
// cell with room on all sides, facing the longest way that is clear.
func Lives() snake.Rule {
	start := func(g snake.Game) snake.Game { return g.SetVar(livesVar, 3) }
	step := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		if g.Cause() == "" {
			return g, events
		}
		left := max(LivesLeft(g), 1) - 1
		g = g.SetVar(livesVar, left)
		if left == 0 {
			return g, events
		}
		return respawn(g), append(events, LostLife{g.Cause(), left})
	}
	return snake.Rule{Name: "lives", Start: start, Step: step}
}
