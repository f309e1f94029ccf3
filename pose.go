package snake

import (
	"errors"
	"fmt"

	"example.com/snake/internal/grid"
)

// A pose is a snake that is about to be laid on a board.
type pose struct {
	head    Point
	heading Direction
	backs   []grid.Dir // from each cell to the next, head first
	length  int
}

// coiledPose is the snake of [WithStart].
func coiledPose(b Board, head Point, heading Direction, length int) (pose, error) {
	p := pose{head: head, heading: heading, length: length}
	if err := p.check(b, b.OpenCells()-1); err != nil {
		return pose{}, fmt.Errorf("WithStart(%s, %v, %d): %w", coords(head), heading, length, err)
	}
	return p, nil
}

// laidPose is the snake of [WithBody].
func laidPose(b Board, cells []Point) (pose, error) {
	p, err := joinCells(b, cells, Right)
	if err == nil {
		err = p.check(b, b.OpenCells()-1)
	}
	if err != nil {
		return pose{}, fmt.Errorf("WithBody: %w", err)
	}
	return p, nil
}

// joinCells finds the links between cells. The pose heads away from its second
// cell, or has the given heading if there is none.
func joinCells(b Board, cells []Point, heading Direction) (pose, error) {
	if len(cells) == 0 {
		return pose{}, errors.New("the body has no cells")
	}
	p := pose{head: cells[0], heading: heading, length: len(cells)}
	for len(cells) > 1 && cells[len(cells)-1] == cells[len(cells)-2] {
		cells = cells[:len(cells)-1]
	}
	p.backs = make([]grid.Dir, len(cells)-1)
	for i := range p.backs {
		back := link(b, cells[i], cells[i+1])
		if back == Straight {
			return pose{}, fmt.Errorf("%s is not joined to %s", coords(cells[i+1]), coords(cells[i]))
		}
		p.backs[i] = back.toGrid()
	}
	if len(p.backs) > 0 {
		p.heading = fromGrid(p.backs[0].Opposite())
	}
	return p, nil
}

// link returns the direction from one cell to another, or Straight if there is
// none. A direct link goes before one across the edge.
func link(b Board, from, to Point) Direction {
	wrapped := Straight
	for d := Up; d <= Left; d++ {
		if d.Delta() == (Point{to.X - from.X, to.Y - from.Y}) {
			return d
		}
		if next, _ := b.Next(from, d); next == to {
			wrapped = d
		}
	}
	return wrapped
}

// check reports why p cannot lie on b.
func (p pose) check(b Board, maxLength int) error {
	covered := grid.NewSet(b.shape()).Edit()
	for i, at := 0, p.head; ; i++ {
		switch {
		case !b.contains(at):
			return fmt.Errorf("%s is off the %dx%d board", coords(at), b.Width(), b.Height())
		case !b.isOpen(at):
			return fmt.Errorf("%s is a wall", coords(at))
		case covered.Has(grid.Point(at)):
			return fmt.Errorf("the body crosses itself at %s", coords(at))
		}
		if i == len(p.backs) {
			break
		}
		covered.Put(grid.Point(at), true)
		at, _ = b.Next(at, fromGrid(p.backs[i]))
	}
	switch least := len(p.backs) + 1; {
	case p.length < least:
		return fmt.Errorf("the length is %d, and must be at least %d", p.length, least)
	case p.length > maxLength:
		return fmt.Errorf("the length is %d, and %d open cells allow at most %d", p.length, b.OpenCells(), maxLength)
	case !p.heading.isCompass():
		return fmt.Errorf("the heading is %v, and must be up, right, down or left", p.heading)
	case len(p.backs) > 0 && p.heading.toGrid() == p.backs[0]:
		return fmt.Errorf("the heading %v leads into the snake's neck", p.heading)
	}
	return nil
}

func (d *draft) lay(p pose) {
	d.trail = d.grid.Lay(d.trail, grid.Point(p.head), p.heading.toGrid(), p.backs, p.length)
}
