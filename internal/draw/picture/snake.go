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
	Len      int // with coiled segments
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

// A Link leads from one cell to the next. Unless it is [Direct], draw it twice:
// leaving its own cell in direction Dir, and arriving at To in that direction.
type Link struct {
	Dir snake.Direction // Straight if there is no link
	Via Crossing
	To  snake.Point
}

// A Crossing is what lies between the two cells of a link.
type Crossing uint8

// The crossings.
const (
	Direct        Crossing = iota // the cells touch
	AcrossEdge                    // of a board that wraps
	ThroughPortal                 // and perhaps across an edge too
)

// Join returns the segments of a snake on b, with their links worked out.
func Join(b snake.Board, segments iter.Seq[snake.Segment]) []Segment {
	var joined []Segment
	var back snake.Direction
	for s := range segments {
		if last := len(joined) - 1; last >= 0 {
			joined[last].Back = link(b, joined[last].At, back, s.At)
		}
		joined, back = append(joined, Segment{At: s.At, Front: s.Front}), s.Back
	}
	return joined
}

func link(b snake.Board, from snake.Point, dir snake.Direction, to snake.Point) Link {
	beside := snake.Point{X: from.X + dir.Delta().X, Y: from.Y + dir.Delta().Y}
	switch {
	case dir == snake.Straight:
		return Link{}
	case to == beside:
		return Link{dir, Direct, to}
	case b.Wraps() && to == snake.Point{X: (beside.X + b.Width()) % b.Width(), Y: (beside.Y + b.Height()) % b.Height()}:
		return Link{dir, AcrossEdge, to}
	}
	return Link{dir, ThroughPortal, to}
}
