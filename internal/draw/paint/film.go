package paint

import (
	"iter"
	"time"

	"example.com/snake"
	"example.com/snake/internal/draw/picture"
)

// A Film is every moment of a game, from its start. It may be played more than once.
type Film iter.Seq[Scene]

// A Scene is one moment of a film, which holds only until the next is yielded.
// Most scenes of a long film are skipped, so the picture is made on demand.
type Scene interface {
	Picture() picture.Picture
	// Interval returns how long the scene lasts.
	Interval() time.Duration
}

// ReplayFilm returns the film of a replay, at the game's own pace.
func ReplayFilm(r snake.Replay) Film {
	return func(yield func(Scene) bool) {
		scene := &gameScene{r.Start}
		if !yield(scene) {
			return
		}
		for scene.Game = range r.All() {
			if !yield(scene) {
				return
			}
		}
	}
}

type gameScene struct{ snake.Game }

func (s *gameScene) Picture() picture.Picture { return picture.Of(s.Game) }
