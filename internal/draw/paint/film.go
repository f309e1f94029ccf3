package paint

import (
	"iter"
	"time"

	"example.com/snake"
	"example.com/snake/internal/draw/picture"
)

// A Film is every moment of a game, from its start. It may be played more than once.
type Film iter.Seq[Scene]

// A Scene gives the picture of one moment of a film, and how long that lasts. Most scenes
// of a long film are skipped, so this is worked out on demand, before the next is yielded.
type Scene func() (picture.Picture, time.Duration)

// NewFilm returns the film of a replay of either kind. It gives scene each position, with
// its number from 0 and the one before it.
func NewFilm[G any](
	start G, rest iter.Seq2[G, []snake.Event], scene func(n int, before, g G) (picture.Picture, time.Duration),
) Film {
	return func(yield func(Scene) bool) {
		n, before, g := 0, start, start
		current := func() (picture.Picture, time.Duration) { return scene(n, before, g) }
		if !yield(current) {
			return
		}
		for next := range rest {
			n, before, g = n+1, g, next
			if !yield(current) {
				return
			}
		}
	}
}

// ReplayFilm returns the film of a replay, at the game's own pace.
func ReplayFilm(r snake.Replay) Film {
	return NewFilm(r.Start, r.All(), func(_ int, _, g snake.Game) (picture.Picture, time.Duration) {
		return picture.Of(g), g.Interval()
	})
}
