package web

import (
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
)

type lookInfo struct {
	Glyph string `json:"glyph"`
	Color string `json:"color"`
	Ink   string `json:"ink"` // for a glyph on top of Color
}

// A kindInfo says how to draw all the food or marks of one kind.
type kindInfo struct {
	Name string `json:"name"`
	lookInfo
	Stock bool `json:"stock,omitempty"` // the page has a picture of this food
	OnTop bool `json:"onTop,omitempty"`

	// Letters are the colours in which a mark's glyph can be read on the floor,
	// when the browser prefers light and when it prefers dark.
	Letters []string `json:"letters,omitempty"`
}

// A palette gives the kinds of an app their looks.
type palette struct{ light, dark paint.Style }

func newPalette(theme paint.Theme, looks picture.Looks) *palette {
	return &palette{paint.AppStyle(theme, looks, false), paint.AppStyle(theme, looks, true)}
}

func (p *palette) food(kind string) kindInfo {
	return kindInfo{Name: kind, lookInfo: describeLook(p.light.FoodLook(kind)), Stock: p.light.Looks.Stock(kind)}
}

func (p *palette) mark(kind string) kindInfo {
	look := p.light.MarkLook(kind)
	info := kindInfo{Name: kind, lookInfo: describeLook(look), OnTop: look.OnTop}
	for _, style := range []*paint.Style{&p.light, &p.dark} {
		const tint = 22 // as in page/sprites.js
		info.Letters = append(info.Letters, picture.Hex(picture.Readable(look.Color, picture.Mix(style.Ground, look.Color, tint))))
	}
	return info
}

func describeLook(l picture.Look) lookInfo { return lookInfo{l.Glyph, l.Hex(), picture.Hex(l.Ink())} }

// A kindTable lists each kind once, so that a cell need only give a place in it.
type kindTable struct {
	describe func(kind string) kindInfo
	kinds    []kindInfo
	places   map[string]int
}

func newKindTable(describe func(kind string) kindInfo) *kindTable {
	return &kindTable{describe: describe, places: map[string]int{}}
}

// add returns the place of a kind, which it adds if it is new.
func (t *kindTable) add(kind string) int {
	place, ok := t.places[kind]
	if !ok {
		place = len(t.kinds)
		t.kinds, t.places[kind] = append(t.kinds, t.describe(kind)), place
	}
	return place
}
