package render

import (
	"image/color"
	"maps"
	"slices"
)

// A Theme is the colours and the scale of an image. Colours are drawn opaque.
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
	Kinds           map[string]color.RGBA // by snake.Food.Kind; goes before Food
}

// Light returns a theme with a blue snake on a lawn.
func Light() Theme {
	return Theme{
		Ground: rgb(0xdff0c4), Checker: rgb(0xd4e9b4), Wall: rgb(0x5b6b57),
		Body: rgb(0x3b76e8), Head: rgb(0x2a5ccb), Dead: rgb(0x7c8698), Eye: rgb(0xffffff), Pupil: rgb(0x14213d),
		Apple: rgb(0xe5402f), Food: rgb(0xf08a24),
		Kinds: map[string]color.RGBA{"bonus": rgb(0xf2a900), "poison": rgb(0x8e3fc7)},
	}
}

// Dark returns a theme with a green snake at night.
func Dark() Theme {
	return Theme{
		Ground: rgb(0x17212b), Checker: rgb(0x1c2834), Wall: rgb(0x56677a),
		Body: rgb(0x3ecf8e), Head: rgb(0x6fe7b0), Dead: rgb(0x8794a3), Eye: rgb(0xffffff), Pupil: rgb(0x0d141b),
		Apple: rgb(0xff5d55), Food: rgb(0xff9f43),
		Kinds: map[string]color.RGBA{"bonus": rgb(0xffd23f), "poison": rgb(0xc084fc)},
	}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

func (t *Theme) foodColour(kind string) color.RGBA {
	if c, ok := t.Kinds[kind]; ok {
		return c
	} else if kind == "" {
		return t.Apple
	}
	return t.Food
}

// palette returns the theme's colours, and then as many blends for smooth edges
// as fit. It leaves one of a GIF's 256 places for transparency.
func (t *Theme) palette() color.Palette {
	const most = 255
	inks := []color.RGBA{t.Wall, t.Body, t.Head, t.Dead, t.Apple, t.Food}
	for _, kind := range slices.Sorted(maps.Keys(t.Kinds)) {
		inks = append(inks, t.Kinds[kind])
	}
	var palette color.Palette
	add := func(a, b color.RGBA, shares ...int) {
		for _, share := range shares {
			c := average(append(slices.Repeat([]color.RGBA{a}, share), slices.Repeat([]color.RGBA{b}, 4-share)...))
			if len(palette) < most && !slices.Contains(palette, color.Color(c)) {
				palette = append(palette, c)
			}
		}
	}
	for _, c := range append([]color.RGBA{t.Ground, t.Checker, t.Eye, t.Pupil}, inks...) {
		add(c, c, 4)
	}
	for _, pair := range [][2]color.RGBA{{t.Eye, t.Pupil}, {t.Eye, t.Head}, {t.Eye, t.Dead}, {t.Head, t.Body}} {
		add(pair[0], pair[1], 1, 2, 3)
	}
	for _, ink := range inks {
		add(ink, t.Ground, 1, 2, 3)
		add(ink, t.Checker, 1, 2, 3)
	}
	return palette
}

func average(colours []color.RGBA) color.RGBA {
	var r, g, b int
	for _, c := range colours {
		r, g, b = r+int(c.R), g+int(c.G), b+int(c.B)
	}
	n := len(colours)
	return color.RGBA{uint8(r / n), uint8(g / n), uint8(b / n), 0xff}
}
