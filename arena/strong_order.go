package arena

import "example.com/snake"

// A moveList holds the moves of one snake, and needs no allocation.
type moveList struct {
	snake int
	dirs  [4]snake.Direction
	count int
}

func (l *moveList) all() []snake.Direction { return l.dirs[:l.count] }

// movesOf returns the moves that snake i survives, or Straight if there is none.
func movesOf(g *Game, i int) moveList {
	l := moveList{snake: i}
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if g.Survives(i, dir) {
			l.dirs[l.count] = dir
			l.count++
		}
	}
	l.count = max(l.count, 1)
	return l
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

func (m *memory) hint(key uint64) *uint16 { return &m.hints[key>>50] }

// stamp tells a move from the others with its key, and from most with other keys.
func stamp(key uint64, dir snake.Direction) uint16 { return uint16(key>>24) ^ uint16(dir) }

// keyWith stirs a number into a key.
func keyWith(key, number uint64) uint64 {
	const largeOddNumber = 0x9e3779b97f4a7c15
	return (key ^ key>>32 ^ number) * largeOddNumber
}

func (s *search) meritOf(n *node, l *moveList, dir snake.Direction) *int32 {
	head := int(s.snakes[n.ply][l.snake].head)
	return &s.merit[head%len(s.merit)][dir%4]
}

// learn notes that dir was the best of a list. A deeper search counts for more.
func (s *search) learn(n *node, l *moveList, dir snake.Direction, key uint64, depth int) {
	*s.hint(key) = stamp(key, dir)
	*s.meritOf(n, l, dir) += int32(depth)
}

// sort puts the hint for a key first, and the rest by merit.
func (s *search) sort(n *node, l *moveList, key uint64) []snake.Direction {
	dirs := l.all()
	var ranks [len(l.dirs)]int32
	for i, dir := range dirs {
		rank := *s.meritOf(n, l, dir)
		if stamp(key, dir) == *s.hint(key) {
			rank = 1 << 30
		}
		for ; i > 0 && ranks[i-1] < rank; i-- {
			ranks[i], dirs[i] = ranks[i-1], dirs[i-1]
		}
		ranks[i], dirs[i] = rank, dir
	}
	return dirs
}
