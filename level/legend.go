package level

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"example.com/snake"
)

// A tile is a sort of thing that a glyph can stand for.
type tile uint8

const (
	unknownTile tile = iota
	floorTile
	wallTile
	startTile
	portalTile
	foodTile
	markTile
)

// A meaning is what a glyph stands for.
type meaning struct {
	tile    tile
	heading snake.Direction // of a start; Straight leaves it to the key "heading"
	kind    string          // of a mark or of food; "" is an apple
}

// A legend holds the glyphs that a level defines for itself.
type legend map[rune]meaning

// meaning returns what a glyph stands for: what the legend says, or else what it
// does in every level.
func (l legend) meaning(glyph rune) meaning {
	if m, ok := l[glyph]; ok {
		return m
	}
	switch {
	case '1' <= glyph && glyph <= '9':
		return meaning{tile: portalTile}
	case '─' <= glyph && glyph <= '▟', glyph == '■': // Unicode's Box Drawing and Block Elements
		return meaning{tile: wallTile}
	}
	switch glyph {
	case '▲':
		glyph = '^'
	case '▶', '►':
		glyph = '>'
	case '▼':
		glyph = 'v'
	case '◀', '◄':
		glyph = '<'
	}
	return basicMeaning(glyph)
}

// basicMeaning knows the glyphs that apply in an nSnake file too.
func basicMeaning(glyph rune) meaning {
	switch glyph {
	case '.', ' ', '\u00a0':
		return meaning{tile: floorTile}
	case '#':
		return meaning{tile: wallTile}
	case '*':
		return meaning{tile: foodTile}
	case '^':
		return meaning{tile: startTile, heading: snake.Up}
	case '>', '@':
		return meaning{tile: startTile, heading: snake.Right}
	case 'v', 'V':
		return meaning{tile: startTile, heading: snake.Down}
	case '<':
		return meaning{tile: startTile, heading: snake.Left}
	}
	return meaning{}
}

const (
	maxLegend   = 4096 // bytes
	legendWords = "floor, wall, start, apple, portal, mark:KIND or food:KIND"
)

// legendEntry matches one GLYPHS=WORD or GLYPHS=WORD:KIND, and the comma or the
// spaces after it. Any of = : and , may be among the glyphs too.
var legendEntry = regexp.MustCompile(`^(\S+?) ?= ?([^ =,:]+)(?: ?: ?([^ =,]+))?(?:, ?| |$)`)

func parseLegend(text string) (legend, error) {
	if len(text) > maxLegend {
		return nil, fmt.Errorf("it is longer than the limit of %d bytes", maxLegend)
	}
	l := legend{}
	for text = strings.Join(strings.Fields(text), " "); text != ""; {
		entry := legendEntry.FindStringSubmatch(text)
		if entry == nil {
			return nil, errors.New("want glyphs and what they mean, like -_=floor S=start m=mark:mine")
		}
		m, err := parseMeaning(entry[2], entry[3])
		if err != nil {
			return nil, err
		}
		for _, glyph := range entry[1] {
			if old, defined := l[glyph]; defined && old != m {
				return nil, fmt.Errorf("it gives %q two meanings", glyph)
			}
			if !isVariant(glyph) {
				l[glyph] = m
			}
		}
		text = text[len(entry[0]):]
	}
	return l, nil
}

func parseMeaning(word, kind string) (meaning, error) {
	tiles := map[string]tile{"floor": floorTile, "wall": wallTile, "start": startTile, "apple": foodTile, "portal": portalTile}
	if kind != "" {
		tiles = map[string]tile{"mark": markTile, "food": foodTile}
	}
	t, ok := tiles[strings.ToLower(word)]
	if !ok {
		return meaning{}, fmt.Errorf("unknown meaning %.40q: want %s", strings.TrimSuffix(word+":"+kind, ":"), legendWords)
	}
	return meaning{tile: t, kind: kind}, nil
}

// isVariant reports whether r only asks for the glyph before it to be drawn as
// text or as an emoji. Phones add one after ▶, and it takes up no cell.
func isVariant(r rune) bool { return r == '\ufe0e' || r == '\ufe0f' }
