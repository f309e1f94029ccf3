package web

import (
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
)

// A lookInfo says how to draw a snake, or all the things of one kind.
type lookInfo struct {
	Name  string `json:"name"` // of the kind
	Glyph string `json:"glyph"`
	Color string `json:"color"`
	Ink   string `json:"ink"`             // for a glyph on top of Color
	Stock bool   `json:"stock,omitempty"` // the page has a picture of this food
	OnTop bool   `json:"onTop,omitempty"`

	// Letters are the colours in which a mark's glyph can be read on the floor,
	// when the browser prefers light and when it prefers dark.
	Letters []string `json:"letters,omitempty"`
}

func describeLook(l picture.Look) *lookInfo {
	return &lookInfo{Glyph: l.Glyph, Color: picture.Hex(l.Color), Ink: picture.Hex(l.Ink()), OnTop: l.OnTop}
}

// A palette gives the kinds of an app their looks.
type palette struct{ light, dark paint.Style }

func newPalette(app *setup.App) *palette {
	return &palette{paint.AppStyle(app.Theme, app.Looks, false), paint.AppStyle(app.Theme, app.Looks, true)}
}

func (looks *palette) food(kind string) *lookInfo {
	info := describeLook(looks.light.FoodLook(kind))
	info.Name, info.Stock = kind, looks.light.Looks.Stock(kind)
	return info
}

func (looks *palette) mark(kind string) *lookInfo {
	look := looks.light.MarkLook(kind)
	info := describeLook(look)
	info.Name = kind
	for _, style := range []*paint.Style{&looks.light, &looks.dark} {
		const tint = 22 // as in page/sprites.js
		tile := picture.Mix(style.Ground, look.Color, tint)
		info.Letters = append(info.Letters, picture.Hex(picture.Readable(look.Color, tile)))
	}
	return info
}

// A keyEntry is one line of the key to the board, or one tool of the workshop.
type keyEntry struct {
	Sort   string    `json:"sort"` // "food", "mark", "portal", "hazard" or "wall"
	Label  string    `json:"label"`
	Help   string    `json:"help,omitempty"`
	Look   *lookInfo `json:"look"`
	Paints string    `json:"paints,omitempty"`
}

func (looks *palette) key(p picture.Picture) (key []keyEntry) {
	for _, e := range looks.light.Looks.Key(p) {
		entry := keyEntry{Sort: e.Name, Label: e.Name, Help: e.Look.Help, Look: describeLook(e.Look)}
		if e.Cell.Part == picture.PartFood {
			entry.Sort, entry.Look = "food", looks.food(e.Cell.Kind)
		} else if e.Cell.Mark != "" {
			entry.Sort, entry.Look = "mark", looks.mark(e.Cell.Mark)
		}
		key = append(key, entry)
	}
	return key
}
