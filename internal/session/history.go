package session

import (
	"slices"

	"example.com/snake"
)

const (
	keepEvery = 1024
	// maxHistory bounds the directions in a history, those of all seats together.
	maxHistory = 1 << 24
)

// A history can give the game after any number of its steps. It keeps every move
// but only some of the games, and plays forward from those.
type history[G any] struct {
	kind  Kind[G]
	seats int
	moves []snake.Direction // one for each seat, step after step; never overwritten, since replays share them
	every int
	kept  []G // kept[i] is the game after i*every steps
}

func (h *history[G]) steps() int {
	if h.seats == 0 { // there are games, but no moves
		return len(h.kept) - 1
	}
	return len(h.moves) / h.seats
}

// record notes the step that follows the first n, in place of any that did before.
func (h *history[G]) record(n int, moves []snake.Direction, g G) {
	if n < h.steps() {
		h.moves = slices.Clip(h.moves[:n*h.seats])
		h.kept = slices.Delete(h.kept, n/h.every+1, len(h.kept))
	}
	if len(h.moves)+h.seats > maxHistory {
		half := len(h.kept) / 2
		h.moves = slices.Clone(h.moves[half*h.every*h.seats:])
		h.kept = slices.Delete(h.kept, 0, half)
	}
	h.moves = append(h.moves, moves...)
	if h.steps()%h.every == 0 {
		h.kept = append(h.kept, g)
	}
}

// next returns what followed g, which is the game after n steps.
func (h *history[G]) next(g G, n int) (G, []snake.Event) {
	if h.seats == 0 {
		return h.kept[n+1], nil
	}
	return h.kind.Step(g, h.moves[n*h.seats:][:h.seats])
}

func (h *history[G]) gameAfter(n int) G {
	g := h.kept[n/h.every]
	for i := n - n%h.every; i < n; i++ {
		g, _ = h.next(g, i)
	}
	return g
}

// beforeLastMotion returns how many steps came before the last of the first n that was not a wait.
func (h *history[G]) beforeLastMotion(n int) int {
	found := -1
	for n > 0 && found < 0 {
		first := (n - 1) / h.every * h.every
		g := h.gameAfter(first)
		for i := first; i < n; i++ {
			next, _ := h.next(g, i)
			if !h.kind.Waited(g, next) {
				found = i
			}
			g = next
		}
		n = first
	}
	return max(found, 0)
}
