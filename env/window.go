package env

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"example.com/snake"
)

// A window cuts the square round the head out of a packed canvas. All of it
// shifts when the head moves, so it is made afresh at each step, in a time that
// the size of the window bounds, however large the board or the snake.
type window struct {
	side  int
	walls []uint8 // a plane that is 1 all over
}

func newWindow(side int) *window {
	return &window{side, slices.Repeat([]uint8{1}, side*side)}
}

// cut writes the observation of g, whose picture is c.
func (w *window) cut(observation []uint8, c *canvas, g snake.Game) {
	board, head := g.Board(), g.Head()
	width, height := board.Width(), board.Height()

	// The walls are the first plane. What the board does not cover stays wall.
	clear(observation[copy(observation, w.walls):])

	// This is where the board's top left corner lies in the window.
	x, y := w.side/2-head.X, w.side/2-head.Y
	if !board.Wraps() {
		w.paste(observation, c, x, y, height)
		return
	}
	// A board that wraps is repeated in every direction.
	for top := firstTile(y, height); top < w.side; top += height {
		for left := firstTile(x, width); left < w.side; left += width {
			w.paste(observation, c, left, top, height)
		}
	}
}

// firstTile steps back from at, a board at a time, to 0 or less.
func firstTile(at, size int) int {
	for at > 0 {
		at -= size
	}
	return at
}

// paste draws as much of c as fits, with its top left corner at (left, top).
func (w *window) paste(observation []uint8, c *canvas, left, top, height int) {
	y := max(top, 0)
	right, down := min(left+c.width, w.side), min(top+height, w.side)-y
	for x := max(left, 0); x < right; x += strip {
		from, to := (y-top)*c.width+x-left, y*w.side+x
		w.pasteStrip(observation, c, from, to, min(strip, right-x), down)
	}
}

// strip is the number of packed cells that fit in a word.
const strip = 8

// pasteStrip draws a rectangle that is at most a strip across, from a cell of c
// to a cell of the observation. It reads each row as one word, with a byte for
// each cell and a bit for each plane. The walls are the low bits, and are copied
// all at once. Few other bits are set, so those are drawn one by one.
func (w *window) pasteStrip(observation []uint8, c *canvas, from, to, across, down int) {
	const wallBits = 0x0101010101010101
	wanted := ^uint64(0) >> (64 - 8*across)
	for range down {
		word := binary.LittleEndian.Uint64(c.packed[from:from+strip]) & wanted
		walls := observation[to : to+strip]
		binary.LittleEndian.PutUint64(walls, binary.LittleEndian.Uint64(walls)&^wanted|word&wallBits)

		for rest := word &^ wallBits; rest != 0; rest &= rest - 1 {
			bit := bits.TrailingZeros64(rest)
			x, plane := bit/8, bit%8
			observation[plane*len(w.walls)+to+x] = 1
			if plane == PlaneBody {
				observation[int(c.ways[from+x])*len(w.walls)+to+x] = 1
			}
		}
		from, to = from+c.width, to+w.side
	}
}
