package play

import (
	"slices"

	"example.com/snake"
)

const (
	keepEvery  = 1024
	maxHistory = 1 << 24
)

// A history can give the game after any number of its moves.
type history struct {
	moves []snake.Direction
	kept  []snake.Game // kept[i] is the game after i*keepEvery moves
}

// record notes a move and the game that it led to.
func (h *history) record(dir snake.Direction, g snake.Game) {
	if len(h.moves) == maxHistory {
		h.moves = slices.Delete(h.moves, 0, maxHistory/2)
		h.kept = slices.Delete(h.kept, 0, maxHistory/2/keepEvery)
	}
	h.moves = append(h.moves, dir)
	if len(h.moves)%keepEvery == 0 {
		h.kept = append(h.kept, g)
	}
}

// after returns the game after n moves.
func (h *history) after(n int) snake.Game {
	return snake.Replay{Start: h.kept[n/keepEvery], Moves: h.moves[n-n%keepEvery : n]}.End()
}

// cut forgets all but the first n moves.
func (h *history) cut(n int) {
	h.moves, h.kept = h.moves[:n], slices.Delete(h.kept, n/keepEvery+1, len(h.kept))
}
