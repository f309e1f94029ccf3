package arena

import "example.com/snake"

// A node is a position in which the snakes are choosing their moves.
type node struct {
	game          *Game
	ply           int    // the turns since the root
	cost          int    // the depth that its turn uses up
	key           uint64 // for the memory
	mine, replies moveList
	moves         [MaxSnakes]snake.Direction // for the next step
}

// newNode lists the moves at a ply.
//
// To try all the rivals' moves together would triple the work with each rival, and
// would take them for a team, against which nearly everything loses. So the nearest
// does its worst, and the others make their usual moves.
func (s *search) newNode(g *Game, ply int) node {
	snakes, nearest := &s.snakes[ply], s.me
	for i := range s.count {
		if i != s.me && snakes[i].length > 0 && (nearest == s.me || s.distance(ply, i) < s.distance(ply, nearest)) {
			nearest = i
		}
	}
	n := node{game: g, ply: ply, mine: movesOf(g, s.me)}
	if nearest != s.me {
		n.replies = movesOf(g, nearest)
	}
	for i := range s.count {
		if i != s.me && i != nearest && snakes[i].length > 0 {
			n.moves[i] = s.usualMove(g, ply, i)
		}
	}
	n.key = keyWith(keyWith(uint64(snakes[s.me].head), uint64(snakes[nearest].head)<<16), uint64(g.Steps()))
	n.cost = oneIf(n.mine.count > 1) + oneIf(n.replies.count > 1)
	if s.uniform {
		n.cost = wholeTurn
	}
	return n
}

// distance returns how far a rival's head is from that of the searching snake.
func (s *search) distance(ply, rival int) int {
	return s.gap(s.snakes[ply][s.me].head, s.snakes[ply][rival].head)
}

// usualMove returns the move that snake i makes if it minds its own business. It
// likes food and room, and keeps out of hazards and dead ends.
func (s *search) usualMove(g *Game, ply, i int) snake.Direction {
	const foodWorth, exitWorth, deadEndCost = 12, 4, 30
	options := movesOf(g, i)
	if options.count == 1 {
		return options.dirs[0]
	}
	best, most := snake.Straight, -int(infinite)
	for _, dir := range options.all() {
		to := s.tiles[s.snakes[ply][i].head].next[dir-snake.Up]
		exits := 0
		for _, c := range s.tiles[to].next {
			if c != to && !s.tiles[c].deadly() && g.At(s.point(c)) != snake.CellSnake {
				exits++
			}
		}
		worth := exitWorth*exits - int(s.tiles[to].damage)
		if exits == 0 {
			worth -= deadEndCost
		}
		if g.At(s.point(to)) == snake.CellFood {
			worth += foodWorth
		}
		if worth > most {
			best, most = dir, worth
		}
	}
	return best
}
