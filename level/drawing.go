package level

import (
	"slices"
	"strings"

	"example.com/snake"
)

// A drawing is the map of a level, and the legend to read it by.
type drawing struct {
	rows   []row
	legend legend
}

// A row is a line of the map.
type row struct {
	cells  []rune
	line   int
	indent int // the characters before the first cell
}

func (r row) at(x int) position { return position{r.line, r.indent + x + 1} }

// Size returns the width and the height of the map.
func (d drawing) Size() (width, height int) {
	for _, r := range d.rows {
		width = max(width, len(r.cells))
	}
	return width, len(d.rows)
}

// cells yields each cell with its glyph, row by row.
func (d drawing) cells(yield func(snake.Point, rune) bool) {
	for y, r := range d.rows {
		for x, glyph := range r.cells {
			if !yield(snake.Point{X: x, Y: y}, glyph) {
				return
			}
		}
	}
}

// glyph returns a space, which is floor by any legend, for a cell that is not drawn.
func (d drawing) glyph(p snake.Point) rune {
	if p.Y >= len(d.rows) || p.X >= len(d.rows[p.Y].cells) {
		return ' '
	}
	return d.rows[p.Y].cells[p.X]
}

func (d drawing) at(p snake.Point) meaning { return d.legend.meaning(d.glyph(p)) }

func (d drawing) where(p snake.Point) position {
	if len(d.rows) == 0 {
		return position{}
	}
	return d.rows[min(p.Y, len(d.rows)-1)].at(p.X)
}

// glyphs returns those that are drawn, in the order in which they first appear, and how often each is.
func (d drawing) glyphs() (glyphs []rune, uses map[rune]int) {
	uses = map[rune]int{}
	for _, glyph := range d.cells {
		uses[glyph]++
		if uses[glyph] == 1 {
			glyphs = append(glyphs, glyph)
		}
	}
	return glyphs, uses
}

// only returns the drawing with a legend by which every glyph is floor, but those to keep.
func (d drawing) only(keep func(glyph rune) bool) drawing {
	glyphs, _ := d.glyphs()
	floors := legend{}
	for _, glyph := range slices.DeleteFunc(glyphs, keep) {
		floors[glyph] = floor
	}
	return drawing{d.rows, d.legend.and(floors)}
}

// Pieces are the things that are drawn on a map, row by row.
type Pieces struct {
	Walls    []snake.Point
	Portals  []snake.Portal // those drawn with digits come first; one with only one end has it twice
	Marks    []snake.Mark   // an unknown glyph is one of the kind "?"
	Food     []snake.Food
	Starts   []Start // heading Straight, if the glyph does not say
	Segments []snake.Point
}

// Pieces returns what is drawn on the map.
func (d drawing) Pieces() (all Pieces) {
	unpaired := map[rune]int{} // the index of each portal that has one end so far
	for p, glyph := range d.cells {
		switch sort, kind := d.legend.meaning(glyph).split(); sort {
		case wall:
			all.Walls = append(all.Walls, p)
		case portal:
			if i, ok := unpaired[glyph]; ok {
				all.Portals[i].B = p
				delete(unpaired, glyph)
			} else {
				unpaired[glyph] = len(all.Portals)
				all.Portals = append(all.Portals, snake.Portal{A: p, B: p})
			}
		case mark:
			all.Marks = append(all.Marks, snake.Mark{At: p, Kind: kind})
		case unknown:
			all.Marks = append(all.Marks, snake.Mark{At: p, Kind: unsure})
		case apple, food:
			all.Food = append(all.Food, snake.Food{At: p, Kind: kind})
		case start:
			all.Starts = append(all.Starts, Start{p, d.legend.heading(glyph)})
		case body:
			all.Segments = append(all.Segments, p)
		}
	}
	// In this order, [snake.Game.String] numbers the portals as the map does.
	rank := func(p snake.Portal) int { return strings.IndexRune("987654321", d.glyph(p.A)) }
	slices.SortStableFunc(all.Portals, func(a, b snake.Portal) int { return rank(b) - rank(a) })
	return all
}
