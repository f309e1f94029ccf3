// Package render draws games: as text, as an image, and as an animated GIF.
//
// Glyphs and colours are plain data. Take a stock set, and change what you like.
package render

import (
	"strings"

	"example.com/snake"
)

// Glyphs are the text for each kind of cell. They may be any strings, such as
// emoji or terminal escape codes, and line up if all are equally wide.
type Glyphs struct {
	Ground, Wall, Body string
	Apple              string
	Food               string            // any other food
	Kinds              map[string]string // by snake.Food.Kind; goes before Food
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
	var text strings.Builder
	width := g.Board().Width()
	for i, l := range looks(g, nil) {
		text.WriteString(glyphs.of(l))
		if i%width == width-1 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

func (glyphs *Glyphs) of(l look) string {
	switch l.part {
	case wall:
		return glyphs.Wall
	case food:
		if glyph, ok := glyphs.Kinds[l.kind]; ok {
			return glyph
		} else if l.kind == "" {
			return glyphs.Apple
		}
		return glyphs.Food
	case head:
		return glyphs.Head.toward(l.front)
	case body:
		if l.back == snake.Straight {
			return glyphs.Tail.toward(l.front.Opposite())
		}
		return glyphs.Body
	}
	return glyphs.Ground
}
