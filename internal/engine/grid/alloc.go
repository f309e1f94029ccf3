package grid

// NewWithRoom returns a new T, and room for [Grid.Own] on the given board.
//
// What a meal costs is mostly its allocation, and that goes by the byte. So the
// two are one allocation, with little more room than the board needs.
func NewWithRoom[T any](b *Board) (*T, []uint64) {
	switch n := len(b.Walls.words); {
	case n <= 2:
		both := new(withRoom[T, [2]uint64])
		return &both.value, both.room[:n]
	case n <= 4:
		both := new(withRoom[T, [4]uint64])
		return &both.value, both.room[:n]
	case n <= 8:
		both := new(withRoom[T, [8]uint64])
		return &both.value, both.room[:n]
	default:
		both := new(withRoom[T, [maxSmall / 64]uint64])
		return &both.value, both.room[:n]
	}
}

type withRoom[T, Room any] struct {
	value T
	room  Room
}

// Own makes g, a plain copy of another Grid, safe to change. On a small board it
// moves the taken cells to room, where later changes are made in place.
func (g *Grid) Own(room []uint64) {
	copy(room, g.taken.words)
	g.taken.words = room
}
