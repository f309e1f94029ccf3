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

// Key returns each kind of thing in p once, snakes aside: food and then marks, each
// in the order of their kinds, and then portals, hazards and walls. A kind that is
// both food and a mark is listed as food. There are at most 32 kinds.
func (looks Looks) Key(p Picture) (key []Entry) {
	const maxName = 24
	foods := kindsOf(p.Food, nil)
	for i, kind := range append(foods, kindsOf(p.Marks, foods)...) {
		entry := Entry{Cell{Mark: kind}, cmp.Or(shorten(printable(cmp.Or(kind, apple)), maxName), "?"), looks.Of(kind)}
		if i < len(foods) {
			entry.Cell, entry.Look.Help = Cell{Part: PartFood, Kind: kind}, cmp.Or(entry.Look.Help, stock[kind].Help)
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

// kindsOf returns the kinds of things, sorted, but for those that are listed already.
func kindsOf(things []Thing, listed []string) []string {
	const maxEntries = 32 // a rule may invent kinds without end
	kinds := slices.Clone(listed)
	for _, t := range things {
		if len(kinds) < maxEntries && !slices.Contains(kinds, t.Kind) {
			kinds = append(kinds, t.Kind)
		}
	}
	return slices.Sorted(slices.Values(kinds[len(listed):]))
}

func shorten(text string, limit int) string {
	if fmt.Sprintf("%.*s", limit, text) == text {
		return text
	}
	return fmt.Sprintf("%.*s…", limit-1, text)
}
