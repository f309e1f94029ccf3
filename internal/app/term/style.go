package term

import (
	"fmt"
	"image/color"
)

// A Style is how text is drawn. Its colours are shown as nearly as the terminal can,
// and a zero colour is the terminal's own.
type Style struct {
	Ink, Paper               color.RGBA
	Bold, Underline, Reverse bool
}

// firstFixed is the terminal's number for the first colour in palette. Those before it
// are left out, because every terminal has its own idea of them.
const firstFixed = 16

// palette is a cube of 6 x 6 x 6 colours, and then 24 greys.
var palette = func() (p color.Palette) {
	levels := [6]uint8{0, 95, 135, 175, 215, 255}
	for i := range 6 * 6 * 6 {
		p = append(p, color.RGBA{levels[i/36], levels[i/6%6], levels[i%6], 0xff})
	}
	for i := range 24 {
		grey := uint8(8 + 10*i)
		p = append(p, color.RGBA{grey, grey, grey, 0xff})
	}
	return p
}()

// Nearest returns the terminal's colour that looks most like c.
func (a Abilities) Nearest(c color.RGBA) color.RGBA {
	if a.Exact {
		return c
	}
	return palette.Convert(c).(color.RGBA)
}

// basic returns the nearest of the eight colours that have a bit each for red,
// green and blue. Only the very darkest become black.
func basic(c color.RGBA) (bits int) {
	brightest := int(max(c.R, c.G, c.B))
	for i, level := range []uint8{c.R, c.G, c.B} {
		if level > 64 && 5*int(level) > 3*brightest {
			bits |= 1 << i
		}
	}
	return bits
}

func (st Style) escapeCode(a Abilities) string {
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
	for i, c := range []color.RGBA{st.Ink, st.Paper} {
		switch layer := 3 + i; {
		case c == color.RGBA{} || a.Colours == 0:
		case a.Exact:
			code += fmt.Sprintf(";%d8;2;%d;%d;%d", layer, c.R, c.G, c.B)
		case a.Colours == 256:
			code += fmt.Sprintf(";%d8;5;%d", layer, firstFixed+palette.Index(c))
		default:
			code += fmt.Sprintf(";%d%d", layer, basic(a.Nearest(c)))
		}
	}
	return code + "m"
}
