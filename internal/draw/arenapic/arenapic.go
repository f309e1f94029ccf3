// Package arenapic makes pictures and films of arena games.
package arenapic

import (
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
)

// Between returns the picture of g, with the motion that led to it from previous.
// It shows the snakes that died in that turn, where they died. If previous is not
// the turn before, nothing moves, and the dead show only once the game is over.
func Between(previous, g arena.Game) picture.Picture {
	p, follows := picture.WithoutSnakes(g), previous.Steps()+1 == g.Steps()
	p.Arena, p.Snakes = true, make([]picture.Snake, g.Snakes())
	for at, depth := range g.Hazards() {
		p.Hazards = append(p.Hazards, picture.Hazard{At: at, Depth: depth})
	}
	for i := range p.Snakes {
		s, was := g.Snake(i), previous.Snake(i)
		drawn, moved := picture.Snake{Health: s.Health(), Dead: !s.Alive()}, follows && was.Alive()
		if s.Alive() || moved || !follows && g.Over() {
			drawn.Segments = picture.Join(s.Segments(), s.Len())
		}
		if moved && s.Alive() {
			drawn.SlideFrom(p.Board, was.Segments())
		} else if moved && len(drawn.Segments) == 0 { // a game file leaves out the dead
			drawn.Segments = picture.Join(was.Segments(), was.Len())
		}
		p.Snakes[i] = drawn
	}
	if follows && len(g.Rules()) > 0 { // nothing else moves food or marks
		p.SlideThings(picture.WithoutSnakes(previous))
	}
	return p
}

// ReplayFilm returns the film of a replay, at the pace that it was played. If it
// has no Intervals, each turn lasts for interval.
func ReplayFilm(r arena.Replay, interval time.Duration) paint.Film {
	if len(r.Intervals) == 0 {
		r.Intervals = []time.Duration{interval}
	}
	return paint.NewFilm(r.Start, r.All(), func(n int, before, g arena.Game) (picture.Picture, time.Duration) {
		return Between(before, g), r.Intervals[min(n, len(r.Intervals)-1)] // the last holds for the rest
	})
}

// GamesFilm is like [ReplayFilm] for a record that has every position but no moves.
func GamesFilm(games []arena.Game, interval time.Duration) paint.Film {
	return func(yield func(paint.Scene) bool) {
		for i, g := range games {
			if !yield(func() (picture.Picture, time.Duration) { return Between(games[max(i-1, 0)], g), interval }) {
				return
			}
		}
	}
}
