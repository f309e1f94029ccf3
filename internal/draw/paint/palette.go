package paint

import (
	"cmp"
	"image/color"
	"maps"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/draw/picture"
)

const (
	// maxColours leaves one of a GIF's 256 places for transparency.
	maxColours = 255

	// These bound the work of choosing colours.
	maxSurveyed    = 256
	maxSurveyedDot = 32
)

// palette returns the theme's colours, and then as many blends for smooth edges
// as fit.
func (t *Theme) palette() color.Palette {
	inks := []color.RGBA{t.Wall, t.Body, t.Head, t.Dead, t.Apple, t.Food}
	for _, kind := range slices.Sorted(maps.Keys(t.Kinds)) {
		inks = append(inks, t.Kinds[kind])
	}
	var palette color.Palette
	add := func(a, b color.RGBA, shares ...int) {
		for _, share := range shares {
			c := blend(a, b, share)
			if len(palette) < maxColours && !slices.Contains(palette, color.Color(c)) {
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

// blend mixes so many quarters of a with the rest of b.
func blend(a, b color.RGBA, quarters int) color.RGBA {
	mix := [4]color.RGBA{b, b, b, b}
	for i := range quarters {
		mix[i] = a
	}
	return average(mix[:])
}

// themed reports whether a cell is drawn in the theme's colours alone.
func (p *painter) themed(c picture.Cell) bool {
	switch {
	case c.Mark != "" || c.Hazard || c.Part == picture.PartPortal:
		return false
	case c.Part == picture.PartFood:
		return p.style.isPlain(c.Kind)
	}
	return !p.arena || c.Part == picture.PartFloor || c.Part == picture.PartWall
}

// survey notes the cells of a picture that need colours which the theme lacks. A
// GIF names its colours before its first frame, so every frame is surveyed first.
func (p *painter) survey(pic picture.Picture) {
	p.grid.Show(pic)
	for at := range p.grid.Changed() {
		c := p.grid.At(at)
		c.Front, c.Back = snake.Up, min(c.Back, snake.Down) // the way that it faces brings no new colour
		if !p.themed(c) && len(p.surveyed) < maxSurveyed {
			p.surveyed[c] = true
		}
	}
}

// choosePalette fills the places that the theme leaves with the colours that cover
// the most pixels of the surveyed cells.
func (p *painter) choosePalette() {
	p.palette = p.style.palette()
	p.themeColours = len(p.palette)
	p.grid = picture.Grid{} // drawing starts from an empty canvas

	pixels := make(map[color.RGBA]int)
	for c := range p.surveyed {
		for _, floor := range []color.RGBA{p.style.Ground, p.style.Checker} {
			for colour := range p.style.sprite(c, floor, p.arena).pixels(min(p.size, maxSurveyedDot)) {
				pixels[colour]++
			}
		}
	}
	byArea := func(a, b color.RGBA) int {
		return cmp.Or(pixels[b]-pixels[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	}
	for _, c := range slices.SortedFunc(maps.Keys(pixels), byArea) {
		if len(p.palette) < maxColours && !slices.Contains(p.palette, color.Color(c)) {
			p.palette = append(p.palette, c)
		}
	}
}
