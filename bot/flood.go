package bot

import (
	"iter"
	"slices"

	"example.com/snake"
)

// A flood is a breadth-first search from the head of the snake on a field.
type flood struct {
	via         []snake.Direction // by cell: the move that reached it, or else Straight
	visited     []int32
	touchedTail bool // the search came next to the tail
}

// reach yields the cells that the head can get to, nearest first. A cell of the
// body counts if the tail will have left it by then. bias picks among equally
// short paths.
func (s *flood) reach(f *field, bias int) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, cell := range s.visited {
			s.via[cell] = snake.Straight
		}
		if len(s.via) != len(f.holds) {
			s.via = make([]snake.Direction, len(f.holds))
		}
		head, tail := f.head(), f.tail()
		s.visited, s.touchedTail = append(s.visited[:0], head), false
		// The cells before index end are left by move number move.
		for i, move, end := 0, 1, 1; i < len(s.visited); i++ {
			if i == end {
				move, end = move+1, len(s.visited)
			}
			next := f.neighbours(s.visited[i])
			for turn := range 4 {
				side := (turn + bias) & 3
				cell, dir := next[side], snake.Up+snake.Direction(side)
				if cell == noCell || i == 0 && dir == f.back {
					continue
				}
				s.touchedTail = s.touchedTail || cell == tail
				if cell == head || s.via[cell] != snake.Straight || f.freeAt(cell) > move || f.holds[cell] == danger {
					continue
				}
				s.via[cell], s.visited = dir, append(s.visited, cell)
				if !yield(cell) {
					return
				}
			}
		}
	}
}

// pathTo returns the moves to a cell that reach has yielded, or to the first
// apple on the way there.
func (s *flood) pathTo(f *field, cell int32) (path []snake.Direction) {
	for ; s.via[cell] != snake.Straight; cell = f.neighbour(cell, s.via[cell].Opposite()) {
		if f.holds[cell] == apple {
			path = path[:0]
		}
		path = append(path, s.via[cell])
	}
	slices.Reverse(path)
	return path
}
