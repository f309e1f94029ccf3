package arena

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"example.com/snake"
	"example.com/snake/internal/file/fault"
)

// A boardSpec is a board as the options describe it.
type boardSpec struct {
	width, height int
	wrap          bool
	board         snake.Board // gives the walls and portals; zero if there is none
}

func specOf(b snake.Board) boardSpec { return boardSpec{b.Width(), b.Height(), b.Wraps(), b} }

// latestGraph lets games that are made one after another share their graph, which
// takes as long to work out as a whole game of random moves takes to play.
var latestGraph atomic.Pointer[graph]

func (s boardSpec) graph() (*graph, error) {
	if gr := latestGraph.Load(); gr != nil && s.describes(gr) {
		return gr, nil
	}
	if err := s.checkSize(); err != nil {
		return nil, err
	}
	board := s.board
	if !s.fits(board) {
		var err error
		board, err = s.build(slices.Collect(board.Walls()), slices.Collect(board.Portals()))
		if err != nil {
			return nil, fmt.Errorf("the board does not suit the size %dx%d with wrap %t: %w", s.width, s.height, s.wrap, err)
		}
	}
	gr := newGraph(board)
	latestGraph.Store(gr)
	return gr, nil
}

func (s boardSpec) fits(b snake.Board) bool {
	return b.Width() == s.width && b.Height() == s.height && b.Wraps() == s.wrap
}

func (s boardSpec) describes(gr *graph) bool {
	return s.fits(gr.board) && (s.board == gr.board || s.board == snake.Board{} && !gr.hasWalls())
}

func (s boardSpec) checkSize() error {
	const minSide, minWrappedSide = 2, 3
	switch least := min(s.width, s.height); {
	case least < minSide || max(s.width, s.height) > MaxSide:
		return fmt.Errorf("the board is %dx%d, and each side must be %d to %d", s.width, s.height, minSide, MaxSide)
	case s.wrap && least < minWrappedSide:
		// Otherwise two cells are joined twice, and a body does not say by which way.
		return fmt.Errorf("the board is %dx%d, and one that wraps needs sides of %d or more", s.width, s.height, minWrappedSide)
	}
	return nil
}

func (s boardSpec) build(walls []snake.Point, portals []snake.Portal) (snake.Board, error) {
	b, err := snake.NewBoard(snake.WithSize(s.width, s.height), snake.WithWrap(s.wrap),
		snake.WithWalls(walls...), snake.WithPortals(portals...))
	if err == nil && b.OpenCells() == 0 {
		err = errors.New("every cell is a wall")
	}
	return b, fault.Cause(err)
}
