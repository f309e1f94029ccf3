// Package render draws games: as text, as an image, and as an animated GIF.
//
// Glyphs and colours are plain data. Take a stock set, and change what you like.
package render

import (
	"strings"

	"example.com/snake"
	"example.com/snake/internal/draw/chars"
	"example.com/snake/internal/draw/picture"
)

// Glyphs are the text for each kind of cell. They may be any strings, such as
// emoji or terminal escape codes, and line up if all are equally wide.
//
// The two ends of a portal show its number, from 1. In glyphs one column wide,
// portals past the ninth show 0. A mark that nothing covers shows its glyph in
// Kinds, or else its initial in lower case. Spaces fill these out to the width
// of Ground.
type Glyphs struct {
	Ground, Wall, Body string
	Apple              string
	Food               string            // any other food
	Kinds              map[string]string // by the kind of food or mark; goes before Food
	Head               Oriented          // by its heading
	Tail               Oriented          // by the way it points, away from the body
}

// Oriented is a glyph for each way that something can point.
type Oriented struct{ Up, Right, Down, Left string }

func (o Oriented) toward(d snake.Direction) string {
	return [...]string{snake.Up: o.Up, snake.Right: o.Right, snake.Down: o.Down, snake.Left: o.Left}[d]
}

// Classic returns ASCII glyphs: '.' ground, 'O' head, '#' body, "^>V<" tail, 'X'
// wall, '*' apple and '$' other food.
func Classic() Glyphs {
	return Glyphs{
		Ground: ".", Wall: "X", Body: "#", Apple: "*", Food: "$",
		Head: Oriented{"O", "O", "O", "O"},
		Tail: Oriented{"^", ">", "V", "<"},
	}
}

// Blocks returns Unicode glyphs two columns wide, so that cells look square in
// a terminal.
func Blocks() Glyphs {
	return Glyphs{
		Ground: "· ", Wall: "▒▒", Body: "██", Apple: "● ", Food: "◆ ",
		Head: Oriented{"▟▙", "█▶", "▜▛", "◀█"},
		Tail: Oriented{"▄▄", "█ ", "▀▀", " █"},
	}
}

// Text draws g with a newline after each row.
func Text(g snake.Game, glyphs Glyphs) string {
	kinds := map[string]string{}
	for kind, glyph := range glyphs.Kinds {
		kinds[picture.ShortKind(kind)] = glyph
	}
	glyphs.Kinds = kinds
	var text strings.Builder
	grid, width := picture.NewGrid(picture.Of(g)), columns(glyphs.Ground)
	for y := range grid.Height() {
		for x := range grid.Width() {
			text.WriteString(glyphs.of(grid.At(snake.Point{X: x, Y: y}), width))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

func (glyphs *Glyphs) of(c picture.Cell, cellWidth int) string {
	switch c.Part {
	case picture.PartWall:
		return glyphs.Wall
	case picture.PartPortal:
		return fit(picture.PortalLook(c.Index).Glyph, "0", cellWidth)
	case picture.PartFood:
		if glyph, ok := glyphs.Kinds[c.Kind]; ok {
			return glyph
		} else if c.Kind == "" {
			return glyphs.Apple
		}
		return glyphs.Food
	case picture.PartHead:
		return glyphs.Head.toward(c.Front)
	case picture.PartBody:
		if c.Back == snake.Straight {
			return glyphs.Tail.toward(c.Front.Opposite())
		}
		return glyphs.Body
	}
	if c.Mark == "" {
		return glyphs.Ground
	} else if glyph, ok := glyphs.Kinds[c.Mark]; ok {
		return glyph
	}
	return fit(strings.ToLower(picture.Initial(c.Mark)), "?", cellWidth)
}

// columns returns how wide a glyph is. Escape sequences take no room.
func columns(glyph string) int {
	text, sequence, found := strings.Cut(glyph, "\x1b[")
	if !found {
		return chars.Width(glyph)
	}
	last := strings.IndexFunc(sequence, func(r rune) bool { return '@' <= r && r <= '~' })
	return chars.Width(text) + columns(sequence[last+1:])
}

// fit pads a glyph to the given width, or pads narrow if the glyph is too wide.
func fit(glyph, narrow string, width int) string {
	if columns(glyph) > width {
		glyph = narrow
	}
	return glyph + strings.Repeat(" ", max(width-columns(glyph), 0))
}
