package picture

import (
	"fmt"
	"image/color"
	"math"
)

// Black and White are opaque.
var Black, White = RGB(0x000000), RGB(0xffffff)

// RGB returns the opaque colour that is written #rrggbb.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// Opaque returns c with no transparency.
func Opaque(c color.RGBA) color.RGBA { return color.RGBA{c.R, c.G, c.B, 0xff} }

// Hex writes a colour like "#e5402f".
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Mix returns the opaque colour that lies so many hundredths of the way from a to b.
func Mix(a, b color.RGBA, percent int) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return color.RGBA{mix(a.R, b.R), mix(a.G, b.G), mix(a.B, b.B), 0xff}
}

// Contrast returns the ratio that WCAG defines, from 1 for a colour on itself to
// 21 for black on white.
func Contrast(a, b color.RGBA) float64 {
	x, y := luminance(a)+0.05, luminance(b)+0.05
	return max(x, y) / min(x, y)
}

func luminance(c color.RGBA) float64 {
	linear := func(level uint8) float64 {
		share := float64(level) / 255
		if share <= 0.04045 {
			return share / 12.92
		}
		return math.Pow((share+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// IsDark reports a colour on which white is easier to read than black.
func IsDark(c color.RGBA) bool { return Contrast(c, White) > Contrast(c, Black) }

// Readable returns ink, made just so much lighter or darker that text in it can
// be read on paper: their contrast is at least 4.5.
func Readable(ink, paper color.RGBA) color.RGBA {
	extreme := Black
	if IsDark(paper) {
		extreme = White
	}
	for percent := 0; percent < 100; percent += 5 {
		if c := Mix(ink, extreme, percent); Contrast(c, paper) >= 4.5 {
			return c
		}
	}
	return extreme
}
