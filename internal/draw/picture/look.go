package picture

import (
	"cmp"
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
	Help  string // a few words for the key to the board
	OnTop bool   // of a mark: it is drawn over food and snakes, and not under them
}

// Ink returns black or white: whichever is easier to read on the look's colour.
func (l Look) Ink() color.RGBA {
	if brightness := (299*int(l.Color.R) + 587*int(l.Color.G) + 114*int(l.Color.B)) / 1000; brightness > 140 {
		return Black
	}
	return White
}

// Looks are an app's own looks, by the [ShortKind] of food or mark. They may be nil.
// "apple" names the apples, unless there is a look for "".
type Looks map[string]Look

const apple = "apple"

// Own returns the look that the app gave a kind, with nothing filled in.
func (looks Looks) Own(kind string) Look {
	if look, ok := looks[kind]; ok || kind != "" {
		return look
	}
	return looks[apple]
}

// stock are the looks of the food that the engine and the stock modes bring.
var stock = Looks{
	"":       {Glyph: "*", Color: RGB(0xe5402f), Help: "eat it to grow"},
	"bonus":  {Glyph: "$", Color: RGB(0xf2a900), Help: "eat it soon for more points"},
	"poison": {Glyph: "x", Color: RGB(0x8e3fc7), Help: "shrinks you"},
}

// Of returns the look of a kind, with text that is safe to show and an opaque
// colour. What the app leaves out is filled in: the kind's initial, and a colour
// from its name.
func (looks Looks) Of(kind string) Look {
	const maxHelp = 80
	own, usual := looks.Own(kind), stock[kind]
	return Look{
		Glyph: cmp.Or(printable(own.Glyph), usual.Glyph, Initial(kind)),
		Color: Opaque(cmp.Or(own.Color, usual.Color, colourFromName(kind))),
		Help:  shorten(printable(strings.Join(strings.Fields(own.Help), " ")), maxHelp),
		OnTop: own.OnTop,
	}
}

// Stock reports whether kind is an apple, "bonus" or "poison", and the app has
// given it no glyph or colour. A front-end may draw those its own way.
func (looks Looks) Stock(kind string) bool {
	_, isStock := stock[kind]
	own := looks.Own(kind)
	return isStock && own.Glyph == "" && own.Color == color.RGBA{}
}

// printable drops control codes, and those that reorder text.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, text)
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
	return Look{Glyph: string(rune('A' + i)), Color: colours[i].RGBA}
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
	return Look{Glyph: badge, Color: colours[(i+skip)%len(colours)].RGBA, Help: "leads to its twin"}
}

// HazardLook returns the look of a hazard. Its colour is meant as a tint or
// hatching over the floor.
func HazardLook() Look { return Look{Glyph: "~", Color: RGB(0xb0506e), Help: "drains health"} }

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
