package bot

import (
	"slices"

	"example.com/snake"
)

// noCell stands for a neighbour where there is a wall.
const noCell = -1

// A content is what a cell holds, besides the snake.
type content uint8

const (
	nothing content = iota
	apple
	danger // food that is not an apple, or a mark that a rule makes harmful
)

// A field is any board with a snake on it, ready to be searched. Cells are
// numbered row by row. It resets only the cells that it has used, so a short
// search is quick on a large board.
type field struct {
	board  snake.Board
	next   [][4]int32 // by cell: its neighbours, filled in when first needed
	holds  []content  // by cell
	filled []int32    // the cells that hold something
	apples int

	// trail is the cells that the snake has entered, oldest first. The body is the
	// last length of them, so a move is imagined by appending one cell.
	trail   []int32
	entered []int32 // by cell: its latest place in trail, from 1, or else 0
	length  int
	back    snake.Direction // from the head to the neck
}

func (f *field) index(p snake.Point) int32 { return int32(p.Y*f.board.Width() + p.X) }

// neighbours returns the cells from Up to Left, with noCell for a wall. It asks
// the board, which knows where wrapping and portals lead.
func (f *field) neighbours(cell int32) *[4]int32 {
	next := &f.next[cell]
	if next[0] == 0 && next[1] == 0 { // Up and right never lead to the same cell.
		from := snake.Point{X: int(cell) % f.board.Width(), Y: int(cell) / f.board.Width()}
		for i := range next {
			next[i] = noCell
			if p, open := f.board.Next(from, snake.Up+snake.Direction(i)); open {
				next[i] = f.index(p)
			}
		}
	}
	return next
}

// neighbour returns the cell that a move leads to. dir must not be Straight.
func (f *field) neighbour(cell int32, dir snake.Direction) int32 {
	return f.neighbours(cell)[dir-snake.Up]
}

func (f *field) load(g snake.Game) {
	if n := g.Board().Width() * g.Board().Height(); n != len(f.holds) {
		*f = field{next: make([][4]int32, n), holds: make([]content, n), entered: make([]int32, n)}
	} else if g.Board() != f.board {
		clear(f.next)
	}
	for _, cell := range f.filled {
		f.holds[cell] = nothing
	}
	for _, cell := range f.trail {
		f.entered[cell] = 0
	}
	f.board, f.filled, f.apples, f.trail, f.length = g.Board(), f.filled[:0], 0, f.trail[:0], g.Len()

	for food := range g.Food() {
		if food.Kind == "" {
			f.put(food.At, apple)
			f.apples++
		} else {
			f.put(food.At, danger)
		}
	}
	for s := range g.Segments() {
		if len(f.trail) == 0 {
			f.back = s.Back
		}
		f.trail = append(f.trail, f.index(s.At))
	}
	slices.Reverse(f.trail)
	for i, cell := range f.trail {
		f.entered[cell] = int32(i + 1)
	}
}

func (f *field) put(p snake.Point, c content) {
	f.holds[f.index(p)], f.filled = c, append(f.filled, f.index(p))
}

func (f *field) head() int32 { return f.trail[len(f.trail)-1] }
func (f *field) tail() int32 { return f.trail[len(f.trail)-f.covered()] }

// covered returns the number of cells under the snake. Its other segments are coiled.
func (f *field) covered() int { return min(len(f.trail), f.length) }

// freeAt returns the first move that may enter a cell, or 0 if it is free already.
func (f *field) freeAt(cell int32) int {
	if f.entered[cell] == 0 {
		return 0
	}
	return max(int(f.entered[cell])+f.length-len(f.trail), 0)
}

// imagine moves the snake along path, and returns a function that puts it back.
// That undoes any change to the length too.
func (f *field) imagine(path []snake.Direction) (undo func()) {
	start, length, back := len(f.trail), f.length, f.back
	before := make([]int32, len(path))
	for i, dir := range path {
		cell := f.neighbour(f.head(), dir)
		f.trail, f.back = append(f.trail, cell), dir.Opposite()
		before[i], f.entered[cell] = f.entered[cell], int32(len(f.trail))
	}
	return func() {
		for i, old := range slices.Backward(before) {
			f.entered[f.trail[start+i]] = old
		}
		f.trail, f.length, f.back = f.trail[:start], length, back
	}
}
