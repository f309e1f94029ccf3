package snakewire

import (
	"fmt"
	"slices"
)

// A request should list only the living, but one engine lists the dead too, unmarked
// and as they died. This file picks them out by the rules that killed them.

// corpse returns what tells a dead snake on later turns, when whatever killed it has
// moved on: its id, its length and its head.
func corpse(s Snake) string {
	return fmt.Sprintf("%q %d %v", s.ID, len(s.Body), s.Body[:min(len(s.Body), 1)])
}

// DropDead returns r without the dead among its snakes. If youLive, the receiver
// stays whatever it looks like, and a snake that overlaps it or another goes too.
func (t *Tracker) DropDead(r Request, youLive bool) Request {
	board := *r.Board
	r.Board = &board
	drop := func(isDead func(Snake) bool) {
		var living Snakes
		for _, s := range board.Snakes {
			if youLive && s.ID == r.You.ID || !isDead(s) {
				living = append(living, s)
			} else {
				r.dead = append(r.dead, s)
			}
		}
		board.Snakes = living
	}

	// These block nobody, so they go before the collisions are judged.
	drop(func(s Snake) bool {
		return s.Death != nil || s.Health < 1 || len(s.Body) == 0 || !board.has(s.Body[0]) ||
			r.Turn >= t.Last.Steps() && slices.Contains(t.corpses, corpse(s))
	})
	drop(board.collided)
	if you := board.Index(r.You.ID); youLive && you >= 0 {
		// A server that joins late finds corpses that the living have crawled over.
		taken := make(map[Point]bool)
		claim(taken, board.Snakes[you].Body)
		drop(func(s Snake) bool { return !claim(taken, s.Body) })
	}
	return r
}

// collided reports whether the head of s is on a body, or has lost a meeting.
func (b *Board) collided(s Snake) bool {
	head := s.Body[0]
	return slices.ContainsFunc(b.Snakes, func(other Snake) bool {
		switch {
		case len(other.Body) == 0:
			return false
		case other.ID == s.ID:
			// At the start, all its segments are under its head.
			return s.Body[min(1, len(s.Body)-1)] != head && slices.Contains(s.Body[1:], head)
		}
		return slices.Contains(other.Body[1:], head) || other.Body[0] == head && len(other.Body) >= len(s.Body)
	})
}

// claim marks the cells as taken, or reports false if any of them is.
func claim(taken map[Point]bool, cells []Point) bool {
	if slices.ContainsFunc(cells, func(p Point) bool { return taken[p] }) {
		return false
	}
	for _, p := range cells {
		taken[p] = true
	}
	return true
}
