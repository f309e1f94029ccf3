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

// graph returns the board's graph, which may be one that is known.
func (s boardSpec) graph(known *graph) (*graph, error) {
	board, err := s.board, s.checkSize()
	if err != nil {
		return nil, err
	}
	for _, gr := range [...]*graph{known, latestGraph.Load()} {
		if gr != nil && s.fits(gr.board) && (board == gr.board || board == snake.Board{} && !gr.hasWalls()) {
			return gr, nil
		}
	}
	if !s.fits(board) {
		if board, err = s.newBoard(slices.Collect(board.Walls()), slices.Collect(board.Portals())); err != nil {
			const complaint = "the board does not suit the size %dx%d with wrap %t: %w"
			return nil, fmt.Errorf(complaint, s.width, s.height, s.wrap, err)
		}
	}
	gr := newGraph(board)
	latestGraph.Store(gr)
	return gr, nil
}

func (s boardSpec) fits(b snake.Board) bool {
	return b.Width() == s.width && b.Height() == s.height && b.Wraps() == s.wrap
}

func (s boardSpec) checkSize() error {
	const minSide, minWrapped = 2, 3
	switch least := min(s.width, s.height); {
	case least < minSide || max(s.width, s.height) > MaxSide:
		return fmt.Errorf("the board is %dx%d, and each side must be %d to %d", s.width, s.height, minSide, MaxSide)
	case s.wrap && least < minWrapped:
		// Otherwise two cells are joined twice, and a body does not say by which way.
		return fmt.Errorf("the board is %dx%d, and one that wraps needs sides of %d or more",
			s.width, s.height, minWrapped)
	}
	return nil
}

func (s boardSpec) newBoard(walls []snake.Point, portals []snake.Portal) (snake.Board, error) {
	if err := s.checkSize(); err != nil {
		return snake.Board{}, err
	}
	b, err := snake.NewBoard(snake.WithSize(s.width, s.height), snake.WithWrap(s.wrap),
		snake.WithWalls(walls...), snake.WithPortals(portals...))
	if err == nil && b.OpenCells() == 0 {
		err = errors.New("every cell is a wall")
	}
	return b, fault.Cause(err)
}
