package grid

import (
	"errors"
	"fmt"
)

// A Body is a snake that is about to be laid on a board.
type Body struct {
	Head    Point
	Heading Dir
	Backs   []Dir // from each cell to the next, head first
	Length  int   // coiled segments included
}

// Join finds the moves between cells, which come head first. Repeats of the last
// are coiled. The body heads away from its second cell, or has the given heading
// if there is none.
func Join[P ~struct{ X, Y int }](b *Board, cells []P, heading Dir) (Body, error) {
	if len(cells) == 0 {
		return Body{}, errors.New("the body has no cells")
	}
	body := Body{Head: Point(cells[0]), Heading: heading, Length: len(cells)}
	for len(cells) > 1 && cells[len(cells)-1] == cells[len(cells)-2] {
		cells = cells[:len(cells)-1]
	}
	for _, cell := range cells {
		if err := b.CheckOpen(Point(cell)); err != nil {
			return Body{}, err
		}
	}
	body.Backs = make([]Dir, len(cells)-1)
	for i := range body.Backs {
		from, to := Point(cells[i]), Point(cells[i+1])
		if from == to {
			return Body{}, fmt.Errorf("segments are stacked at (%d,%d), and only the tail may be", to.X, to.Y)
		}
		body.Backs[i] = b.link(from, to)
		if body.Backs[i] == None {
			return Body{}, fmt.Errorf("(%d,%d) is not joined to (%d,%d)", to.X, to.Y, from.X, from.Y)
		}
	}
	if len(body.Backs) > 0 {
		body.Heading = body.Backs[0].Opposite()
	}
	return body, nil
}

// link returns the move from one open cell to another, or None. A direct move goes
// before one across the edge.
func (b *Board) link(from, to Point) Dir {
	for d := Up; d <= Left; d++ {
		if from.step(d) == to {
			return d
		}
	}
	for d := Up; d <= Left; d++ {
		if next, _ := b.Next(from, d); next == to {
			return d
		}
	}
	return None
}

// Check reports why the body cannot lie on b with at most maxLength segments.
func (body Body) Check(b *Board, maxLength int) error {
	if err := b.CheckOpen(body.Head); err != nil {
		return err
	}
	if len(body.Backs) > 0 {
		covered := NewSet(b)
		e, at := covered.Edit(), body.Head
		e.Put(at, true)
		for _, d := range body.Backs {
			var open bool
			at, open = b.Next(at, d)
			if !open {
				return b.CheckOpen(at)
			}
			if e.Put(at, true) == 0 {
				return fmt.Errorf("the body crosses itself at (%d,%d)", at.X, at.Y)
			}
		}
	}
	switch least := len(body.Backs) + 1; {
	case body.Length < least:
		return fmt.Errorf("the length is %d, and must be at least %d", body.Length, least)
	case body.Length > maxLength:
		return fmt.Errorf("the length is %d, and %d open cells allow at most %d", body.Length, b.open, maxLength)
	case body.Heading > Left:
		return errors.New("the heading must be up, right, down or left")
	case len(body.Backs) > 0 && body.Heading == body.Backs[0]:
		heading := [...]string{"up", "right", "down", "left"}[body.Heading]
		return fmt.Errorf("the heading %s leads into the snake's neck", heading)
	}
	return nil
}
