// Package paint draws pictures as images and animated GIFs. Package render is its
// public face; the front-ends use it for an app's theme and looks.
//
// A cell's sprite is a pile of coloured shapes (sprite.go), so it
// can be drawn at any size. A painter works out each sprite once, in the colours of
// a palette, and copies it wherever it is needed.
package paint

import (
	"cmp"
	"image/color"

	"example.com/snake/internal/draw/picture"
)

// A Style is how pictures are drawn.
type Style struct {
	Theme
	Looks picture.Looks

	ownFood color.RGBA // the Food of an app's theme; zero if it has none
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

// AppStyle returns the style of a user's theme, for every screen, file and image. A
// zero colour in it keeps that of [Light] or [Dark]. The theme's Ground chooses
// between the two if it is set, so that the stock colours show on it, and then a
// zero Checker is a shade of it.
func AppStyle(own Theme, looks picture.Looks, dark bool) Style {
	if own.Ground != (color.RGBA{}) {
		dark = picture.IsDark(own.Ground)
		own.Checker = cmp.Or(own.Checker, picture.Mix(own.Ground, picture.Readable(own.Ground, own.Ground), 6))
	}
	s := Light()
	if dark {
		s = Dark()
	}
	for i, c := range own.colours() {
		if *c != (color.RGBA{}) {
			*s.colours()[i] = picture.Opaque(*c)
		}
	}
	for kind, c := range own.Kinds {
		if c != (color.RGBA{}) {
			s.Kinds[picture.ShortKind(kind)] = picture.Opaque(c)
		}
	}
	s.CellSize, s.Looks, s.ownFood = own.CellSize, looks, own.Food
	return s
}

func (t *Theme) colours() []*color.RGBA {
	return []*color.RGBA{&t.Ground, &t.Checker, &t.Wall, &t.Body, &t.Head, &t.Dead, &t.Eye, &t.Pupil, &t.Apple, &t.Food}
}

// MarkLook returns the look of a kind of mark. If the app's look has no colour,
// that comes from the theme, or else from the kind's name.
func (s *Style) MarkLook(kind string) picture.Look { return s.look(kind, color.RGBA{}) }

// FoodLook is like [Style.MarkLook], for food.
func (s *Style) FoodLook(kind string) picture.Look {
	if kind == "" {
		return s.look(kind, s.Apple)
	}
	return s.look(kind, s.ownFood)
}

func (s *Style) look(kind string, usual color.RGBA) picture.Look {
	look := s.Looks.Of(kind)
	look.Color = picture.Opaque(cmp.Or(s.Looks.Own(kind).Color, s.Kinds[kind], usual, look.Color))
	return look
}
