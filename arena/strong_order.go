package arena

import "example.com/snake"

// A move is a direction for one snake.
type move struct {
	snake uint8
	dir   snake.Direction
}

// A moveList is a short list that needs no allocation.
type moveList struct {
	moves [12]move
	count int
}

func (l *moveList) all() []move { return l.moves[:l.count] }

// add drops a move for which there is no room.
func (l *moveList) add(m move) {
	if l.count < len(l.moves) {
		l.moves[l.count] = m
		l.count++
	}
}

// addMoves adds the moves that snake i survives, or Straight if there is none.
func (l *moveList) addMoves(g *Game, i int) {
	before := l.count
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if g.Survives(i, dir) {
			l.add(move{uint8(i), dir})
		}
	}
	if l.count == before {
		l.add(move{uint8(i), snake.Straight})
	}
}

// A memory is what a search has learnt of good moves. Alpha-beta skips the most
// when it tries the best move first.
//
// A chess program would keep the scores of whole positions, but two lines of play
// hardly ever lead to the same bodies. They often lead to the same heads, and then
// the same move tends to be best. A wrong hint costs only time, so keys may collide.
type memory struct {
	hints [1 << 14]uint16 // by key: the stamp of the move that was last the best
	merit [1024][4]int32  // by cell and direction: how much that move has been the best
}

// forget makes the next search independent of all before it.
func (m *memory) forget() { clear(m.hints[:]) }

func (m *memory) hint(key uint64) *uint16 { return &m.hints[key>>50] }

// stamp tells a move from the others with its key, and from most with other keys.
func stamp(key uint64, m move) uint16 { return uint16(key>>24) ^ uint16(m.snake)<<3 ^ uint16(m.dir) }

// keyWith stirs a number into a key.
func keyWith(key, number uint64) uint64 {
	const largeOddNumber = 0x9e3779b97f4a7c15
	return (key ^ key>>32 ^ number) * largeOddNumber
}

func (s *search) meritOf(n *node, m move) *int32 {
	head := int(s.judge.snakes[n.ply][m.snake].head)
	return &s.memory.merit[head%len(s.memory.merit)][m.dir%4]
}

// learn notes that m was the best move for a key. A deeper search counts for more.
func (s *search) learn(n *node, m move, key uint64, depth int) {
	*s.memory.hint(key) = stamp(key, m)
	*s.meritOf(n, m) += int32(depth)
}

// sort puts the hint for a key first, and the rest by merit.
func (s *search) sort(n *node, l *moveList, key uint64) []move {
	moves := l.all()
	if len(moves) < 2 {
		return moves
	}
	var ranks [len(l.moves)]int32
	for i, m := range moves {
		rank := *s.meritOf(n, m)
		if stamp(key, m) == *s.memory.hint(key) {
			rank = 1 << 30
		}
		for ; i > 0 && ranks[i-1] < rank; i-- {
			ranks[i], moves[i] = ranks[i-1], moves[i-1]
		}
		ranks[i], moves[i] = rank, m
	}
	return moves
}
