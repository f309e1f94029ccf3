package arena

import (
	"slices"

	"example.com/snake"
)

// A score says how good a position is for the searching snake.
type score int32

// A game that ends sooner scores a little further from zero, so that the search
// hurries to win and puts off losing.
const (
	infinite score = 1 << 30
	victory  score = 1 << 29
	decided  score = victory - 1000 // any score beyond this is a proven end
	drawn    score = -5000          // worth taking only from a poor position
)

// A search looks ahead for one snake.
//
// The snakes move at once, but alpha-beta needs players that take turns. So the
// search pretends that its own snake moves first, and that the rivals then reply
// as a team, knowing that move. In a duel, whatever is safe then is really safe.
type search struct {
	me     int
	timer  timer
	judge  judge
	table  []entry
	serial uint8      // tells this move's entries from older ones
	merit  [][4]int32 // by cell and direction: how often that move has been best
}

// An entry of the transposition table is what an earlier visit to a choice found.
type entry struct {
	key    uint64
	value  score
	bound  bound
	depth  uint8
	serial uint8
	best   snake.Direction
}

// A bound says how an entry's value relates to the true one. Alpha-beta stops
// as soon as it knows enough, so many values are not exact.
type bound uint8

const (
	exactly bound = iota
	atLeast
	atMost
)

const tableSize = 1 << 16

// begin prepares to search g, and reports whether there was time to.
func (s *search) begin(g Game, me int, t timer) bool {
	s.me, s.timer = me, t
	if s.table == nil {
		s.table = make([]entry, tableSize)
	}
	if s.serial++; s.serial == 0 {
		clear(s.table)
	}
	if cells := g.Board().Width() * g.Board().Height(); len(s.merit) != cells {
		s.merit = make([][4]int32, cells)
	}
	clear(s.merit)
	return s.judge.begin(g, &s.timer)
}

// A node is a position in which the snakes are choosing their moves.
type node struct {
	game   Game
	depth  int // the turns that are left to search
	ply    int // the turns since the root
	moves  [MaxSnakes]snake.Direction
	movers [3]int // the searching snake, and the rivals whose every reply is tried
	count  int    // how many of movers are in use
}

// cast decides whose moves to try. Each mover triples the work of a turn, so
// they are the nearest rival, and the next nearest if it is close enough to
// matter. The others just make some safe move.
func (s *search) cast(n *node) {
	const reach = 6 // cells
	n.movers[0], n.count = s.me, 1
	if rival, gap := s.nearest(n); gap < never {
		n.movers[1], n.count = rival, 2
	}
	if rival, gap := s.nearest(n); gap <= min(2*n.depth, reach) {
		n.movers[2], n.count = rival, 3
	}
	for i := range n.game.Snakes() {
		if !n.isMover(i) && !n.game.Safe(i, snake.Straight) {
			n.moves[i] = safeMoves(n.game, i).list[0]
		}
	}
}

func (n *node) isMover(i int) bool { return slices.Contains(n.movers[:n.count], i) }

// nearest returns the nearest living snake that is not yet a mover, and how far
// away it is. That is never if there is none.
func (s *search) nearest(n *node) (rival, gap int) {
	gap = never
	for i := range n.game.Snakes() {
		if n.isMover(i) || !n.game.Snake(i).Alive() {
			continue
		}
		if d := s.judge.gap(n.game.Snake(s.me).Head(), n.game.Snake(i).Head()); d < gap {
			rival, gap = i, d
		}
	}
	return rival, gap
}

// bestMove searches g to a depth. If time runs out, the move is the best of
// those that were searched in full, or Straight if none was.
func (s *search) bestMove(g Game, depth int) (snake.Direction, score) {
	n := node{game: g, depth: depth}
	s.cast(&n)
	return s.choose(&n, 0, g.Hash(), -infinite, infinite)
}

// value returns the score of g, looking depth turns ahead. The caller has no use
// for a score below alpha or above beta, so there it need only be a bound.
func (s *search) value(g Game, depth, ply int, alpha, beta score) score {
	s.timer.spend(len(s.merit))
	switch alive := g.Snake(s.me).Alive(); {
	case !alive && isDraw(g):
		return drawn
	case !alive:
		return -victory + score(ply)
	case g.Over():
		return victory - score(ply)
	case depth == 0:
		return s.judge.score(g, s.me)
	}
	n := node{game: g, depth: depth, ply: ply}
	s.cast(&n)
	// The ply is part of the key because the score of an ending depends on it.
	_, value := s.choose(&n, 0, g.Hash()+uint64(ply), alpha, beta)
	return value
}

// choose is alpha-beta. It returns the best move for the node's k-th mover, and
// its score. The first mover wants the highest score, and the others the lowest.
// The key stands for the position and the moves chosen in it so far.
func (s *search) choose(n *node, k int, key uint64, alpha, beta score) (best snake.Direction, value score) {
	if k == n.count {
		next, _ := n.game.Step(n.moves[:]...)
		return snake.Straight, s.value(next, n.depth-1, n.ply+1, alpha, beta)
	}

	slot, hint := &s.table[key%tableSize], snake.Straight
	if slot.key == key && slot.serial == s.serial {
		if int(slot.depth) >= n.depth && slot.settles(alpha, beta) {
			return slot.best, slot.value
		}
		hint = slot.best
	}

	mover, mine := n.movers[k], k == 0
	merit := &s.merit[s.judge.index(n.game.Snake(mover).Head())]
	moves := safeMoves(n.game, mover)
	moves.sort(hint, merit)

	low, high := alpha, beta
	for i, dir := range moves.list[:max(moves.count, 1)] {
		n.moves[mover] = dir
		_, v := s.choose(n, k+1, keyAfter(key, dir), low, high)
		if s.timer.expired {
			return best, value
		}
		if i == 0 || mine && v > value || !mine && v < value {
			best, value = dir, v
		}
		if mine {
			low = max(low, v)
		} else {
			high = min(high, v)
		}
		if low >= high {
			break // The other side has a better choice earlier on, and will never come here.
		}
	}

	if best != snake.Straight {
		merit[best-snake.Up] += int32(n.depth)
	}
	*slot = entry{key, value, boundOf(value, alpha, beta), uint8(n.depth), s.serial, best}
	return best, value
}

// gamble picks a move when every one loses to the right reply. The rivals do not
// really see the move first, so it takes the one that they are likeliest to miss.
func (s *search) gamble(g Game, depth int, best snake.Direction) snake.Direction {
	n := node{game: g, depth: depth}
	if s.cast(&n); n.count == 1 {
		return best
	}
	mine, replies, most := safeMoves(g, s.me), safeMoves(g, n.movers[1]), 0
	for _, dir := range mine.list[:mine.count] {
		escapes := 0
		for _, reply := range replies.list[:replies.count] {
			n.moves[s.me], n.moves[n.movers[1]] = dir, reply
			if _, v := s.choose(&n, 2, keyAfter(keyAfter(g.Hash(), dir), reply), -decided, 1-decided); v > -decided {
				escapes++
			}
		}
		if !s.timer.expired && (escapes > most || escapes == most && dir == best) {
			best, most = dir, escapes
		}
	}
	return best
}

// keyAfter returns the key for a choice that follows a move.
func keyAfter(key uint64, dir snake.Direction) uint64 {
	const largeOddNumber = 0x9e3779b97f4a7c15
	return (key ^ key>>32 ^ uint64(dir)) * largeOddNumber
}

func boundOf(value, alpha, beta score) bound {
	switch {
	case value <= alpha:
		return atMost
	case value >= beta:
		return atLeast
	}
	return exactly
}

// settles reports whether the entry says all that a search from alpha to beta would.
func (e *entry) settles(alpha, beta score) bool {
	return e.bound == exactly || e.bound == atLeast && e.value >= beta || e.bound == atMost && e.value <= alpha
}

func isDraw(g Game) bool {
	_, won := g.Winner()
	return g.Over() && !won && !g.Settings().Solo
}

// A moveList is a short list that needs no allocation. Its unused places are
// Straight, which will do for a snake that has no safe move.
type moveList struct {
	list  [4]snake.Direction
	count int
}

func safeMoves(g Game, i int) (m moveList) {
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if g.Safe(i, dir) {
			m.list[m.count] = dir
			m.count++
		}
	}
	return m
}

// sort puts the hint first, and the rest by merit. Alpha-beta skips the most
// when it tries the best move first.
func (m *moveList) sort(hint snake.Direction, merit *[4]int32) {
	for i := 1; i < m.count; i++ {
		for j := i; j > 0; j-- {
			a, b := m.list[j-1], m.list[j]
			if a == hint || b != hint && merit[a-snake.Up] >= merit[b-snake.Up] {
				break
			}
			m.list[j-1], m.list[j] = b, a
		}
	}
}
