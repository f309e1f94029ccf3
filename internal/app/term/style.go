package term

import (
	"fmt"
	"image/color"
)

// A Style is how text is drawn. The zero Style is the terminal's own.
type Style struct {
	Ink, Paper               Colour
	Bold, Underline, Reverse bool
}

// A Colour is one of a terminal's fixed colours, from 16 to 255, or 0 for its
// own. Those below 16 are left out because every terminal has its own idea of them.
// On a terminal that is [Abilities.Exact] it may be any colour.
type Colour uint32

const (
	exact = 1 << 24 // the lower bits are red, green and blue

	firstOfCube = 16  // 6 x 6 x 6 colours
	firstGrey   = 232 // 24 greys
)

var palette = func() (p color.Palette) {
	levels := [6]uint8{0, 95, 135, 175, 215, 255}
	for i := range firstGrey - firstOfCube {
		p = append(p, color.RGBA{levels[i/36], levels[i/6%6], levels[i%6], 0xff})
	}
	for i := range 256 - firstGrey {
		grey := uint8(8 + 10*i)
		p = append(p, color.RGBA{grey, grey, grey, 0xff})
	}
	return p
}()

// Nearest returns the terminal's colour that looks most like c.
func (a Abilities) Nearest(c color.RGBA) Colour {
	if a.Exact {
		return exact | Colour(c.R)<<16 | Colour(c.G)<<8 | Colour(c.B)
	}
	return firstOfCube + Colour(palette.Index(c))
}

// RGBA returns how c looks. The terminal's own colour is taken for black.
func (c Colour) RGBA() color.RGBA {
	if c >= exact {
		return color.RGBA{uint8(c >> 16), uint8(c >> 8), uint8(c), 0xff}
	}
	return palette[max(c, firstOfCube)-firstOfCube].(color.RGBA)
}

// basic returns the nearest of the eight colours that have a bit each for red,
// green and blue. Only the very darkest become black.
func (c Colour) basic() (bits int) {
	rgb := c.RGBA()
	brightest := int(max(rgb.R, rgb.G, rgb.B))
	for i, level := range []uint8{rgb.R, rgb.G, rgb.B} {
		if level > 64 && 5*int(level) > 3*brightest {
			bits |= 1 << i
		}
	}
	return bits
}

// code returns the escape sequence that selects st, given the number of colours.
func (st Style) code(colours int) string {
	code := "\x1b[0"
	if st.Bold {
		code += ";1"
	}
	if st.Underline {
		code += ";4"
	}
	if st.Reverse {
		code += ";7"
	}
	for i, c := range []Colour{st.Ink, st.Paper} {
		switch layer, rgb := 3+i, c.RGBA(); {
		case c == 0 || colours == 0:
		case c >= exact:
			code += fmt.Sprintf(";%d8;2;%d;%d;%d", layer, rgb.R, rgb.G, rgb.B)
		case colours == 256:
			code += fmt.Sprintf(";%d8;5;%d", layer, c)
		default:
			code += fmt.Sprintf(";%d%d", layer, c.basic())
		}
	}
	return code + "m"
}
