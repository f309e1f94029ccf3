package console

import (
	"image/color"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
)

// A tile is how one cell of the board is drawn.
type tile struct {
	layer layer
	span  // for a cell that has two columns to itself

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

// A tileSet chooses the tiles for one app on one terminal.
type tileSet struct {
	palette
	glyphs *glyphs
	tiles  map[tileKey]tile
}

// A tileKey is a cell, and what else decides its tile.
type tileKey struct {
	picture.Cell
	arena, odd bool
}

// maxTiles bounds a tileSet's memory, since a rule may invent kinds without end.
const maxTiles = 4096

func newTileSet(a term.Abilities, theme paint.Theme, looks picture.Looks) *tileSet {
	return &tileSet{newPalette(a, theme, looks), newGlyphs(a, looks), map[tileKey]tile{}}
}

func (s *tileSet) tile(k tileKey) tile {
	t, known := s.tiles[k]
	if !known {
		if len(s.tiles) == maxTiles {
			s.glyphs, s.tiles = newGlyphs(s.Abilities, s.style.Looks), map[tileKey]tile{}
		}
		t = s.choose(k)
		t.text = term.Pair(t.text)
		s.tiles[k] = t
	}
	return t
}

// These are the faces of a snake, by its heading: alone with and without 256 colours,
// and among several, where @ stands for its letter.
var (
	eyes   = [...]string{snake.Up: "''", snake.Right: " :", snake.Down: "..", snake.Left: ": "}
	noses  = [...]string{snake.Up: `/\`, snake.Right: ":>", snake.Down: `\/`, snake.Left: "<:"}
	badges = [...]string{snake.Straight: "@ ", snake.Up: "@^", snake.Right: "@>", snake.Down: "@v", snake.Left: "<@"}
)

func (s *tileSet) choose(k tileKey) tile {
	switch {
	case k.Mark != "" && (k.Part == picture.PartFloor || s.style.Looks.Own(k.Mark).OnTop):
		return s.mark(k)
	case k.Part == picture.PartWall && s.Colours == 0:
		return s.solid(wallLayer, "▒▒", "##", s.style.Wall)
	case k.Part == picture.PartWall:
		return s.solid(wallLayer, "██", "##", s.style.Wall)
	case k.Part == picture.PartPortal:
		return s.portal(k.Index)
	case k.Part == picture.PartFood:
		return s.food(k)
	case k.Part != picture.PartFloor && k.arena:
		return s.arenaSnake(k.Cell)
	case k.Part == picture.PartBody:
		return s.solid(bodyLayer, "██", "[]", s.style.Body)
	case k.Part == picture.PartHead && k.Dead:
		return s.filled(headLayer, "XX", s.style.Dead)
	case k.Part == picture.PartHead && s.Colours == 256:
		return s.filled(headLayer, eyes[k.Front], s.style.Head)
	case k.Part == picture.PartHead:
		return s.filled(headLayer, noses[k.Front], s.style.Head)
	}
	return s.floor(k)
}

// filled returns a tile of black or white text on a colour.
func (s *tileSet) filled(layer layer, text string, c color.RGBA) tile {
	return tile{layer: layer, span: span{text, s.plainOn(s.Nearest(c))}, colour: s.Nearest(c)}
}

func (s *tileSet) solid(layer layer, blocks, ascii string, c color.RGBA) tile {
	t := s.filled(layer, ascii, c)
	if s.Unicode {
		t.text, t.style.Ink = blocks, t.colour
	}
	return t
}

func (s *tileSet) floor(k tileKey) tile {
	t := s.filled(floorLayer, "  ", s.style.Ground)
	if k.odd {
		t = s.filled(floorLayer, "  ", s.style.Checker)
		if s.Colours < 256 { // the two greys are alike there
			t.text, t.style.Ink = " .", grey
		}
	}
	if k.Hazard {
		hazard, shade := picture.HazardLook(), picture.White
		if picture.IsDark(s.style.Ground) {
			shade = picture.Black
		}
		t = s.filled(hazardLayer, strings.Repeat(hazard.Glyph, 2), picture.Mix(hazard.Color, shade, 50))
		t.style.Ink = s.Nearest(hazard.Color)
		if s.Colours < 256 {
			t.colour, t.style.Paper = t.style.Ink, s.ground
		}
	}
	return t
}

// mark returns a mark's glyph on the colour of what it covers.
func (s *tileSet) mark(k tileKey) tile {
	glyph, look := s.glyphs.of(k.Mark), s.style.MarkLook(k.Mark)
	k.Mark = ""
	t := s.choose(k)
	t.text, t.badge, t.colour = glyph.wide, glyph.narrow, s.Nearest(look.Color)
	if s.Colours == 256 {
		t.style = s.on(look.Color, t.style.Paper)
	} else if k.Part == picture.PartFloor {
		t.style.Ink = t.colour
	} else { // without colour, this says that something is under it
		t.style.Ink, t.style.Reverse = black, s.Colours == 0
	}
	t.style.Bold = true
	t.layer = max(t.layer, markLayer)
	if look.OnTop {
		t.layer = max(t.layer, foodLayer)
	}
	return t
}

func (s *tileSet) portal(pair int) tile {
	look := picture.PortalLook(pair)
	t := s.filled(portalLayer, when(len(look.Glyph) == 1, "@")+look.Glyph, look.Color)
	t.style.Bold, t.badge = true, t.text[1:]
	return t
}

func (s *tileSet) food(k tileKey) tile {
	glyph := s.glyphs.of(k.Kind)
	t := s.filled(foodLayer, glyph.wide, s.style.FoodLook(k.Kind).Color)
	if term.Clip(glyph.wide, 1) == "" { // an emoji brings its own colours, and is lost on a bright paper
		t.style = term.Style{Ink: t.colour, Paper: s.floor(k).style.Paper}
	}
	t.badge = when(k.Kind != "", glyph.narrow)
	return t
}

// arenaSnake returns a tile of one snake among several. Every cell of it bears its letter.
func (s *tileSet) arenaSnake(c picture.Cell) tile {
	look := picture.SnakeLook(c.Index)
	if c.Dead && s.Colours == 256 {
		look.Color = picture.Mix(look.Color, grey.RGBA(), 60)
	}
	t := s.filled(bodyLayer, strings.Repeat(strings.ToLower(look.Glyph), 2), look.Color)
	if s.Colours == 256 {
		t.style.Ink = s.Nearest(picture.Mix(look.Color, picture.Black, 50))
		look.Color = picture.Mix(look.Color, picture.White, 50)
	}
	if c.Part == picture.PartHead {
		t = s.filled(headLayer, strings.Replace(badges[c.Front], "@", look.Glyph, 1), look.Color)
		if c.Dead {
			t.span = s.filled(headLayer, look.Glyph+"X", s.style.Dead).span
		}
		t.style.Bold, t.badge = true, look.Glyph
	}
	t.style.Reverse = s.Colours == 0
	return t
}
