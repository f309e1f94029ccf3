package picture

import (
	"iter"

	"example.com/snake"
)

// A Snake is the cells of one snake, and its latest move.
type Snake struct {
	// Segments has one entry for each cell covered, head first. It is empty for
	// a snake that has died and left an arena.
	Segments []Segment
	Health   int // up to 100; only in an arena
	Dead     bool

	// Glides reports that the head came from the cell behind it, so that a
	// smooth front-end may slide the snake along its links.
	Glides bool
	// Trail leads from the tail back to the cell that it has just left. It is
	// the zero Link if the tail stayed put, or the snake does not glide.
	Trail Link
	// Shift is the step by which the whole snake has just moved, as in a fall. It
	// is zero if the snake glides.
	Shift snake.Point
}

// A Segment is one cell of a snake.
type Segment struct {
	At    snake.Point
	Front snake.Direction // toward the head; for the head, its heading
	Back  Link            // toward the tail; for the tail, the zero Link
}

// A Link leads from one cell to the next.
type Link struct {
	Dir snake.Direction // Straight if there is no link
	To  snake.Point
	// Jumps reports an edge or a portal on the way. Then draw the link twice: leaving
	// its own cell in direction Dir, and arriving at To in that direction.
	Jumps bool
}

func link(from snake.Point, dir snake.Direction, to snake.Point) Link {
	return Link{dir, to, to != from.Add(dir.Delta())}
}

// Join returns the segments of a snake, with their links worked out. The snake's length
// lets the list be made at its full size: one that grows leaves as much again as garbage.
func Join(segments iter.Seq[snake.Segment], length int) []Segment {
	joined := make([]Segment, 0, min(length, 1024)) // most of a long snake may be coiled in one cell
	var back snake.Direction
	for s := range segments {
		if last := len(joined) - 1; back != snake.Straight {
			joined[last].Back = link(joined[last].At, back, s.At)
		}
		joined, back = append(joined, Segment{At: s.At, Front: s.Front}), s.Back
	}
	return joined
}
