package perfect

import (
	"errors"
	"fmt"

	"example.com/snake"
)

// A floor is the open cells of a board, if they form a rectangle. On a board that
// wraps, the rectangle may lie across an edge.
type floor struct {
	board         snake.Board
	origin        snake.Point // where the floor's top left cell is on the board
	width, height int
	// wrapsX is true if a snake can leave the floor on the right and come back on
	// the left. wrapsY is the same for the bottom and the top.
	wrapsX, wrapsY bool
}

func newFloor(b snake.Board) (floor, error) {
	for range b.Portals() {
		return floor{}, errors.New("the board has portals, and the bot's cycles do not pass through them")
	}
	columns, rows := make([]bool, b.Width()), make([]bool, b.Height())
	for y := range rows {
		for x := range columns {
			if _, open := b.Next(snake.Point{X: x, Y: y}, snake.Straight); open {
				columns[x], rows[y] = true, true
			}
		}
	}
	f := floor{board: b}
	var runsX, runsY int
	f.origin.X, f.width, runsX = span(columns, b.Wraps())
	f.origin.Y, f.height, runsY = span(rows, b.Wraps())
	f.wrapsX, f.wrapsY = b.Wraps() && f.width == b.Width(), b.Wraps() && f.height == b.Height()

	switch cells := f.width * f.height; {
	case cells != b.OpenCells() || runsX > 1 || runsY > 1:
		return floor{}, errors.New("the open cells do not form a rectangle")
	case f.wrapsX || f.wrapsY:
	case min(f.width, f.height) == 1 && cells > 2:
		return floor{}, errors.New("a corridor one cell wide has no room to turn round")
	case cells%2 == 1:
		// Colour the cells like a chessboard. A cycle has as many black as white.
		return floor{}, fmt.Errorf("both sides of the %dx%d floor are odd, so no cycle covers it", f.width, f.height)
	}
	return f, nil
}

// span looks at which columns, or which rows, have an open cell. It returns how
// many do, how many unbroken runs of them begin, and where the last run begins.
func span(open []bool, wraps bool) (start, count, runs int) {
	previous := wraps && open[len(open)-1]
	for i, isOpen := range open {
		if isOpen {
			count++
		}
		if isOpen && !previous {
			start, runs = i, runs+1
		}
		previous = isOpen
	}
	return start, count, runs
}

func (f *floor) cell(x, y int) int32 { return int32(y*f.width + x) }

// index returns the number of the cell at an open point of the board.
func (f *floor) index(p snake.Point) int32 {
	width, height := f.board.Width(), f.board.Height()
	return f.cell((p.X-f.origin.X+width)%width, (p.Y-f.origin.Y+height)%height)
}

// blocks returns the size of the part of the floor that blocks cover. An odd side
// leaves a spare column on the right, or a spare row at the bottom.
func (f *floor) blocks() (width, height int) { return f.width / 2 * 2, f.height / 2 * 2 }

func (f *floor) inBlock(p snake.Point) bool {
	w, h := f.blocks()
	return p.X >= 0 && p.Y >= 0 && p.X < w && p.Y < h
}

// onlyWay returns the one exit of a cell that is in a corridor, or in or on the
// way into a spare column or row. For any other cell it returns Straight.
//
// Every tour runs along the outer side of each block on the rim, so such a move
// can be bent out through spare cells without changing which tours exist. Below,
// s is a spare cell. On the left, each block takes in the two beside it.
//
//	.   .   .   . < s       .   .   .   . < s
//	                ^                       ^
//	.   .   .   . > s       .   .   . > . > s
//	                        v   ^
//	                      < s   s < s < s < s <
//
// If both sides are odd, that would leave the corner out. So, on the right, one
// block takes in the whole spare row by going round across the edge.
func (f *floor) onlyWay(x, y int) snake.Direction {
	w, h := f.blocks()
	bothOdd := w < f.width && h < f.height
	ringRow, ringColumn := bothOdd && f.wrapsX, bothOdd && !f.wrapsX
	switch {
	case f.height == 1:
		return pick(x == 0 || f.wrapsX, snake.Right, snake.Left)
	case f.width == 1:
		return pick(y == 0 || f.wrapsY, snake.Down, snake.Up)
	case y == h && ringRow:
		return pick(x == 1, snake.Up, snake.Left)
	case x == w && ringColumn:
		return pick(y == 0, snake.Left, snake.Down)
	case y == h:
		return pick(x%2 == 0, snake.Right, snake.Up)
	case x == w:
		return pick(y%2 == 1, snake.Up, snake.Left)
	case w < f.width && x == w-1 && y%2 == 1 && (y == 1 || !ringColumn):
		return snake.Right // into the spare column
	case h < f.height && y == h-1 && x%2 == 0 && (x == 0 || !ringRow):
		return snake.Down // into the spare row
	}
	return snake.Straight
}

func pick(first bool, a, b snake.Direction) snake.Direction {
	if first {
		return a
	}
	return b
}
