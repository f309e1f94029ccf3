package render

import (
	"image"
	"io"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/draw/arenapic"
)

// ArenaImage draws a game of several snakes. It refuses what [Image] does.
//
// Each snake has a colour of its own and wears its letter, from A, so the theme's
// Body and Head are not used. A strip 12 pixels high under the board has a bar of
// health for each. Hazards are stripes. Dead snakes show once the game is over.
func ArenaImage(g arena.Game, theme Theme) (image.Image, error) {
	return still(arenapic.Of(g), theme)
}

// ArenaGIF is [GIF] for a game of several snakes. A turn lasts for 150 ms if the
// replay has no Intervals. A snake is shown for the last time in the turn of its death.
func ArenaGIF(w io.Writer, r arena.Replay, theme Theme) error {
	return animate(w, arenapic.ReplayFilm(r, 150*time.Millisecond), theme)
}
