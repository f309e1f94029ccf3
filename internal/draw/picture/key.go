package picture

import (
	"cmp"
	"fmt"
	"slices"
)

// An Entry is one line of the key to a picture.
type Entry struct {
	// Cell is a sample of the thing, to be drawn as it is on the board. A mark or
	// a hazard lies on PartFloor.
	Cell Cell
	Name string // like "apple"; safe to show, and at most 24 characters
	Look Look   // its Help may be empty
}

const (
	maxEntries = 32 // a rule may invent kinds without end
	maxName    = 24
)

var stockHelp = map[string]string{
	"":       "eat it to grow",
	"bonus":  "eat it soon for more points",
	"poison": "shrinks you",
}

// Key returns each kind of thing in p once, snakes aside: food and then marks, each
// in the order of their kinds, and then portals, hazards and walls. A kind that is
// both food and a mark is listed as food. There are at most 32 kinds.
func (looks Looks) Key(p Picture) []Entry {
	var cells []Cell
	add := func(c Cell) {
		isListed := func(listed Cell) bool { return listed.kind() == c.kind() }
		if len(cells) < maxEntries && !slices.ContainsFunc(cells, isListed) {
			cells = append(cells, c)
		}
	}
	for _, f := range p.Food {
		add(Cell{Part: PartFood, Kind: f.Kind})
	}
	for _, m := range p.Marks {
		add(Cell{Mark: m.Kind})
	}
	slices.SortFunc(cells, func(a, b Cell) int {
		return cmp.Or(cmp.Compare(a.Mark, b.Mark), cmp.Compare(a.Kind, b.Kind))
	})

	var key []Entry
	for _, c := range cells {
		kind := c.kind()
		entry := Entry{c, cmp.Or(cut(printable(cmp.Or(kind, apple)), maxName), "?"), looks.Of(kind)}
		if c.Part == PartFood {
			entry.Look.Help = cmp.Or(entry.Look.Help, stockHelp[kind])
		}
		key = append(key, entry)
	}
	if len(p.Portals) > 0 {
		key = append(key, Entry{Cell{Part: PartPortal}, "portal", PortalLook(0)})
	}
	if len(p.Hazards) > 0 {
		key = append(key, Entry{Cell{Hazard: true}, "hazard", HazardLook()})
	}
	if p.Board.Width()*p.Board.Height()-p.Board.OpenCells() > 2*len(p.Portals) { // the ends of portals are walls too
		key = append(key, Entry{Cell{Part: PartWall}, "wall", Look{Glyph: "█", Color: RGB(0x56677a)}})
	}
	return key
}

// kind returns that of the food, or else of the mark.
func (c Cell) kind() string { return cmp.Or(c.Kind, c.Mark) }

// cut shortens text to at most limit characters.
func cut(text string, limit int) string {
	if fmt.Sprintf("%.*s", limit, text) == text {
		return text
	}
	return fmt.Sprintf("%.*s…", limit-1, text)
}
