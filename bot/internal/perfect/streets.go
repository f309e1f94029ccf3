package perfect

import (
	"slices"

	"example.com/snake"
)

// streets are a floor whose rows and columns are one-way. Cells are numbered row
// by row from the floor's own top left corner.
type streets struct {
	floor
	cells []junction
	posts int // one more than the highest number of a post
}

const (
	noCell  = -1
	noPost  = 0 // is left and entered by a move that ties no two posts together
	rimPost = 1
)

// A junction is the ways into and out of a cell.
type junction struct {
	exits     [2]exit
	entrances [2]int32 // the cells that have an exit to this one
	// partner is the cell diagonally opposite, whose exits lead to the same two
	// cells. If a snake leaves a post from one of the pair and comes back to it
	// from the other, it runs along the same tie again, which closes no loop.
	partner int32
}

// An exit is a move that the streets allow.
type exit struct {
	to             int32
	leaves, enters int32 // the posts that the move ties together
	dir            snake.Direction
}

var noExit = exit{to: noCell}

func newStreets(b snake.Board) (*streets, error) {
	f, err := newFloor(b)
	if err != nil {
		return nil, err
	}
	unpaved := []junction{{[2]exit{noExit, noExit}, [2]int32{noCell, noCell}, noCell}}
	s := &streets{floor: f, cells: slices.Repeat(unpaved, f.width*f.height), posts: 2 + 2*(f.width/2+1)*(f.height/2+1)}
	for y := range f.height {
		for x := range f.width {
			if dir := f.onlyWay(x, y); dir != snake.Straight {
				s.connect(x, y, exit{dir: dir})
			} else {
				s.paveBlock(x, y)
			}
		}
	}
	return s, nil
}

// paveBlock gives a cell of a block its exits. Even rows run left and odd rows
// run right. Even columns run down and odd columns run up.
func (s *streets) paveBlock(x, y int) {
	dx, dy := y%2*2-1, 1-x%2*2
	dirs := [2]snake.Direction{pick(y%2 == 0, snake.Left, snake.Right), pick(x%2 == 0, snake.Down, snake.Up)}
	targets := [2]snake.Point{{X: x + dx, Y: y}, {X: x, Y: y + dy}}
	for i, to := range targets {
		if !s.inBlock(to) {
			continue
		}
		e := exit{leaves: s.centre(x, y), enters: s.centre(to.X, to.Y), dir: dirs[i]}
		if e.leaves == e.enters { // The move stays in its block.
			e.leaves, e.enters = s.corner(x, y), s.corner(to.X, to.Y)
		}
		if e.leaves == e.enters { // Both of its corners are on the rim.
			if s.inBlock(targets[1-i]) {
				continue // It cuts across a floor one block wide, so it is a loop by itself.
			}
			e.leaves, e.enters = noPost, noPost
		}
		s.connect(x, y, e)
	}
	if s.inBlock(targets[0]) && s.inBlock(targets[1]) {
		s.cells[s.cell(x, y)].partner = s.cell(x+dx, y+dy)
	}
}

// centre returns the post in the middle of a cell's block. Centres have even
// numbers, and corners have odd ones.
func (s *streets) centre(x, y int) int32 { return int32(2 + 2*(y/2*(s.width/2+1)+x/2)) }

// corner returns the post at the corner of the block that a cell touches.
func (s *streets) corner(x, y int) int32 {
	x, y = (x+1)/2, (y+1)/2
	if x == 0 || y == 0 || x == s.width/2 || y == s.height/2 {
		return rimPost
	}
	return int32(3 + 2*(y*(s.width/2+1)+x))
}

func (s *streets) connect(x, y int, e exit) {
	step := e.dir.Delta()
	e.to = s.cell((x+step.X+s.width)%s.width, (y+step.Y+s.height)%s.height)
	from, to := &s.cells[s.cell(x, y)], &s.cells[e.to]
	from.exits[slices.Index(from.exits[:], noExit)] = e
	to.entrances[slices.Index(to.entrances[:], noCell)] = s.cell(x, y)
}

func (s *streets) exitTo(from, to int32) exit {
	for _, e := range s.cells[from].exits {
		if e.to == to {
			return e
		}
	}
	return noExit
}
