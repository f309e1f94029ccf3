package play

import (
	"iter"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/draw/picture"
)

// A Piece is one square of the snake, a cell in size, which may lie between cells.
type Piece struct {
	X, Y   float64         // its top left corner, in cells
	Facing snake.Direction // toward the head; for the head, its heading
	Head   bool
}

// Pieces yields the snake as it should be drawn at f.Progress: whole cells in the
// middle, and a tail and a head that slide. They come tail first, so that the head
// is drawn on top. A snake that a rule has put elsewhere does not slide.
//
// A piece that is crossing an edge or a portal comes twice, once on each side. Half
// way across the right edge of a board six wide, the head is at 5.5 and at -0.5. So
// clip the pieces to the board, and draw portals over them.
func (f Frame) Pieces() iter.Seq[Piece] {
	var pieces []Piece
	s := picture.Snake{Segments: picture.Join(f.Game.Segments(), f.Game.Len())}
	s.SlideFrom(f.Game.Board(), f.Previous.Segments())
	sliding := s.Glides && f.Progress < 1
	for i, segment := range slices.Backward(s.Segments) {
		piece := Piece{float64(segment.At.X), float64(segment.At.Y), segment.Front, i == 0}
		switch {
		case sliding && piece.Head:
			pieces = append(pieces, f.slide(piece, f.Previous.Head(), segment.At)...)
			continue
		case sliding && i == len(s.Segments)-1 && s.Trail.Dir != snake.Straight:
			pieces = f.slide(Piece{Facing: s.Trail.Dir.Opposite()}, s.Trail.To, segment.At)
		}
		pieces = append(pieces, piece)
	}
	return slices.Values(pieces)
}

// slide returns p on its way from one cell to the next: as it leaves, and also as it
// arrives if the two do not touch.
func (f Frame) slide(p Piece, from, to snake.Point) []Piece {
	step, progress := p.Facing.Delta(), max(f.Progress, 0)
	past := func(cell snake.Point, distance float64) Piece {
		p.X = float64(cell.X) + distance*float64(step.X)
		p.Y = float64(cell.Y) + distance*float64(step.Y)
		return p
	}
	if from.Add(step) == to || progress == 0 {
		return []Piece{past(from, progress)}
	}
	return []Piece{past(from, progress), past(to, progress-1)}
}
