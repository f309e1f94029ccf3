package picture

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"image/color"
	"strconv"
	"strings"
	"unicode"
)

// A Look tells one thing from others of its sort, by a glyph as well as a colour.
type Look struct {
	Glyph string
	Color color.RGBA
}

// Hex returns the look's colour like "#e5402f".
func (l Look) Hex() string { return fmt.Sprintf("#%02x%02x%02x", l.Color.R, l.Color.G, l.Color.B) }

// Ink returns black or white: whichever is easier to read on the look's colour.
func (l Look) Ink() color.RGBA {
	if brightness := (299*int(l.Color.R) + 587*int(l.Color.G) + 114*int(l.Color.B)) / 1000; brightness > 140 {
		return RGB(0x000000)
	}
	return RGB(0xffffff)
}

// Looks are an app's own looks, by kind of food or mark. They may be nil.
type Looks map[string]Look

// stock are the looks of the food that the engine and the stock modes bring.
var stock = Looks{"": {"*", RGB(0xe5402f)}, "bonus": {"$", RGB(0xf2a900)}, "poison": {"x", RGB(0x8e3fc7)}}

// Of returns the look of a kind, with a glyph that is safe to show and an opaque
// colour. What the app leaves out is filled in: the kind's initial, and a colour
// from its name.
func (looks Looks) Of(kind string) Look {
	own, usual := looks[kind], stock[kind]
	look := Look{
		Glyph: cmp.Or(printable(own.Glyph), usual.Glyph, Initial(kind)),
		Color: cmp.Or(own.Color, usual.Color, colourFromName(kind)),
	}
	look.Color.A = 0xff
	return look
}

// Stock reports whether kind is an apple, "bonus" or "poison", and the app has
// given it no look. A front-end may draw those its own way.
func (looks Looks) Stock(kind string) bool {
	_, isStock := stock[kind]
	return isStock && looks[kind] == Look{}
}

// printable drops control codes, and those that reorder text.
func printable(glyph string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, glyph)
}

// Initial returns the first visible character of a kind, in upper case.
func Initial(kind string) string {
	for _, r := range kind {
		if unicode.In(r, unicode.Letter, unicode.Number, unicode.Punct, unicode.Symbol) {
			return string(unicode.ToUpper(r))
		}
	}
	return "?"
}

func colourFromName(kind string) color.RGBA {
	hash := fnv.New32a()
	hash.Write([]byte(kind))
	return colours[hash.Sum32()%uint32(len(colours))].RGBA
}

// SnakeLook returns the look of the ith snake in an arena. Its glyph is a badge
// from "A" to "P".
func SnakeLook(i int) Look {
	i %= len(colours)
	return Look{string(rune('A' + i)), colours[i].RGBA}
}

// SnakeColour names the colour of SnakeLook(i), like "Blue".
func SnakeColour(i int) string { return colours[i%len(colours)].name }

// PortalLook returns the look of the ith pair of portal ends. Its glyph is a badge
// of at most two ASCII characters: "1" to "99", and then "A0" onward.
func PortalLook(i int) Look {
	badge := strconv.Itoa(i + 1)
	if past := i - 99; past >= 0 {
		badge = string([]rune{rune('A' + past/10), rune('0' + past%10)})
	}
	const skip = 2 // so that the first portals differ from the first two snakes
	return Look{badge, colours[(i+skip)%len(colours)].RGBA}
}

// HazardLook returns the look of a hazard. Its colour is meant as a tint or
// hatching over the floor.
func HazardLook() Look { return Look{"~", RGB(0xb0506e)} }

// colours show on both a light floor and a dark one. None is an apple's red.
var colours = [16]struct {
	name string
	color.RGBA
}{
	{"Blue", RGB(0x3b76e8)}, {"Orange", RGB(0xf08a24)}, {"Violet", RGB(0xa259e6)}, {"Teal", RGB(0x12a5a0)},
	{"Pink", RGB(0xec5fa8)}, {"Gold", RGB(0xd4a800)}, {"Green", RGB(0x35a840)}, {"Brown", RGB(0xa56b3c)},
	{"Sky", RGB(0x3fb4ee)}, {"Olive", RGB(0x8a9420)}, {"Plum", RGB(0xb03a8c)}, {"Indigo", RGB(0x6158d6)},
	{"Coral", RGB(0xf5877a)}, {"Mint", RGB(0x3cc791)}, {"Lilac", RGB(0xb592e8)}, {"Steel", RGB(0x4d8aa8)},
}

// RGB returns the opaque colour that is written #rrggbb.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}
