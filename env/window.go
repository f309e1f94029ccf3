package env

import (
	"encoding/binary"
	"math/bits"

	"example.com/snake"
)

// A window shows the square round a snake's head. All of that square shifts when
// the head moves, so it is cut out afresh at each step, from a picture of the whole
// board. The time that takes depends little on the size of the board or the snake.
//
// The picture has a border that is half a window wide, so that every square is a
// plain part of it. The border is wall, or repeats a board that wraps.
type window struct {
	observation   []uint8
	side          int
	width, height int // of the board
	wraps         bool
	hasPortals    bool

	stride int     // the cells in a row of the picture
	walls  []uint8 // 1 or 0
	things []uint8 // portals, marks and food, with a bit for each plane
	inRow  []int32 // how many of those bits each row has
}

// A strip is as many cells as one instruction can copy.
type strip [stripCells]uint8

const stripCells = 16

// newWindow returns a window for boards of the size of b.
func newWindow(observation []uint8, side int, b snake.Board) *window {
	w := &window{observation: observation, side: side, width: b.Width(), height: b.Height()}
	w.stride = w.width + side - 1
	w.inRow = make([]int32, w.height+side-1)
	cells := len(w.inRow)*w.stride + stripCells // The last strip may reach past the end.
	w.walls, w.things = make([]uint8, cells), make([]uint8, cells)
	return w
}

// wipe leaves the picture of an empty board, which wraps or does not.
func (w *window) wipe(wraps bool) {
	w.wraps, w.hasPortals = wraps, false
	clear(w.things)
	clear(w.inRow)
	fill(w.walls, bit(!wraps))
	for y := range w.height {
		clear(w.walls[(y+w.side/2)*w.stride+w.side/2:][:w.width])
	}
}

// put sets a cell to 1 or 0, wherever it is in the picture.
func (w *window) put(plane int, p snake.Point, value uint8) {
	left, top := p.X+w.side/2, p.Y+w.side/2
	if !w.wraps {
		w.putOnce(plane, left, top, value)
		return
	}
	for y := top % w.height; y < len(w.inRow); y += w.height {
		for x := left % w.width; x < w.stride; x += w.width {
			w.putOnce(plane, x, y, value)
		}
	}
}

func (w *window) putOnce(plane, x, y int, value uint8) {
	if plane == PlaneWall {
		w.walls[y*w.stride+x] = value
		return
	}
	cell := &w.things[y*w.stride+x]
	w.inRow[y] += int32(value) - int32(*cell>>plane&1)
	w.hasPortals = w.hasPortals || plane == PlanePortal
	*cell = *cell&^(1<<plane) | value<<plane
}

// cut writes what the snake b observes, over what it observed before.
func (w *window) cut(b *body) {
	// The border makes the head's own coordinates those of the square's corner.
	left, top := b.at(0).point()
	copyWalls(w.observation, w.walls[top*w.stride+left:], w.side, w.stride)
	clear(w.observation[w.side*w.side:])
	for y, things := range w.inRow[top:][:w.side] {
		if things > 0 {
			w.drawThings(w.things[(top+y)*w.stride+left:], y)
		}
	}
	across, down := w.side, w.side
	if w.wraps { // The board may be seen more than once.
		across, down = w.width, w.height
	}
	for y := 0; y < w.side; y += down {
		for x := 0; x < w.side; x += across {
			w.drawSnake(b, x, y)
		}
	}
}

// copyWalls writes the plane of walls, by columns that are a strip wide. The last
// column writes past the end of each row, so it goes first and is written over.
func copyWalls(observation, square []uint8, side, stride int) {
	size := side * side
	for x := (side - 1) &^ (stripCells - 1); x >= 0; x -= stripCells {
		for to, from := x, x; to < size; to, from = to+side, from+stride {
			walls := square[from : from+stripCells : from+stripCells]
			*(*strip)(observation[to : to+stripCells : to+stripCells]) = strip(walls)
		}
	}
}

// drawThings writes the portals, marks and food of row y of the square.
func (w *window) drawThings(row []uint8, y int) {
	for x := 0; x < w.side; x += 8 {
		inside := uint64(1)<<(8*uint(w.side-x)) - 1
		for word := binary.LittleEndian.Uint64(row[x:]) & inside; word != 0; word &= word - 1 {
			at := uint(bits.TrailingZeros64(word))
			plane, cell := int(at%8), y*w.side+x+int(at/8)
			w.observation[plane*w.side*w.side+cell] = 1
		}
	}
}

// drawSnake writes the snake, shifted right and down from where it is first seen.
func (w *window) drawSnake(b *body, right, down int) {
	side, size := w.side, w.side*w.side
	left, top := b.at(0).point()
	left, top = left-side/2, top-side/2
	width, height := linkStride, linkStride // A board that does not wrap repeats too far off to see.
	if w.wraps {
		width, height = w.width, w.height
		left, top = (left+side*width)%width, (top+side*height)%height
	}
	for i := 0; i < b.length; i++ {
		l := *b.at(i)
		x, y := l.point()
		x, y = fold(x-left, width)+right, fold(y-top, height)+down
		if uint(x) >= uint(side) || uint(y) >= uint(side) {
			if !w.hasPortals { // The links that are too near to be inside are skipped.
				gapX, gapY := min(x-side+1, width+right-x), min(y-side+1, height+down-y)
				i += max(gapX, gapY) - 1
			}
			continue
		}
		planes := w.observation[y*side+x:]
		planes[PlaneBody*size], planes[int(l.way)*size] = 1, 1
		if i == 0 {
			planes[PlaneHead*size] = 1
		}
		if i == b.length-1 {
			planes[PlaneTail*size] = 1
		}
	}
}

// fold brings a coordinate that is less than a period below 0 up into that period.
func fold(v, period int) int {
	if v < 0 {
		return v + period
	}
	return v
}

// fill sets every cell, of which there is at least one. Copying is faster than a loop.
func fill(cells []uint8, value uint8) {
	cells[0] = value
	for filled := 1; filled < len(cells); filled *= 2 {
		copy(cells[filled:], cells[:filled])
	}
}
