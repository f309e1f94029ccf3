package bot

import "example.com/snake"

// A route is a planned path, which holds only while the game goes as expected.
// It compares games without their random state, so it learns nothing from that.
type route struct {
	moves   []snake.Direction // the first is the move for current
	current snake.Game
}

// start sets out from g along moves, and returns the first.
func (r *route) start(g snake.Game, moves []snake.Direction) snake.Direction {
	r.moves, r.current = moves, g.Reseed(0)
	return moves[0]
}

func (r *route) next(g snake.Game) (snake.Direction, bool) {
	g = g.Reseed(0)
	if len(r.moves) > 1 { // The last move is the meal, and ends the route.
		if expected, _ := r.current.Step(r.moves[0]); g.Equal(expected) {
			r.moves, r.current = r.moves[1:], g
			return r.moves[0], true
		}
	}
	if len(r.moves) > 0 && g.Equal(r.current) {
		return r.moves[0], true
	}
	return snake.Straight, false
}
