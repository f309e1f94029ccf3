package paint

import (
	"cmp"
	"image/color"
	"maps"
	"slices"

	"example.com/snake/internal/draw/picture"
)

// survey works out the sprites that a picture needs. A GIF names its colours before
// its first frame, so every frame is surveyed first.
func (p *painter) survey(pic picture.Picture) {
	for _, at := range p.turnTo(pic) {
		p.spritePixels(p.grid.At(at))
	}
}

func (p *painter) spritePixels(cell picture.Cell) []color.RGBA {
	if p.exact[cell] == nil {
		p.exact[cell] = p.style.sprite(cell).pixels(p.size)
	}
	return p.exact[cell]
}

// choosePalette takes the colours of the surveyed sprites. If there are too many, it
// keeps those that cover the most of any one sprite, and so gives up smoothed edges.
func (p *painter) choosePalette() {
	area := map[color.RGBA]int{p.style.Ground: p.size * p.size, p.style.Wall: p.size * p.size} // the footer has these
	for _, pixels := range p.exact {
		count := map[color.RGBA]int{}
		for _, c := range pixels {
			count[c]++
			area[c] = max(area[c], count[c])
		}
	}
	colours := slices.SortedFunc(maps.Keys(area), func(a, b color.RGBA) int {
		return cmp.Or(area[b]-area[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	const maxColours = 255 // the first of a GIF's 256 places is for transparency
	p.palette = color.Palette{color.RGBA{}}
	for _, c := range colours[:min(len(colours), maxColours)] {
		p.palette = append(p.palette, c)
	}
	p.grid = picture.Grid{} // painting starts from an empty canvas
}

func (p *painter) spriteIndexes(cell picture.Cell) []uint8 {
	indexes, known := p.indexed[cell]
	if !known {
		for _, c := range p.spritePixels(cell) {
			indexes = append(indexes, p.index(c))
		}
		p.indexed[cell] = indexes
	}
	return indexes
}

// index returns the place of the nearest colour that is not transparent.
func (p *painter) index(c color.RGBA) uint8 {
	if p.nearest[c] == 0 {
		p.nearest[c] = uint8(1 + p.palette[1:].Index(c))
	}
	return p.nearest[c]
}
