package bot

import "example.com/snake"

// A route is a planned path, which holds only while the game goes as expected.
// It compares games without their random state, so it learns nothing from that.
type route struct {
	moves    []snake.Direction // the first is the move for current
	current  snake.Game
	expected snake.Game // after that move; the zero Game if the move is the last
}

// start sets out from g along moves, and returns the first.
func (r *route) start(g snake.Game, moves []snake.Direction) snake.Direction {
	r.moves = moves
	return r.arrive(g.Reseed(0))
}

// next returns the planned move for g, if there is one.
func (r *route) next(g snake.Game) (snake.Direction, bool) {
	g = g.Reseed(0)
	switch {
	case len(r.moves) > 1 && g.Equal(r.expected):
		r.moves = r.moves[1:]
		return r.arrive(g), true
	case len(r.moves) > 0 && g.Equal(r.current):
		return r.moves[0], true
	}
	return snake.Straight, false
}

func (r *route) arrive(g snake.Game) snake.Direction {
	r.current, r.expected = g, snake.Game{}
	if len(r.moves) > 1 { // the last move is the meal, which is not stepped
		r.expected, _ = g.Step(r.moves[0])
	}
	return r.moves[0]
}
