package paint

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"iter"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/draw/picture"
)

const (
	maxImageSide = 4096
	// smallestShape is the fewest pixels across a cell in which a shape can be
	// made out. A smaller cell is one colour.
	smallestShape = 4
)

// Image draws a picture. It refuses one with no board, and an image of more than
// 4096 pixels a side. An arena gets a bar of health for each snake under the board.
func Image(pic picture.Picture, style Style) (image.Image, error) {
	p, err := newPainter(pic, style)
	if err != nil {
		return nil, err
	}
	p.survey(pic)
	p.choosePalette()
	img := image.NewPaletted(p.canvas(), p.palette)
	p.show(pic)
	p.paintChanges(img)
	return img, nil
}

// A painter draws the pictures of one board. Survey them all, choose the
// palette, and then show and paint each.
type painter struct {
	style               Style
	columns, rows, size int
	arena               bool

	palette color.Palette
	exact   map[spriteKey][]color.RGBA // the pixels of each sprite
	indexed map[spriteKey][]uint8      // the same, as places in the palette
	nearest map[color.RGBA]uint8

	grid          picture.Grid
	changed       iter.Seq[snake.Point] // since the picture before
	health        []int                 // by snake; only in an arena
	healthChanged bool
}

type spriteKey struct {
	picture.Cell
	checker bool
}

func newPainter(pic picture.Picture, style Style) (*painter, error) {
	b := pic.Board
	side, size := max(b.Width(), b.Height()), style.CellSize
	switch {
	case side == 0:
		return nil, errors.New("the zero Game has no board")
	case size < 0:
		return nil, fmt.Errorf("CellSize %d is negative", size)
	case size > maxImageSide/side:
		return nil, fmt.Errorf("%d cells at CellSize %d pass the limit of %d pixels a side", side, size, maxImageSide)
	case size == 0:
		size = min(max(480/side, 1), 32)
	}
	return &painter{
		style: style, columns: b.Width(), rows: b.Height(), size: size, arena: pic.Arena,
		exact: map[spriteKey][]color.RGBA{}, indexed: map[spriteKey][]uint8{}, nearest: map[color.RGBA]uint8{},
	}, nil
}

func (p *painter) canvas() image.Rectangle {
	return image.Rect(0, 0, p.columns*p.size, p.rows*p.size).Union(p.footer())
}

// bounds returns the pixels of a cell.
func (p *painter) bounds(at snake.Point) image.Rectangle {
	return image.Rect(0, 0, p.size, p.size).Add(image.Point(at).Mul(p.size))
}

// show makes pic the picture to paint.
func (p *painter) show(pic picture.Picture) {
	grid := p.grid.Next(pic)
	p.grid, p.changed = grid, grid.ChangedFrom(p.grid)
	if p.arena {
		health := make([]int, len(pic.Snakes))
		for i, s := range pic.Snakes {
			health[i] = s.Health
		}
		p.health, p.healthChanged = health, !slices.Equal(health, p.health)
	}
}

// changedArea returns the bounds of all that paintChanges would paint.
func (p *painter) changedArea() (area image.Rectangle) {
	for at := range p.changed {
		area = area.Union(p.bounds(at))
	}
	if p.healthChanged {
		area = area.Union(p.footer())
	}
	return area
}

// paintChanges paints what differs from the picture that was shown before.
func (p *painter) paintChanges(img *image.Paletted) {
	for at := range p.changed {
		corner := p.bounds(at).Min
		sprite := p.indexes(p.keyAt(at))
		for y := range p.size {
			copy(img.Pix[img.PixOffset(corner.X, corner.Y+y):], sprite[y*p.size:][:p.size])
		}
	}
	if p.healthChanged {
		p.paintHealth(img)
	}
}

func (p *painter) keyAt(at snake.Point) spriteKey {
	return spriteKey{p.grid.At(at), (at.X+at.Y)%2 == 1 && p.size >= smallestShape}
}

// footer returns the strip under an arena's board. It is empty for one snake.
func (p *painter) footer() image.Rectangle {
	if !p.arena {
		return image.Rectangle{}
	}
	const height = 12
	return image.Rect(0, 0, p.columns*p.size, height).Add(image.Pt(0, p.rows*p.size))
}

// paintHealth shares the footer out among the snakes, from left to right.
func (p *painter) paintHealth(img *image.Paletted) {
	const margin, fullHealth = 3, 100
	footer := p.footer()
	fill(img, footer, p.index(p.style.Wall))
	for i, health := range p.health {
		bar := footer
		bar.Min.X, bar.Max.X = footer.Dx()*i/len(p.health), footer.Dx()*(i+1)/len(p.health)
		bar = bar.Inset(margin)
		fill(img, bar, p.index(p.style.Ground))
		bar.Max.X -= bar.Dx() * (fullHealth - health) / fullHealth
		fill(img, bar, p.index(picture.SnakeLook(i).Color))
	}
}

func fill(img *image.Paletted, area image.Rectangle, index uint8) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := img.Pix[img.PixOffset(area.Min.X, y):][:area.Dx()]
		for x := range row {
			row[x] = index
		}
	}
}
