// Package paint draws pictures as images and animated GIFs. Package render is its
// public face for one snake; the front-ends use it for an app's looks and for arenas.
//
// A cell's sprite is defined by the colour of each spot in it (sprite.go), so it
// can be drawn at any size. A painter works out each sprite once, in the colours of
// a palette, and copies it wherever it is needed.
package paint

import (
	"image/color"

	"example.com/snake/internal/draw/picture"
)

// A Style is how pictures are drawn.
type Style struct {
	Theme
	Looks picture.Looks

	// PlainFood draws all food in the theme's colours, as a disc or a diamond.
	// Otherwise only stock food is, and the rest shows the glyph of its look.
	PlainFood bool
}

// A Theme is a render.Theme, which converts to it.
type Theme struct {
	CellSize int

	Ground, Checker, Wall color.RGBA
	Body, Head, Dead      color.RGBA
	Eye, Pupil            color.RGBA
	Apple, Food           color.RGBA
	Kinds                 map[string]color.RGBA
}

// Light returns a style with a blue snake on a lawn.
func Light() Style {
	rgb := picture.RGB
	return Style{Theme: Theme{
		Ground: rgb(0xdff0c4), Checker: rgb(0xd4e9b4), Wall: rgb(0x5b6b57),
		Body: rgb(0x3b76e8), Head: rgb(0x2a5ccb), Dead: rgb(0x7c8698), Eye: rgb(0xffffff), Pupil: rgb(0x14213d),
		Apple: rgb(0xe5402f), Food: rgb(0xf08a24),
		Kinds: map[string]color.RGBA{"bonus": rgb(0xf2a900), "poison": rgb(0x8e3fc7)},
	}}
}

// Dark returns a style with a green snake at night.
func Dark() Style {
	rgb := picture.RGB
	return Style{Theme: Theme{
		Ground: rgb(0x17212b), Checker: rgb(0x1c2834), Wall: rgb(0x56677a),
		Body: rgb(0x3ecf8e), Head: rgb(0x6fe7b0), Dead: rgb(0x8794a3), Eye: rgb(0xffffff), Pupil: rgb(0x0d141b),
		Apple: rgb(0xff5d55), Food: rgb(0xff9f43),
		Kinds: map[string]color.RGBA{"bonus": rgb(0xffd23f), "poison": rgb(0xc084fc)},
	}}
}

func (t *Theme) foodColour(kind string) color.RGBA {
	if c, ok := t.Kinds[kind]; ok {
		return c
	} else if kind == "" {
		return t.Apple
	}
	return t.Food
}

// look returns the look of a mark, or of food that is not plain.
func (s *Style) look(kind string) picture.Look {
	look := s.Looks.Of(kind)
	if c, ok := s.Kinds[kind]; ok && s.Looks[kind].Color == (color.RGBA{}) {
		look.Color = c
	}
	return look
}

func (s *Style) isPlain(kind string) bool { return s.PlainFood || s.Looks.Stock(kind) }
