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

// A keyEntry is one line of the key to the board.
type keyEntry struct {
	Sort  string   `json:"sort"` // "food", "mark", "portal", "hazard" or "wall"
	Label string   `json:"label"`
	Help  string   `json:"help,omitempty"`
	Look  kindInfo `json:"look"`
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
		tile := picture.Mix(style.Ground, look.Color, tint)
		info.Letters = append(info.Letters, picture.Hex(picture.Readable(look.Color, tile)))
	}
	return info
}

func (p *palette) key(of picture.Picture) (key []keyEntry) {
	for _, e := range p.light.Looks.Key(of) {
		entry := keyEntry{Sort: e.Name, Label: e.Name, Help: e.Look.Help}
		entry.Look.lookInfo = describeLook(e.Look)
		if e.Cell.Part == picture.PartFood {
			entry.Sort, entry.Look = "food", p.food(e.Cell.Kind)
		} else if e.Cell.Mark != "" {
			entry.Sort, entry.Look = "mark", p.mark(e.Cell.Mark)
		}
		key = append(key, entry)
	}
	return key
}

func describeLook(l picture.Look) lookInfo {
	return lookInfo{l.Glyph, picture.Hex(l.Color), picture.Hex(l.Ink())}
}

// A kindTable lists each kind once, so that a cell need only give a place in it.
type kindTable struct {
	describe func(kind string) kindInfo
	kinds    []kindInfo
	places   map[string]int
}

// add returns the place of a kind, which it adds if it is new.
func (t *kindTable) add(kind string) int {
	if t.places == nil {
		t.places = map[string]int{}
	}
	place, ok := t.places[kind]
	if !ok {
		place = len(t.kinds)
		t.kinds, t.places[kind] = append(t.kinds, t.describe(kind)), place
	}
	return place
}
