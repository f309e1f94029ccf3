package render

import (
	"context"
	"image"
	"image/color"
	"io"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/draw/arenapic"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/internal/file/fault"
)

// A Theme is the colours and the scale of an image. Colours are drawn opaque.
//
// A zero colour is the stock one: that of [Dark] if Ground is dark, and otherwise
// that of [Light]. If Ground is set, a zero Checker is a shade of it. For black,
// use color.RGBA{A: 255}.
//
// The two ends of a portal are rings that share a colour and a number. A mark is
// a tile with the initial of its kind, in the colour that Kinds has for it, or
// else in one that follows from its name. Food other than apples, "bonus" and
// "poison" is a disc with its initial.
type Theme struct {
	// CellSize is the side of a cell in pixels. If it is 0, the board is drawn
	// about 480 pixels across, at 1 to 32 pixels a cell.
	CellSize int

	Ground, Checker color.RGBA // the two colours of the floor
	Wall            color.RGBA
	Body, Head      color.RGBA
	Dead            color.RGBA // the head of a dead snake
	Eye, Pupil      color.RGBA
	Apple           color.RGBA
	Food            color.RGBA            // any other food
	Kinds           map[string]color.RGBA // by the kind of food or mark; goes before Food
}

// Light returns a theme with a blue snake on a lawn.
func Light() Theme { return Theme(paint.Light().Theme) }

// Dark returns a theme with a green snake at night.
func Dark() Theme { return Theme(paint.Dark().Theme) }

func (t Theme) style() paint.Style {
	// In an app, food that has no colour takes one from its name. Here it takes the stock one.
	t.Food = paint.AppStyle(paint.Theme(t), nil, false).Food
	return paint.AppStyle(paint.Theme(t), nil, false)
}

// Image draws g. It refuses the zero Game, and an image of more than 4096
// pixels a side.
func Image(g snake.Game, theme Theme) (image.Image, error) {
	return still(picture.Of(g), theme)
}

// ArenaImage draws a game of several snakes. It refuses what [Image] does.
//
// Each snake has a colour of its own and wears its letter, from A, so the theme's
// Body and Head are not used. A strip 12 pixels high under the board has a bar of
// health for each. Hazards are stripes. Dead snakes show once the game is over.
func ArenaImage(g arena.Game, theme Theme) (image.Image, error) {
	return still(arenapic.Between(g, g), theme)
}

func still(p picture.Picture, theme Theme) (image.Image, error) {
	img, err := paint.Image(p, theme.style())
	return img, fault.From("render", err)
}

// GIF writes a replay as an animated GIF that loops. It refuses what [Image] does.
//
// A short replay plays at the game's own pace. A long one skips moves evenly, to
// stay within 600 frames, or fewer if they are large. Each frame holds only the
// cells that changed, and memory use does not depend on the replay's length.
func GIF(w io.Writer, r snake.Replay, theme Theme) error {
	return animate(w, paint.ReplayFilm(r), theme)
}

// ArenaGIF is [GIF] for a game of several snakes. A turn lasts for 150 ms if the
// replay has no Intervals. A snake is shown for the last time in the turn of its death.
func ArenaGIF(w io.Writer, r arena.Replay, theme Theme) error {
	return animate(w, arenapic.ReplayFilm(r, 150*time.Millisecond), theme)
}

func animate(w io.Writer, film paint.Film, theme Theme) error {
	return fault.From("render", paint.GIF(context.Background(), w, film, theme.style()))
}
