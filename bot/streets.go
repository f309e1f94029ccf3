package bot

import (
	"errors"
	"fmt"

	"example.com/snake"
)

// streets are a rectangle of cells made one-way, as [Perfect] describes.
//
// Each cell touches two posts, at opposite corners: the centre of its 2x2 block,
// and a point where four blocks meet. All such points on the rim count as one
// post. A move swings round one post, and passes from the other to a new one.
type streets struct {
	origin        snake.Point
	width, height int
	cells         []junction // row by row
	posts         int
	wraps         bool // it is one cell wide, and its ends join
}

// noCell marks a missing exit.
const noCell = -1

// noPost is the post that a move along the rim both leaves and enters.
const noPost, rimPost = 0, 1

type junction struct {
	exits     [2]exit
	entrances [2]int32 // the cells with an exit to here
	// partner is the cell on the other side of the street: one of the two
	// leaves a post by the very way that the other comes back to it.
	partner int32
}

type exit struct {
	to             int32
	leaves, enters int32 // posts
}

// newStreets lays streets over the open cells of b.
func newStreets(b snake.Board) (*streets, error) {
	s := bounds(b)
	n := s.width * s.height
	switch {
	case n != b.OpenCells():
		return nil, errors.New("the open cells do not form a rectangle")
	case s.width == 1 || s.height == 1:
		if s.wraps = b.Wraps() && (s.width == b.Width() || s.height == b.Height()); !s.wraps && n > 2 {
			return nil, errors.New("a corridor one cell wide has no room to turn round")
		}
	case n%2 == 1:
		return nil, fmt.Errorf("both sides of the %dx%d floor are odd, so no cycle covers it", s.width, s.height)
	}
	s.cells, s.posts = make([]junction, n), 2+2*(s.width/2+1)*(s.height/2+1)
	for i := range s.cells {
		s.cells[i] = junction{[2]exit{{to: noCell}, {to: noCell}}, [2]int32{noCell, noCell}, noCell}
	}
	for i := range n {
		if s.width == 1 || s.height == 1 {
			s.connect(i, (i+1)%n, exit{})
		} else {
			s.pave(i%s.width, i/s.width)
		}
	}
	return s, nil
}

// bounds returns the smallest rectangle that holds the open cells.
func bounds(b snake.Board) *streets {
	least, most := snake.Point{X: b.Width(), Y: b.Height()}, snake.Point{}
	for y := range b.Height() {
		for x := range b.Width() {
			if _, open := b.Next(snake.Point{X: x, Y: y}, snake.Straight); open {
				least = snake.Point{X: min(least.X, x), Y: min(least.Y, y)}
				most = snake.Point{X: max(most.X, x), Y: max(most.Y, y)}
			}
		}
	}
	return &streets{origin: least, width: most.X - least.X + 1, height: most.Y - least.Y + 1}
}

// pave connects the exits of one cell. Even rows run left and odd rows right;
// even columns run down and odd columns up.
//
// An odd side leaves a spare column or row. Every tour runs along the outside of
// each block next to it, so that move is bent out through two spare cells.
func (s *streets) pave(x, y int) {
	w, h := s.width&^1, s.height&^1
	here, dx, dy := y*s.width+x, y%2*2-1, 1-x%2*2
	switch {
	case x == w && dx > 0, y == h && dy < 0: // up the spare column, or up out of the spare row
		s.connect(here, here-s.width, exit{})
	case x == w: // out of the spare column
		s.connect(here, here-1, exit{})
	case y == h, x+dx == w && w < s.width: // along the spare row, or into the spare column
		s.connect(here, here+1, exit{})
	case y+dy == h && h < s.height: // into the spare row
		s.connect(here, here+s.width, exit{})
	default:
		s.paveBlock(x, y, dx, dy)
	}
}

// paveBlock connects a cell of a block to those in its row and its column.
func (s *streets) paveBlock(x, y, dx, dy int) {
	w, h, here := s.width&^1, s.height&^1, y*s.width+x
	inside := func(p snake.Point) bool { return p.X >= 0 && p.Y >= 0 && p.X < w && p.Y < h }
	targets := [2]snake.Point{{X: x + dx, Y: y}, {X: x, Y: y + dy}}
	for i, to := range targets {
		if !inside(to) {
			continue
		}
		e := exit{leaves: s.centre(x, y), enters: s.centre(to.X, to.Y)}
		if e.leaves == e.enters {
			e = exit{leaves: s.corner(x, y), enters: s.corner(to.X, to.Y)}
		}
		if e.leaves == e.enters {
			if inside(targets[1-i]) {
				continue // from rim to rim across a floor one block wide: a loop by itself
			}
			e = exit{}
		}
		s.connect(here, to.Y*s.width+to.X, e)
	}
	if inside(targets[0]) && inside(targets[1]) {
		s.cells[here].partner = int32(here + dx + dy*s.width)
	}
}

func (s *streets) centre(x, y int) int32 { return int32(2 + 2*(y/2*(s.width/2+1)+x/2)) }

func (s *streets) corner(x, y int) int32 {
	x, y = (x+1)/2, (y+1)/2
	if x == 0 || y == 0 || x == s.width/2 || y == s.height/2 {
		return rimPost
	}
	return int32(3 + 2*(y*(s.width/2+1)+x))
}

func (s *streets) connect(from, to int, e exit) {
	out, in := 0, 0
	if s.cells[from].exits[0].to != noCell {
		out = 1
	}
	if s.cells[to].entrances[0] != noCell {
		in = 1
	}
	e.to = int32(to)
	s.cells[from].exits[out], s.cells[to].entrances[in] = e, int32(from)
}

func (s *streets) index(p snake.Point) int32 {
	return int32((p.Y-s.origin.Y)*s.width + p.X - s.origin.X)
}

// direction returns the move between two cells that an exit joins.
func (s *streets) direction(from, to int32) snake.Direction {
	switch step := int(to - from); {
	case s.width == 1 && (step != -1 || s.wraps):
		return snake.Down
	case s.height == 1 && s.wraps:
		return snake.Right
	case step == -s.width:
		return snake.Up
	case step == s.width:
		return snake.Down
	case step == -1:
		return snake.Left
	}
	return snake.Right
}

// exitTo returns the exit that joins two cells, or one that leads nowhere.
func (s *streets) exitTo(from, to int32) exit {
	for _, e := range s.cells[from].exits {
		if e.to == to {
			return e
		}
	}
	return exit{to: noCell}
}
