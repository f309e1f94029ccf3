package paint

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"

	"example.com/snake"
	"example.com/snake/internal/draw/picture"
)

// smallestShape is the fewest pixels across a cell in which a shape can be made out. A smaller cell is one colour.
const smallestShape = 4

// Image draws a picture. It refuses one with no board, and an image of more than
// 4096 pixels a side. An arena gets a bar of health for each snake under the board.
func Image(pic picture.Picture, style Style) (image.Image, error) {
	p, err := newPainter(pic, style)
	if err != nil {
		return nil, err
	}
	p.survey(pic)
	p.choosePalette()
	return p.paint(pic), nil
}

// A painter draws the pictures of one board. Survey them all, choose the
// palette, and then paint each.
type painter struct {
	style          Style
	size           int             // of a cell
	canvas, footer image.Rectangle // the footer is the bottom of the canvas, in an arena
	grid           picture.Grid    // of the picture before

	palette color.Palette
	exact   map[picture.Cell][]color.RGBA // the pixels of each sprite
	indexed map[picture.Cell][]uint8      // the same, as places in the palette
	nearest map[color.RGBA]uint8
}

func newPainter(pic picture.Picture, style Style) (*painter, error) {
	const maxImageSide, footerHeight = 4096, 12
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
	if size < smallestShape { // a checker would only be noise
		style.Checker = style.Ground
	}
	p := &painter{
		style: style, size: size, canvas: image.Rect(0, 0, b.Width()*size, b.Height()*size),
		exact: map[picture.Cell][]color.RGBA{}, indexed: map[picture.Cell][]uint8{}, nearest: map[color.RGBA]uint8{},
	}
	if pic.Arena {
		p.footer = image.Rect(0, p.canvas.Dy(), p.canvas.Dx(), p.canvas.Dy()+footerHeight)
		p.canvas.Max = p.footer.Max
	}
	return p, nil
}

// turnTo returns the cells in which pic differs from the picture before.
func (p *painter) turnTo(pic picture.Picture) []snake.Point {
	before := p.grid
	p.grid = picture.NewGrid(pic)
	return p.grid.ChangedFrom(before)
}

// paint returns an image that just holds what differs from the picture before, and
// is transparent elsewhere.
func (p *painter) paint(pic picture.Picture) *image.Paletted {
	changed, area := p.turnTo(pic), p.footer
	for _, at := range changed {
		area = area.Union(image.Rect(0, 0, p.size, p.size).Add(image.Point(at).Mul(p.size)))
	}
	if area.Empty() { // a GIF's frame may only take up time, but it needs a pixel
		area = image.Rect(0, 0, 1, 1)
	}
	img := image.NewPaletted(area, p.palette)
	for _, at := range changed {
		sprite := p.spriteIndexes(p.grid.At(at))
		for y := range p.size {
			copy(img.Pix[img.PixOffset(at.X*p.size, at.Y*p.size+y):], sprite[y*p.size:][:p.size])
		}
	}
	if pic.Arena {
		p.paintHealth(img, pic.Snakes)
	}
	return img
}

// paintHealth shares the footer out among the snakes, from left to right.
func (p *painter) paintHealth(img *image.Paletted, snakes []picture.Snake) {
	const margin, fullHealth = 3, 100
	fill := func(area image.Rectangle, c color.RGBA) {
		draw.Draw(img, area, image.NewUniform(p.palette[p.index(c)]), image.Point{}, draw.Src)
	}
	fill(p.footer, p.style.Wall)
	for i, s := range snakes {
		bar := p.footer
		bar.Min.X, bar.Max.X = bar.Dx()*i/len(snakes), bar.Dx()*(i+1)/len(snakes)
		bar = bar.Inset(margin)
		fill(bar, p.style.Ground)
		bar.Max.X -= bar.Dx() * (fullHealth - s.Health) / fullHealth
		fill(bar, picture.SnakeLook(i).Color)
	}
}
