package bot

import (
	"iter"
	"slices"

	"example.com/snake"
)

// noCell stands for a neighbour where there is a wall.
const noCell = -1

type foodKind uint8

const (
	noFood foodKind = iota
	apple
	otherFood
)

// A field is any board with a snake on it, ready to be searched. It resets only
// the cells that it used, so a short search is quick on a large board.
type field struct {
	board  snake.Board
	food   []foodKind // by cell, as are the next three
	freeAt []int32    // the first move that may enter
	via    []snake.Direction
	next   [][4]int32 // neighbours, filled in when first needed

	body        []int32 // tail first
	back        snake.Direction
	foods       []int32
	apples      int
	visited     []int32
	touchedTail bool // the last search came next to the tail
}

func (f *field) index(p snake.Point) int32 { return int32(p.Y*f.board.Width() + p.X) }

func (f *field) point(cell int32) snake.Point {
	return snake.Point{X: int(cell) % f.board.Width(), Y: int(cell) / f.board.Width()}
}

// neighbours returns the cells from Up to Left, with noCell for a wall.
func (f *field) neighbours(cell int32) *[4]int32 {
	next := &f.next[cell]
	if next[0] == 0 && next[1] == 0 { // up and right are never the same cell
		for i := range next {
			next[i] = noCell
			if p, open := f.board.Next(f.point(cell), snake.Up+snake.Direction(i)); open {
				next[i] = f.index(p)
			}
		}
	}
	return next
}

func (f *field) load(g snake.Game) {
	if n := g.Board().Width() * g.Board().Height(); n != len(f.food) {
		*f = field{food: make([]foodKind, n), freeAt: make([]int32, n), via: make([]snake.Direction, n), next: make([][4]int32, n)}
	} else if g.Board() != f.board {
		clear(f.next)
	}
	for _, cell := range f.foods {
		f.food[cell] = noFood
	}
	f.board, f.foods, f.apples = g.Board(), f.foods[:0], 0
	for food := range g.Food() {
		cell := f.index(food.At)
		if f.foods, f.food[cell] = append(f.foods, cell), otherFood; food.Kind == "" {
			f.food[cell] = apple
			f.apples++
		}
	}
	var body []int32
	var back snake.Direction
	for s := range g.Segments() {
		if body == nil {
			back = s.Back
		}
		body = append(body, f.index(s.At))
	}
	slices.Reverse(body)
	f.lay(body, g.Len(), back)
}

// lay replaces the snake. back is the way from its head to its neck.
func (f *field) lay(body []int32, length int, back snake.Direction) {
	for _, cell := range f.body {
		f.freeAt[cell] = 0
	}
	for i, cell := range body {
		f.freeAt[cell] = int32(length - len(body) + 1 + i)
	}
	f.body, f.back = body, back
}

// reach yields the cells that the head can get to, nearest first. A cell of the
// body counts if the tail will have left it by then. bias picks among equally
// short paths.
func (f *field) reach(bias int) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, cell := range f.visited {
			f.via[cell] = snake.Straight
		}
		head := f.body[len(f.body)-1]
		f.visited, f.touchedTail = append(f.visited[:0], head), false
		for i, move, end := 0, int32(1), 1; i < len(f.visited); i++ {
			if i == end {
				move, end = move+1, len(f.visited)
			}
			next := f.neighbours(f.visited[i])
			for turn := range 4 {
				way := (turn + bias) & 3
				cell, dir := next[way], snake.Up+snake.Direction(way)
				if cell == noCell || i == 0 && dir == f.back {
					continue
				}
				f.touchedTail = f.touchedTail || cell == f.body[0]
				if cell == head || f.via[cell] != snake.Straight || f.freeAt[cell] > move || f.food[cell] == otherFood {
					continue
				}
				f.via[cell], f.visited = dir, append(f.visited, cell)
				if !yield(cell) {
					return
				}
			}
		}
	}
}

// pathTo returns the moves to a cell that reach has yielded, or to the first
// apple on the way there.
func (f *field) pathTo(cell int32) (path []snake.Direction) {
	for f.via[cell] != snake.Straight {
		if f.food[cell] == apple {
			path = path[:0]
		}
		path = append(path, f.via[cell])
		p, _ := f.board.Next(f.point(cell), f.via[cell].Opposite())
		cell = f.index(p)
	}
	slices.Reverse(path)
	return path
}
