package console

import (
	"image/color"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/picture"
)

// A tile is how one cell of the board is drawn.
type tile struct {
	layer layer

	// These are for a cell that has two columns to itself.
	text  string
	style term.Style

	// These are for a cell that has only half of a character.
	colour term.Colour
	badge  string // one column that tells it from others in its layer, or ""
}

// A layer says which of two cells matters more, when they share a character.
type layer uint8

const (
	floorLayer layer = iota
	hazardLayer
	wallLayer
	markLayer
	portalLayer
	bodyLayer
	foodLayer
	headLayer
)

const (
	black   term.Colour = 16
	white   term.Colour = 231
	ground  term.Colour = 234
	checker term.Colour = 235
	grey    term.Colour = 244
	green   term.Colour = 35
	lime    term.Colour = 118
	red     term.Colour = 196
	gold    term.Colour = 220
	purple  term.Colour = 135
)

// A look chooses the tiles for one app on one terminal.
type look struct {
	term.Abilities
	looks picture.Looks
	kinds *glyphs
	tiles map[sort]tile
}

// A sort is a cell, and what else decides its tile.
type sort struct {
	picture.Cell
	arena, odd bool
}

// maxTiles bounds a look's memory, since a rule may invent kinds without end.
const maxTiles = 4096

func newLook(a term.Abilities, looks picture.Looks) *look {
	return &look{Abilities: a, looks: looks, kinds: newGlyphs(a, looks), tiles: map[sort]tile{}}
}

// tileAt returns the tile of one cell of a grid.
func (l *look) tileAt(grid *picture.Grid, p snake.Point, arena bool) tile {
	return l.tile(sort{grid.At(p), arena, (p.X+p.Y)%2 == 1})
}

func (l *look) tile(s sort) tile {
	t, known := l.tiles[s]
	if !known {
		if len(l.tiles) == maxTiles {
			*l = *newLook(l.Abilities, l.looks)
		}
		t = l.choose(s)
		l.tiles[s] = t
	}
	return t
}

func (l *look) choose(s sort) tile {
	switch {
	case s.Part == picture.PartWall && l.Colours == 0:
		return l.solid(wallLayer, "▒▒", "##", grey)
	case s.Part == picture.PartWall:
		return l.solid(wallLayer, "██", "##", grey)
	case s.Part == picture.PartPortal:
		return l.portal(s.Index)
	case s.Part == picture.PartFood:
		return l.food(s)
	case s.Part != picture.PartFloor && s.arena:
		return l.rival(s.Cell)
	case s.Part == picture.PartBody:
		return l.solid(bodyLayer, "██", "[]", green)
	case s.Part == picture.PartHead:
		return l.head(s.Cell)
	}
	return l.floor(s)
}

// filled returns a tile of dark text on a colour.
func filled(layer layer, text string, colour term.Colour) tile {
	return tile{layer: layer, text: text, style: term.Style{Ink: black, Paper: colour}, colour: colour}
}

func (l *look) solid(layer layer, blocks, ascii string, colour term.Colour) tile {
	t := filled(layer, ascii, colour)
	if l.Unicode {
		t.text, t.style.Ink = blocks, colour
	}
	return t
}

func (l *look) floor(s sort) tile {
	t := filled(floorLayer, "  ", ground)
	if s.odd {
		t = filled(floorLayer, "  ", checker)
		if l.Colours < 256 { // the two greys are alike there
			t.text, t.style.Ink = " .", grey
		}
	}
	if s.Hazard {
		hazard := picture.HazardLook()
		t = filled(hazardLayer, strings.Repeat(hazard.Glyph, 2), blend(hazard.Color, color.RGBA{}))
		t.style.Ink = term.Nearest(hazard.Color)
		if l.Colours < 256 {
			t.colour, t.style.Paper = t.style.Ink, ground
		}
	}
	if s.Mark != "" {
		g := l.kinds.of(s.Mark)
		t.layer, t.text, t.badge, t.colour = markLayer, g.wide, g.narrow, term.Nearest(l.looks.Of(s.Mark).Color)
		t.style.Ink, t.style.Bold = t.colour, true
	}
	return t
}

func (l *look) portal(pair int) tile {
	look := picture.PortalLook(pair)
	t := filled(portalLayer, look.Glyph, term.Nearest(look.Color))
	t.style.Bold, t.badge = true, look.Glyph[len(look.Glyph)-1:]
	if len(look.Glyph) == 1 {
		t.text = "@" + look.Glyph
	}
	return t
}

func (l *look) food(s sort) tile {
	g, look := l.kinds.of(s.Kind), l.looks.Of(s.Kind)
	t := filled(foodLayer, g.wide, term.Nearest(look.Color))
	if l.Colours == 256 { // the eight colours are all bright
		t.style.Ink = term.Nearest(look.Ink())
	}
	if l.looks.Stock(s.Kind) {
		t = filled(foodLayer, g.wide, map[string]term.Colour{"": red, "bonus": gold, "poison": purple}[s.Kind])
	} else if term.Clip(g.wide, 1) == "" { // an emoji brings its own colours, and is lost on a bright paper
		t.style = term.Style{Ink: t.colour, Paper: l.floor(s).style.Paper}
	}
	if s.Kind != "" {
		t.badge = g.narrow
	}
	return t
}

func (l *look) head(c picture.Cell) tile {
	faces := [...]string{snake.Up: `/\`, snake.Right: ":>", snake.Down: `\/`, snake.Left: "<:"}
	if l.Colours == 256 {
		faces = [...]string{snake.Up: "''", snake.Right: " :", snake.Down: "..", snake.Left: ": "}
	}
	if c.Dead {
		return filled(headLayer, "XX", white)
	}
	return filled(headLayer, faces[c.Front], lime)
}

// rival returns a tile of one snake among several. Every cell of it bears its letter.
func (l *look) rival(c picture.Cell) tile {
	look := picture.SnakeLook(c.Index)
	t := filled(bodyLayer, strings.Repeat(strings.ToLower(look.Glyph), 2), term.Nearest(look.Color))
	if l.Colours == 256 {
		t.style.Ink = blend(look.Color, color.RGBA{})
	}
	if c.Part == picture.PartHead {
		faces := [...]string{snake.Straight: "@ ", snake.Up: "@^", snake.Right: "@>", snake.Down: "@v", snake.Left: "<@"}
		if t.layer, t.badge, t.style.Ink, t.style.Bold = headLayer, look.Glyph, black, true; l.Colours == 256 {
			t.colour = blend(look.Color, picture.RGB(0xffffff))
		}
		t.text, t.style.Paper = strings.Replace(faces[c.Front], "@", look.Glyph, 1), t.colour
		if c.Dead {
			t.text, t.style.Paper = look.Glyph+"X", white
		}
	}
	t.style.Reverse = l.Colours == 0
	return t
}

// blend returns the colour half way between two.
func blend(a, b color.RGBA) term.Colour {
	return term.Nearest(color.RGBA{a.R/2 + b.R/2, a.G/2 + b.G/2, a.B/2 + b.B/2, 0xff})
}
