package console

import (
	"image/color"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/chars"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
)

// A tile is how one cell of the board is drawn.
type tile struct {
	layer layer
	span  // for a cell that has two columns to itself

	// These are for a cell that has only half of a character.
	colour color.RGBA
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
	tiles  map[picture.Cell]tile
}

func newTileSet(a term.Abilities, theme paint.Theme, looks picture.Looks) *tileSet {
	return &tileSet{newPalette(a, theme, looks), newGlyphs(a, looks), map[picture.Cell]tile{}}
}

func (s *tileSet) tile(c picture.Cell) tile {
	const maxTiles = 4096 // a rule may invent kinds without end
	t, known := s.tiles[c]
	if !known {
		if len(s.tiles) == maxTiles {
			s.glyphs, s.tiles = newGlyphs(s.Abilities, s.style.Looks), map[picture.Cell]tile{}
		}
		t = s.choose(c)
		t.text = chars.Pair(t.text)
		s.tiles[c] = t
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

func (s *tileSet) choose(c picture.Cell) tile {
	switch {
	case c.Mark != "" && (c.Part == picture.PartFloor || s.style.Looks.Own(c.Mark).OnTop):
		return s.mark(c)
	case c.Part == picture.PartWall && s.Colours == 0:
		return s.solid(wallLayer, "▒▒", "##", s.style.Wall)
	case c.Part == picture.PartWall:
		return s.solid(wallLayer, "██", "##", s.style.Wall)
	case c.Part == picture.PartPortal:
		return s.portal(c.Index)
	case c.Part == picture.PartFood:
		return s.food(c)
	case c.Part != picture.PartFloor && c.Arena:
		return s.arenaSnake(c)
	case c.Part == picture.PartBody:
		return s.solid(bodyLayer, "██", "[]", s.style.Body)
	case c.Part == picture.PartHead && c.Dead:
		return s.filled(headLayer, "XX", s.style.Dead)
	case c.Part == picture.PartHead && s.Colours == 256:
		return s.filled(headLayer, eyes[c.Front], s.style.Head)
	case c.Part == picture.PartHead:
		return s.filled(headLayer, noses[c.Front], s.style.Head)
	}
	return s.floor(c)
}

// filled returns a tile of black or white text on a colour.
func (s *tileSet) filled(layer layer, text string, c color.RGBA) tile {
	return tile{layer: layer, span: span{text, s.blackOrWhiteOn(c)}, colour: c}
}

func (s *tileSet) solid(layer layer, blocks, ascii string, c color.RGBA) tile {
	t := s.filled(layer, ascii, c)
	if s.Unicode {
		t.text, t.style.Ink = blocks, t.colour
	}
	return t
}

func (s *tileSet) floor(c picture.Cell) tile {
	t := s.filled(floorLayer, "  ", s.style.Ground)
	if c.Odd {
		t = s.filled(floorLayer, "  ", s.style.Checker)
		if s.Colours < 256 { // the two greys are alike there
			t.text, t.style.Ink = " .", grey
		}
	}
	if c.Hazard {
		hazard, shade := picture.HazardLook(), picture.White
		if picture.IsDark(s.style.Ground) {
			shade = picture.Black
		}
		t = s.filled(hazardLayer, strings.Repeat(hazard.Glyph, 2), picture.Mix(hazard.Color, shade, 50))
		t.style.Ink = hazard.Color
		if s.Colours < 256 {
			t.colour, t.style.Paper = t.style.Ink, s.style.Ground
		}
	}
	return t
}

// mark returns a mark's glyph on the colour of what it covers.
func (s *tileSet) mark(c picture.Cell) tile {
	glyph, look := s.glyphs.of(c.Mark), s.style.MarkLook(c.Mark)
	c.Mark = ""
	t := s.choose(c)
	t.text, t.badge, t.colour = glyph.wide, glyph.narrow, look.Color
	if s.Colours == 256 {
		t.style = s.on(look.Color, t.style.Paper)
	} else if c.Part == picture.PartFloor {
		t.style.Ink = t.colour
	} else { // without colour, this says that something is under it
		t.style.Ink, t.style.Reverse = picture.Black, s.Colours == 0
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

func (s *tileSet) food(c picture.Cell) tile {
	glyph := s.glyphs.of(c.Kind)
	t := s.filled(foodLayer, glyph.wide, s.style.FoodLook(c.Kind).Color)
	if chars.Clip(glyph.wide, 1) == "" { // an emoji brings its own colours, and is lost on a bright paper
		t.style = term.Style{Ink: t.colour, Paper: s.floor(c).style.Paper}
	}
	t.badge = when(c.Kind != "", glyph.narrow)
	return t
}

// arenaSnake returns a tile of one snake among several. Every cell of it bears its letter.
func (s *tileSet) arenaSnake(c picture.Cell) tile {
	look := picture.SnakeLook(c.Index)
	if c.Dead && s.Colours == 256 {
		look.Color = picture.Mix(look.Color, grey, 60)
	}
	t := s.filled(bodyLayer, strings.Repeat(strings.ToLower(look.Glyph), 2), look.Color)
	if s.Colours == 256 {
		t.style.Ink = picture.Mix(look.Color, picture.Black, 50)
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
