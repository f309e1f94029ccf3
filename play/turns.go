package play

import (
	"cmp"

	"example.com/snake"
)

// maxTurns allows a U-turn and one more. A longer queue feels like lag.
const maxTurns = 3

// turns are the player's directions that wait for a step.
type turns []snake.Direction

func (t *turns) add(g snake.Game, dir snake.Direction) {
	wanted := changesCourse(g, dir)
	if n := len(*t); n > 0 {
		last := cmp.Or((*t)[n-1], g.Heading())
		wanted = n < maxTurns && dir != last && (dir != last.Opposite() || g.Len() == 1)
	}
	if wanted {
		*t = append(*t, dir)
	}
}

// take returns the next move. It checks each turn again, since a rule may have
// changed the snake while the turn waited.
func (t *turns) take(g snake.Game) snake.Direction {
	for len(*t) > 0 {
		dir := (*t)[0]
		if *t = (*t)[1:]; dir == snake.Straight || changesCourse(g, dir) {
			return dir
		}
	}
	return snake.Straight
}

// changesCourse reports whether dir is neither a repeat nor a reversal.
func changesCourse(g snake.Game, dir snake.Direction) bool {
	for head := range g.Segments() {
		return dir != head.Front && dir != head.Back
	}
	return false
}

// relocated reports whether a rule put the head somewhere that no move leads.
func relocated(before, after snake.Game) bool {
	ahead, _ := before.Board().Next(before.Head(), after.Heading())
	reversed := after.Heading() != before.Heading() && !changesCourse(before, after.Heading())
	return reversed || after.Head() != ahead && after.Head() != before.Head()
}
