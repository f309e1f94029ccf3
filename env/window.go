package env

import (
	"math/bits"

	"example.com/snake"
)

// A window cuts the square round the head out of a packed canvas. All of it
// shifts when the head moves, so it is made afresh at each step, in a time that
// depends on neither the board nor the snake.
type window struct {
	side  int
	walls []uint8 // a plane that is 1 all over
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
	x := max(left, 0)
	across := min(left+c.width, w.side) - x
	for y := max(top, 0); y < min(top+height, w.side); y++ {
		unpack(observation[y*w.side+x:], c.packed[(y-top)*c.width+x-left:][:across], len(w.walls))
	}
}

// unpack draws a row of packed cells on planes of the given size. All but the
// walls start blank, and most cells leave them so.
//
// Inlined, this loop runs out of registers, and does twice the work.
//
//go:noinline
func unpack(planes []uint8, row []uint16, size int) {
	walls := planes[:len(row)]
	for x, cell := range row {
		walls[x] = uint8(cell & 1)
		for rest := cell &^ 1; rest != 0; rest &= rest - 1 {
			planes[bits.TrailingZeros16(rest)*size+x] = 1
		}
	}
}
