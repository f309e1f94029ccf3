package paint

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"testing"

	"example.com/snake"
	"example.com/snake/internal/dev/gametest"
	"example.com/snake/internal/draw/picture"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The tests of package render cover what it offers. These cover the rest.

func TestTheFontIsWellFormed(t *testing.T) {
	seen := map[string]rune{}
	for r, letter := range font {
		assert.Regexp(t, `^([.#]{5} ){6}[.#]{5}$`, letter, string(r))
		assert.NotContains(t, seen, letter, string(r))
		seen[letter] = r
	}
}

func TestKindsOfOneColourStillDiffer(t *testing.T) {
	style, seen := Light(), map[string]string{}
	for kind, glyph := range map[string]string{"fig": "", "key": "", "kelp": "Kp", "gem": "💎", "ключ": "", "замок": ""} {
		style.Looks = picture.Looks{kind: {Glyph: glyph, Color: picture.RGB(0x2040c0)}}
		p := picture.Of(gametest.Draw(t, "0. .."))
		food, mark := p, p
		food.Food, mark.Marks = []picture.Thing{{At: snake.Point{X: 1}, Kind: kind}}, []picture.Thing{{At: snake.Point{X: 1}, Kind: kind}}
		for _, p := range []picture.Picture{food, mark} {
			img, err := Image(p, style)
			require.NoError(t, err)
			var pixels bytes.Buffer
			for i := range 32 * 32 {
				fmt.Fprint(&pixels, img.At(32+i%32, i/32))
			}
			require.Empty(t, seen[pixels.String()], "looks like %s", kind)
			seen[pixels.String()] = kind
		}
	}
}

func TestALookThatAppearsLateHasItsColour(t *testing.T) {
	drop := snake.Rule{Name: "drop", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		if g.Steps() == 2 {
			g, _ = g.PlaceFood(snake.Food{At: snake.Point{Y: 1}, Kind: "plum"})
		}
		return next(g, dir)
	}}
	style, purple := Dark(), picture.RGB(0x7b1fa2)
	style.Looks = picture.Looks{"plum": {Color: purple}}
	var file bytes.Buffer
	r := snake.Replay{Start: gametest.Draw(t, "0... ....", snake.WithRules(drop)), Moves: gametest.Moves("RRR")}
	require.NoError(t, GIF(t.Context(), &file, ReplayFilm(r), style))
	frames, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	assert.Equal(t, color.Color(purple), frames.Image[2].At(5, 48))
	assert.Equal(t, image.Rect(64, 0, 128, 32), frames.Image[3].Rect, "a frame holds only what changed")
	assert.Zero(t, frames.LoopCount, "it loops for ever")
}

func TestWorkStopsWithItsContext(t *testing.T) {
	const moves = 5000
	r := snake.Replay{Start: gametest.Draw(t, "0. ..", snake.WithWrap(true)), Moves: make([]snake.Direction, moves)}
	for _, stopAt := range []int{1, 100, moves + 100, 2*moves + 100} { // in each playing of the film
		ctx, cancel := context.WithCancel(t.Context())
		scenes := 0
		film := func(yield func(Scene) bool) {
			ReplayFilm(r)(func(s Scene) bool {
				scenes++
				if scenes == stopAt {
					cancel()
				}
				return yield(s)
			})
		}
		assert.ErrorIs(t, GIF(ctx, io.Discard, film, Light()), context.Canceled)
		assert.Equal(t, stopAt, scenes)
		cancel()
	}
	assert.ErrorContains(t, GIF(t.Context(), io.Discard, func(func(Scene) bool) {}, Light()), "no board")
}

func TestAnArenaDoesNotRelyOnColour(t *testing.T) {
	style := Light()
	// shape returns which pixels have the colour of one spot.
	shape := func(c picture.Cell, pick spot) (same []bool) {
		c.Arena = true
		draw := style.sprite(c)
		for _, colour := range draw.pixels(16) {
			same = append(same, colour == draw.at(pick))
		}
		return same
	}
	var bodies [][]bool
	for i := range 16 {
		body := shape(picture.Cell{Part: picture.PartBody, Front: snake.Up, Index: i}, spot{20, 0})
		assert.NotContains(t, bodies, body)
		bodies = append(bodies, body)
	}
	assert.Contains(t, shape(picture.Cell{Hazard: true}, spot{}), false, "a hazard has stripes")
}

func TestAnAppsThemeGoesOverTheStockOne(t *testing.T) {
	assert.Equal(t, Light(), AppStyle(Theme{}, nil, false))
	assert.Equal(t, Dark(), AppStyle(Theme{}, nil, true))

	navy, pink, tan := picture.RGB(0x000040), picture.RGB(0xff80c0), picture.RGB(0xd2b48c)
	own := Theme{Ground: navy, Body: color.RGBA{R: 255}, Food: tan, Kinds: map[string]color.RGBA{"fig": pink, "gem": pink, "bonus": {}}}
	s := AppStyle(own, picture.Looks{"gem": {Color: navy}}, false)
	assert.Equal(t, []color.RGBA{navy, picture.RGB(0xff0000), Dark().Wall}, []color.RGBA{s.Ground, s.Body, s.Wall})
	assert.InDelta(t, 1.1, picture.Contrast(s.Ground, s.Checker), 0.09)
	for kind, want := range map[string]color.RGBA{"": Dark().Apple, "bonus": Dark().Kinds["bonus"], "fig": pink, "gem": navy, "nut": tan} {
		assert.Equal(t, want, s.FoodLook(kind).Color, kind)
	}
	assert.NotEqual(t, tan, s.MarkLook("nut").Color)
}

func TestAMarkOnTopIsNeverHidden(t *testing.T) {
	style, red := Light(), picture.RGB(0xc00000)
	style.Looks = picture.Looks{"ghost": {Color: red, OnTop: true}, "ice": {Color: red}}
	for _, part := range []picture.Part{picture.PartFood, picture.PartBody, picture.PartHead} {
		at := func(mark string) color.RGBA {
			return style.sprite(picture.Cell{Part: part, Front: snake.Up, Mark: mark}).at(spot{0, 18})
		}
		assert.Equal(t, red, at("ghost"))
		assert.Equal(t, at(""), at("ice"))
	}
}

// A rule that keeps state of its own gives another film at each playing.
func TestAFilmThatChangesIsStillDrawn(t *testing.T) {
	playings := 0
	film := func(yield func(Scene) bool) {
		playings++
		g := gametest.Draw(t, "0. ..").SetMark(snake.Point{X: 1}, fmt.Sprint(playings))
		ReplayFilm(snake.Replay{Start: g})(yield)
	}
	var file bytes.Buffer
	require.NoError(t, GIF(t.Context(), &file, film, Light()))
	frames, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	assert.True(t, frames.Image[0].Opaque())
}
