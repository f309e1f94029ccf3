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
	all, err := withRoom(dst, planeCount, g.Board(), window)
	if err == nil {
		c := newCanvas(g.Board(), all[len(dst):], window)
		c.draw(g)
	}
	return all, err
}

// ObserveArena appends to dst what an [ArenaBatch] would show of g to snake me.
// Its errors are those of [Observe], and that g has no such snake.
func ObserveArena(dst []uint8, g arena.Game, me, window int) ([]uint8, error) {
	all, err := withRoom(dst, arenaPlaneCount, g.Board(), window)
	if err != nil {
		return dst, err
	}
	if me < 0 || me >= g.Snakes() {
		return dst, invalidf("there is no snake %d in a game of %d", me, g.Snakes())
	}
	if g.Snake(me).Alive() {
		c := newArenaCanvas(g)
		c.draw(&g, true)
		c.view(all[len(dst):], me, window)
	}
	return all, nil
}

// withRoom appends a blank observation of a board to dst, or says why there can be none.
func withRoom(dst []uint8, planes int, b snake.Board, window int) ([]uint8, error) {
	if b.Width() == 0 {
		return dst, invalidf("the zero Game has nothing to observe")
	}
	const name = "the window"
	bytes := float64(planes) * float64(window) * float64(window)
	if err := cmp.Or(checkWindow(name, window), checkMemory(name, window, 1, bytes)); err != nil {
		return dst, err
	}
	return append(dst, make([]uint8, planes*cmp.Or(window, b.Height())*cmp.Or(window, b.Width()))...), nil
}
