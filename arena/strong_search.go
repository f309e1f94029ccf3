package arena

import "example.com/snake"

// A search looks ahead for one snake.
//
// The snakes move at once, but alpha-beta needs players that take turns. So the
// search pretends that its own snake moves first, and that a rival then replies,
// knowing that move. In a duel, whatever is safe then is really safe.
type search struct {
	judge
	memory
	timer    timer
	guesses  []guess
	stepCost int  // the work of a turn, for the timer
	farthest int  // the ply at which every line ends
	uniform  bool // searches all lines alike, so that a test can compare it with minimax
}

// Depth is counted in half turns. A turn costs one for each side that has a choice,
// so a chase along a wall is followed further than a stroll in the open.
const wholeTurn = 2

// begin prepares to search g, and reports whether there was time to.
func (s *search) begin(g *Game, me int) bool {
	clear(s.merit[:])
	ready := s.judge.begin(g, me, &s.timer)
	s.stepCost = len(s.tiles)
	if s.unknownRules {
		s.stepCost = workBetweenReadings // A rule may take any time.
	}
	return ready
}

// depthFor starts a search of so many turns, in which forced lines go about twice
// as far at most, and returns its depth.
func (s *search) depthFor(turns int) int {
	s.farthest = min(2*turns+2, maxDepth)
	return turns * wholeTurn
}

// play makes a turn, and returns the score of the position that it leads to, at a
// depth. The caller has no use for a score below alpha or above beta, so there it
// need only be a bound.
func (s *search) play(n *node, depth int, alpha, beta score) score {
	if s.timer.expired {
		return 0 // Nobody will use it.
	}
	g, _ := n.game.Step(n.moves[:]...)
	ply, depth := n.ply+1, depth-n.cost
	s.timer.spend(s.stepCost)
	s.follow(&g, ply)
	if s.snakes[ply][s.me].length == 0 || g.Over() {
		return ending(&g, s.me, ply)
	}
	if depth <= 0 || ply >= s.farthest {
		return s.score(&g, ply)
	}
	if depth <= 3*wholeTurn && beta > -decided && (alpha > -infinite || beta < infinite) && !s.uniform {
		// A few turns seldom change a score by much. If it is far outside the range
		// that matters, they are not worth searching.
		const swingPerTurn = 150
		now, swing := s.score(&g, ply), score(swingPerTurn*((depth+1)/wholeTurn))
		if now-swing >= beta || now+swing <= alpha {
			return now
		}
	}
	next := s.newNode(&g, ply)
	return s.choose(&next, &next.mine, next.key, depth, alpha, beta)
}

// choose is alpha-beta: one side takes the move with its highest score. Here the
// scores are that side's own, so the rival's are negated.
func (s *search) choose(n *node, side *moveList, key uint64, depth int, alpha, beta score) score {
	best, value := snake.Straight, -infinite
	for i, dir := range s.sort(n, side, key) {
		low := max(alpha, value)
		// The best move usually comes first. So the others get a shallow search, and a
		// full one only if that says that they may be better.
		glances := i > 0 && n.ply > 0 && depth >= 4*wholeTurn && low >= -decided && !s.uniform
		v := low + 1
		if glances {
			v = s.after(n, side, dir, depth-2*wholeTurn, low, low+1)
		}
		if v > low {
			v = s.after(n, side, dir, depth, low, beta)
		}
		if v > value {
			best, value = dir, v
		}
		if value >= beta {
			break // The other side has a better choice earlier on, and will never come here.
		}
	}
	if value > alpha && side.count > 1 && !s.timer.expired {
		s.learn(n, side, best, key, depth)
	}
	return value
}

// after returns the score of a move for its side. The searching snake's move gets
// a reply, and the reply completes the turn.
func (s *search) after(n *node, side *moveList, dir snake.Direction, depth int, alpha, beta score) score {
	n.moves[side.snake] = dir
	switch {
	case side == &n.replies:
		return -s.play(n, depth, -beta, -alpha)
	case n.replies.count == 0:
		return s.play(n, depth, alpha, beta) // No rival is left.
	}
	return -s.choose(n, &n.replies, keyWith(n.key, uint64(dir)), depth, -beta, -alpha)
}
