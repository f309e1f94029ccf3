package arena

import "example.com/snake"

// A search looks ahead for one snake.
//
// The snakes move at once, but alpha-beta needs players that take turns. So the
// search pretends that its own snake moves first, and that the rivals then reply,
// knowing that move. In a duel, whatever is safe then is really safe.
type search struct {
	me       int
	timer    timer
	judge    judge
	memory   memory
	stepCost int  // the work of a turn, for the timer
	farthest int  // the ply at which every line ends
	uniform  bool // searches all lines alike, so that a test can compare it with minimax
}

// Depth is counted in half turns. A turn costs one for each side that has a choice,
// so a chase along a wall is followed further than a stroll in the open.
const (
	wholeTurn = 2
	maxPly    = maxDepth
)

// A node is a position in which the snakes are choosing their moves.
type node struct {
	game    *Game
	ply     int                        // the turns since the root
	cost    int                        // the depth that its turn uses up
	key     uint64                     // for the memory
	usual   [MaxSnakes]snake.Direction // what each rival does unless a reply says otherwise
	replies moveList
}

// begin prepares to search g, and reports whether there was time to.
func (s *search) begin(g *Game, me int) bool {
	s.me = me
	clear(s.memory.merit[:])
	ready := s.judge.begin(g, me, &s.timer)
	s.stepCost = len(s.judge.tiles)
	if s.judge.unknownRules {
		s.stepCost = workBetweenReadings // A rule may take any time.
	}
	return ready
}

// bestMove searches g so many turns ahead. If time runs out, the move is the best
// as far as the search went, or Straight if it found nothing out.
func (s *search) bestMove(g *Game, turns int) (snake.Direction, score) {
	return s.choose(g, 0, s.depthFor(turns), -infinite, infinite)
}

// depthFor starts a search of so many turns, in which forced lines go about twice
// as far at most, and returns its depth.
func (s *search) depthFor(turns int) int {
	s.farthest = min(2*turns+2, maxPly)
	return turns * wholeTurn
}

// value returns the score of g, at a depth. The caller has no use for a score
// below alpha or above beta, so there it need only be a bound.
func (s *search) value(g *Game, ply, depth int, alpha, beta score) score {
	if !s.timer.spend(s.stepCost) {
		return 0 // Nobody will use it.
	}
	s.judge.follow(g, ply)
	if s.judge.snakes[ply][s.me].length == 0 || g.Over() {
		return ending(g, s.me, ply)
	}
	if depth <= 0 || ply >= s.farthest {
		return s.judge.score(g, ply)
	}
	if depth <= 3*wholeTurn && beta > -decided && !s.uniform {
		// A few turns seldom change a score by much. If it is far outside the range
		// that matters, they are not worth searching.
		const swingPerTurn = 150
		guess, swing := s.judge.score(g, ply), score(swingPerTurn*wholeTurns(depth))
		if guess-swing >= beta || guess+swing <= alpha {
			return guess
		}
	}
	_, value := s.choose(g, ply, depth, alpha, beta)
	return value
}

func wholeTurns(depth int) int { return (depth + wholeTurn - 1) / wholeTurn }

// choose is one half of alpha-beta: the searching snake takes its highest score.
func (s *search) choose(g *Game, ply, depth int, alpha, beta score) (snake.Direction, score) {
	n := node{game: g, ply: ply}
	s.cast(&n, depth)
	var mine moveList
	mine.addMoves(g, s.me)
	if s.uniform {
		n.cost = wholeTurn
	} else {
		n.cost = oneIf(mine.count > 1) + oneIf(n.replies.count > 1)
	}

	best, value := move{}, -infinite
	for i, m := range s.sort(&n, &mine, n.key) {
		low := max(alpha, value)
		v := low + 1
		if glance := s.glance(&n, i, depth, low); glance < depth {
			v = s.reply(&n, m.dir, glance, low, low+1)
		}
		if v > low {
			v = s.reply(&n, m.dir, depth, low, beta)
		}
		if s.timer.expired {
			if i > 0 && value < -decided {
				best = m // The moves before it lose, and it may not.
			}
			return best.dir, value
		}
		if v > value {
			best, value = m, v
		}
		if value >= beta {
			break // The rivals have a better choice earlier on, and will never come here.
		}
	}
	if value > alpha && mine.count > 1 {
		s.learn(&n, best, n.key, depth)
	}
	return best.dir, value
}

// reply is the other half: the rivals answer dir with the lowest score.
func (s *search) reply(n *node, dir snake.Direction, depth int, alpha, beta score) score {
	replies, key := n.replies, keyWith(n.key, uint64(dir))
	best, value := move{}, infinite
	for i, m := range s.sort(n, &replies, key) {
		high := min(beta, value)
		v := high - 1
		if glance := s.glance(n, i, depth, -high); glance < depth {
			v = s.play(n, dir, m, glance, high-1, high)
		}
		if v < high {
			v = s.play(n, dir, m, depth, alpha, high)
		}
		if s.timer.expired {
			return value
		}
		if v < value {
			best, value = m, v
		}
		if value <= alpha {
			break
		}
	}
	if value < beta && replies.count > 1 {
		s.learn(n, best, key, depth)
	}
	return value
}

// glance returns the depth for a first look at the i-th move of a side that is
// already sure of a score. The best move usually comes first, so the others get a
// shallow search, and a full one only if that says that they may be better.
func (s *search) glance(n *node, i, depth int, sure score) int {
	if i == 0 || n.ply == 0 || depth < 4*wholeTurn || sure < -decided || s.uniform {
		return depth
	}
	return depth - 2*wholeTurn
}

// play makes a turn, and returns the score of the position that it leads to.
func (s *search) play(n *node, dir snake.Direction, reply move, depth int, alpha, beta score) score {
	moves := n.usual
	moves[reply.snake] = reply.dir
	moves[s.me] = dir
	next, _ := n.game.Step(moves[:]...)
	return s.value(&next, n.ply+1, depth-n.cost, alpha, beta)
}
