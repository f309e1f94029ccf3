package env

import (
	"cmp"

	"example.com/snake"
	"example.com/snake/arena"
)

// Observe appends to dst what a [Batch] would show of g, with window as its
// [Config.Window]. So an agent that has learned in a batch can play any game.
//
// The zero Game or a wrong window is an error that wraps [snake.ErrInvalid], and
// dst is then returned as it was.
func Observe(dst []uint8, g snake.Game, window int) ([]uint8, error) {
	size, err := observationSize(planeCount, g.Board(), window)
	if err != nil {
		return dst, err
	}
	dst = append(dst, make([]uint8, size)...)

	c := newCanvas(g.Board(), dst[len(dst)-size:], window)
	c.draw(g)
	return dst, nil
}

// ObserveArena appends to dst what an [ArenaBatch] would show of g to snake me.
// Its errors are those of [Observe], and that g has no such snake.
func ObserveArena(dst []uint8, g arena.Game, me, window int) ([]uint8, error) {
	size, err := observationSize(arenaPlaneCount, g.Board(), window)
	if err != nil {
		return dst, err
	}
	if me < 0 || me >= g.Snakes() {
		return dst, invalidf("there is no snake %d in a game of %d", me, g.Snakes())
	}
	dst = append(dst, make([]uint8, size)...)

	c := newArenaCanvas(g)
	c.draw(&g, true)
	c.view(dst[len(dst)-size:], me, window)
	return dst, nil
}

// observationSize returns the bytes of one observation of a board, or why there
// can be none.
func observationSize(planes int, b snake.Board, window int) (int, error) {
	if b.Width() == 0 {
		return 0, invalidf("the zero Game has nothing to observe")
	}
	const name = "the window"
	bytes := float64(planes) * float64(window) * float64(window)
	if err := cmp.Or(checkWindow(name, window), checkMemory(name, window, 1, bytes)); err != nil {
		return 0, err
	}
	return planes * cmp.Or(window, b.Height()) * cmp.Or(window, b.Width()), nil
}
