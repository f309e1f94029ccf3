package paint

import (
	"cmp"
	"image/color"
	"maps"
	"slices"

	"example.com/snake/internal/draw/picture"
)

// maxColours leaves one of a GIF's 256 places for transparency.
const maxColours = 255

// survey works out the sprites that a picture needs. A GIF names its colours before
// its first frame, so every frame is surveyed first.
func (p *painter) survey(pic picture.Picture) {
	p.show(pic)
	for at := range p.changed {
		p.pixels(p.keyAt(at))
	}
}

// choosePalette takes the colours of the surveyed sprites. If there are too many, it
// keeps those that cover the most of any one sprite, and so gives up smoothed edges.
func (p *painter) choosePalette() {
	whole := p.size * p.size
	area := map[color.RGBA]int{p.style.Ground: whole, p.style.Wall: whole} // the footer has these
	for _, pixels := range p.exact {
		count := map[color.RGBA]int{}
		for _, c := range pixels {
			count[c]++
		}
		for c, n := range count {
			area[c] = max(area[c], n)
		}
	}
	colours := slices.SortedFunc(maps.Keys(area), func(a, b color.RGBA) int {
		return cmp.Or(area[b]-area[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	for _, c := range colours[:min(len(colours), maxColours)] {
		p.palette = append(p.palette, c)
	}
	p.grid, p.health = picture.Grid{}, nil // drawing starts from an empty canvas
}

// pixels returns those of a sprite, which it works out only once.
func (p *painter) pixels(key spriteKey) []color.RGBA {
	pixels, known := p.exact[key]
	if !known {
		floor := p.style.Ground
		if key.checker {
			floor = p.style.Checker
		}
		pixels = p.style.sprite(key.Cell, floor, p.arena).pixels(p.size)
		p.exact[key] = pixels
	}
	return pixels
}

// indexes returns the pixels of a sprite as places in the palette.
func (p *painter) indexes(key spriteKey) []uint8 {
	indexes, known := p.indexed[key]
	if !known {
		for _, c := range p.pixels(key) {
			indexes = append(indexes, p.index(c))
		}
		p.indexed[key] = indexes
	}
	return indexes
}

// index returns the place of the nearest colour.
func (p *painter) index(c color.RGBA) uint8 {
	index, known := p.nearest[c]
	if !known {
		index = uint8(p.palette.Index(c))
		p.nearest[c] = index
	}
	return index
}
