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
		if g = g.SetVar(livesVar, left); left == 0 {
			return g, events
		}
		return respawn(g), append(events, LostLife{g.Cause(), left})
	}
	return snake.Rule{Name: "lives", Start: start, Step: step}
}

// respawn searches outward from the head, so that it never crosses a wall, for
// a cell that is roomy enough or else the roomiest.
func respawn(g snake.Game) snake.Game {
	const roomy, maxCells = 4, 4096
	length, best := g.Len(), g.Head()
	g, _ = g.PlaceSnake(snake.Straight, best) // takes the old body out of the way
	heading, bestRoom := outlook(g, best)
	seen := map[snake.Point]bool{best: true}
	for queue := []snake.Point{best}; len(queue) > 0 && bestRoom < roomy && len(seen) < maxCells; queue = queue[1:] {
		if dir, room := outlook(g, queue[0]); room > bestRoom && g.At(queue[0]) == snake.CellEmpty {
			best, heading, bestRoom = queue[0], dir, room
		}
		for dir := snake.Up; dir <= snake.Left; dir++ {
			if p, open := g.Board().Next(queue[0], dir); open && !seen[p] {
				seen[p], queue = true, append(queue, p)
			}
		}
	}
	g, _ = g.PlaceSnake(heading, best)
	return g.Grow(length - 1)
}

// outlook returns the direction from p with the longest run of empty cells,
// and the length of the shortest run. Food ends a run, but beats a wall.
func outlook(g snake.Game, p snake.Point) (longest snake.Direction, room int) {
	const far = 16
	most, room := -2, far
	for dir := snake.Up; dir <= snake.Left; dir++ {
		run := 0
		at, open := g.Board().Next(p, dir)
		for ; open && run < far && g.At(at) != snake.CellFood; run++ {
			at, open = g.Board().Next(at, dir)
		}
		if run == 0 && !open {
			run = -1
		}
		if run > most {
			longest, most = dir, run
		}
		room = min(room, run)
	}
	return longest, room
}
