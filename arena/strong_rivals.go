package arena

import (
	"math"

	"example.com/snake"
)

// cast lists the rivals' replies at a node.
//
// To try all their moves together would triple the work with each rival, and would
// take them for a team, against which nearly everything loses. So in each reply one
// rival does its worst, and the others make their usual moves. That one is the
// nearest, or any that is close enough to matter within the depth.
func (s *search) cast(n *node, depth int) {
	const reach = 6 // cells
	snakes := s.judge.snakes[n.ply][:s.judge.count]
	head, nearest := snakes[s.me].head, s.nearest(n)
	n.key = keyWith(keyWith(uint64(head), uint64(snakes[nearest].head)<<16), uint64(n.game.Steps()))
	if nearest == s.me {
		n.replies.add(move{snake: uint8(s.me)})
		return
	}

	n.replies.addMoves(n.game, nearest)
	own := n.replies.count
	for i := range snakes {
		if i == s.me || i == nearest || snakes[i].length == 0 {
			continue
		}
		var list moveList
		list.addMoves(n.game, i)
		n.usual[i] = s.usualMove(n, list.all())
		if s.judge.gap(head, snakes[i].head) > min(2*wholeTurns(depth), reach) {
			continue
		}
		for _, m := range list.all() {
			if m.dir != n.usual[i] {
				n.replies.add(m)
			}
		}
	}
	if n.replies.count > own {
		n.usual[nearest] = s.usualMove(n, n.replies.moves[:own])
	}
}

// nearest returns the nearest living rival, or the searching snake if there is none.
func (s *search) nearest(n *node) int {
	snakes := s.judge.snakes[n.ply][:s.judge.count]
	nearest, least := s.me, math.MaxInt
	for i := range snakes {
		if i == s.me || snakes[i].length == 0 {
			continue
		}
		if gap := s.judge.gap(snakes[s.me].head, snakes[i].head); gap < least {
			nearest, least = i, gap
		}
	}
	return nearest
}

// usualMove guesses which of its moves a snake makes if it minds its own business.
// It likes food and room, and keeps out of hazards and dead ends.
func (s *search) usualMove(n *node, moves []move) snake.Direction {
	const foodWorth, exitWorth, deadEndCost = 12, 4, 30
	if len(moves) == 1 {
		return moves[0].dir
	}
	j, best, most := &s.judge, snake.Straight, math.MinInt
	for _, m := range moves {
		to := j.tiles[j.snakes[n.ply][m.snake].head].next[m.dir-snake.Up]
		exits := 0
		for _, c := range j.tiles[to].next {
			if c != to && !j.tiles[c].deadly() && n.game.At(j.point(c)) != snake.CellSnake {
				exits++
			}
		}
		worth := exitWorth*exits - int(j.tiles[to].damage)
		if exits == 0 {
			worth -= deadEndCost
		}
		if n.game.At(j.point(to)) == snake.CellFood {
			worth += foodWorth
		}
		if worth > most {
			best, most = m.dir, worth
		}
	}
	return best
}

// gamble picks a move when every one loses to the right reply. The rivals do not
// really see the move first, so it takes the one that they are likeliest to miss.
func (s *search) gamble(g *Game, turns, deepest int, best snake.Direction) snake.Direction {
	var mine moveList
	mine.addMoves(g, s.me)
	for ; turns <= deepest; turns++ {
		choice, most := best, 0
		for _, m := range mine.all() {
			if escapes := s.escapes(g, m.dir, turns); escapes > most || escapes == most && m.dir == best {
				choice, most = m.dir, escapes
			}
		}
		if s.timer.expired || most == 0 {
			break
		}
		best = choice
	}
	return best
}

// escapes counts the replies to dir that do not lose within so many turns.
func (s *search) escapes(g *Game, dir snake.Direction, turns int) (count int) {
	n, depth := node{game: g, cost: wholeTurn}, s.depthFor(turns)
	s.cast(&n, depth)
	for _, reply := range n.replies.all() {
		if s.play(&n, dir, reply, depth, -decided-1, -decided) >= -decided {
			count++
		}
	}
	return count
}
