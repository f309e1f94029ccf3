package console

import (
	"cmp"
	"image/color"
	"maps"

	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
)

var grey, red, gold = picture.RGB(0x808080), picture.RGB(0xff0000), picture.RGB(0xffd700)

// A palette is an app's theme on one terminal.
type palette struct {
	term.Abilities
	style     paint.Style
	highlight term.Style // of messages and headings
}

func newPalette(a term.Abilities, own paint.Theme, looks picture.Looks) palette {
	if a.Colours < 256 { // a theme's floor, walls and snake might all come out alike
		own = paint.Theme{}
	}
	style := paint.AppStyle(withTerminalColours(own), looks, true)
	p := palette{Abilities: a, style: style}
	p.highlight = p.blackOrWhiteOn(cmp.Or(own.Head, own.Body, gold))
	// Two shades of one colour may be rounded to two loud ones.
	const twoGreys = 30 // the distance of neighbours among a terminal's greys
	rounded := distance(a.Nearest(style.Ground), a.Nearest(style.Checker))
	if rounded > max(distance(style.Ground, style.Checker)+10, twoGreys) {
		p.style.Checker = style.Ground
	}
	return p
}

// withTerminalColours fills a theme out with colours that a terminal has exactly.
// They are made for a dark floor, so on a light one it fills in nothing.
func withTerminalColours(t paint.Theme) paint.Theme {
	if t.Ground != (color.RGBA{}) && !picture.IsDark(t.Ground) {
		return t
	}
	rgb := picture.RGB
	if t.Ground == (color.RGBA{}) {
		t.Ground, t.Checker = rgb(0x1c1c1c), cmp.Or(t.Checker, rgb(0x262626))
	}
	t.Wall, t.Apple = cmp.Or(t.Wall, grey), cmp.Or(t.Apple, red)
	t.Body, t.Head, t.Dead = cmp.Or(t.Body, rgb(0x00af5f)), cmp.Or(t.Head, rgb(0x87ff00)), cmp.Or(t.Dead, picture.White)
	kinds := map[string]color.RGBA{"bonus": gold, "poison": rgb(0xaf5fff)}
	maps.Copy(kinds, t.Kinds)
	t.Kinds = kinds
	return t
}

func distance(a, b color.RGBA) int {
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return apart(a.R, b.R) + apart(a.G, b.G) + apart(a.B, b.B)
}

func (p *palette) either(unicode, ascii string) string {
	if p.Unicode {
		return unicode
	}
	return ascii
}

// on returns the style of text in ink on paper, with the ink made readable.
func (p *palette) on(ink, paper color.RGBA) term.Style {
	const leastContrast = 3 // rounding to the terminal's colours loses some
	paper = p.Nearest(paper)
	ink = p.Nearest(picture.Readable(ink, paper))
	if picture.Contrast(ink, paper) < leastContrast {
		return p.blackOrWhiteOn(paper)
	}
	return term.Style{Ink: ink, Paper: paper}
}

func (p *palette) blackOrWhiteOn(paper color.RGBA) term.Style {
	if p.Colours == 256 && picture.IsDark(p.Nearest(paper)) { // the eight colours are all bright
		return term.Style{Ink: picture.White, Paper: paper}
	}
	return term.Style{Ink: picture.Black, Paper: paper}
}
