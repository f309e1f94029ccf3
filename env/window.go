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
	observation      []uint8
	side             int
	periodX, periodY int // how far apart the copies of the board are; too far to see, unless it wraps
	hasPortals       bool

	stride int     // the cells in a row of the picture
	walls  []uint8 // 1 or 0
	things []uint8 // portals, marks and food, with a bit for each plane
	inRow  []int32 // how many of those bits each row has
}

// A strip is as many cells as one instruction can copy.
type strip [stripCells]uint8

const stripCells = 16

func newWindow(observation []uint8, side int, b snake.Board) *window {
	w := &window{observation: observation, side: side, stride: b.Width() + side - 1}
	w.inRow = make([]int32, b.Height()+side-1)
	cells := len(w.inRow)*w.stride + stripCells // The last strip may reach past the end.
	w.walls, w.things = make([]uint8, cells), make([]uint8, cells)
	return w
}

// wipe leaves the picture of b without its walls and portals.
func (w *window) wipe(b snake.Board) {
	w.periodX, w.periodY, w.hasPortals = linkStride, linkStride, false
	if b.Wraps() {
		w.periodX, w.periodY = b.Width(), b.Height()
	}
	clear(w.things)
	clear(w.inRow)
	fill(w.walls, bit(!b.Wraps()))
	for y := range b.Height() {
		clear(w.walls[(y+w.side/2)*w.stride+w.side/2:][:b.Width()])
	}
}

// put sets a cell to 1 or 0, wherever it is in the picture.
func (w *window) put(plane int, p snake.Point, value uint8) {
	w.hasPortals = w.hasPortals || plane == PlanePortal
	for y := (p.Y + w.side/2) % w.periodY; y < len(w.inRow); y += w.periodY {
		for x := (p.X + w.side/2) % w.periodX; x < w.stride; x += w.periodX {
			if cell := y*w.stride + x; plane == PlaneWall {
				w.walls[cell] = value
			} else {
				w.inRow[y] += int32(value) - int32(w.things[cell]>>plane&1)
				w.things[cell] = w.things[cell]&^(1<<plane) | value<<plane
			}
		}
	}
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
	for y := 0; y < w.side; y += w.periodY { // A board that wraps may be seen more than once.
		for x := 0; x < w.side; x += w.periodX {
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
	width, height := w.periodX, w.periodY
	left, top := b.at(0).point()
	left, top = fold((left-side/2)%width, width), fold((top-side/2)%height, height)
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
