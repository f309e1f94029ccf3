package render

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"example.com/snake"
)

const maxImageSide = 4096

// Image draws g. It refuses the zero Game, and an image of more than 4096
// pixels a side.
func Image(g snake.Game, theme Theme) (image.Image, error) {
	p, err := newPainter(g.Board(), theme)
	if err != nil {
		return nil, err
	}
	img := image.NewPaletted(image.Rect(0, 0, p.columns*p.size, p.rows*p.size), p.palette)
	for i, l := range looks(g, nil) {
		p.paint(img, i, l)
	}
	return img, nil
}

// A painter draws the cells of one board, and works out each sprite once.
type painter struct {
	theme               Theme
	palette             color.Palette
	columns, rows, size int
	sprites             map[spriteKey][]uint8
	nearest             map[color.RGBA]uint8
}

type spriteKey struct {
	look
	checker bool
}

func newPainter(b snake.Board, theme Theme) (*painter, error) {
	side, size := max(b.Width(), b.Height()), theme.CellSize
	switch {
	case side == 0:
		return nil, errors.New("render: the zero Game has no board")
	case size < 0:
		return nil, fmt.Errorf("render: CellSize %d is negative", size)
	case size > maxImageSide/side:
		return nil, fmt.Errorf("render: %d cells at CellSize %d pass the limit of %d pixels a side", side, size, maxImageSide)
	case size == 0:
		size = min(max(480/side, 1), 32)
	}
	return &painter{theme, theme.palette(), b.Width(), b.Height(), size, map[spriteKey][]uint8{}, map[color.RGBA]uint8{}}, nil
}

// bounds returns the pixels of the ith cell, counting row by row.
func (p *painter) bounds(i int) image.Rectangle {
	return image.Rect(0, 0, p.size, p.size).Add(image.Pt(i%p.columns, i/p.columns).Mul(p.size))
}

func (p *painter) paint(img *image.Paletted, i int, l look) {
	corner := p.bounds(i).Min
	sprite := p.sprite(spriteKey{l, (i%p.columns+i/p.columns)%2 == 1 && p.size >= 4})
	for y := range p.size {
		copy(img.Pix[img.PixOffset(corner.X, corner.Y+y):], sprite[y*p.size:][:p.size])
	}
}

func (p *painter) sprite(key spriteKey) []uint8 {
	if sprite, ok := p.sprites[key]; ok {
		return sprite
	}
	floor := p.theme.Ground
	if key.checker {
		floor = p.theme.Checker
	}
	sprite := make([]uint8, p.size*p.size)
	for i := range sprite {
		c := p.theme.pixel(i%p.size, i/p.size, p.size, key.look, floor)
		index, ok := p.nearest[c]
		if !ok {
			index = uint8(p.palette.Index(c))
			p.nearest[c] = index
		}
		sprite[i] = index
	}
	p.sprites[key] = sprite
	return sprite
}
