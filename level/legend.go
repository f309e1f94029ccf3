package level

import (
	"errors"
	"fmt"
	"slices"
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
	bodyTile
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
	case glyph == 'o':
		return meaning{tile: bodyTile}
	case '1' <= glyph && glyph <= '9':
		return meaning{tile: portalTile}
	case '─' <= glyph && glyph <= '▟', glyph == '■': // Unicode's Box Drawing and Block Elements
		return meaning{tile: wallTile}
	case '▲' <= glyph && glyph <= '◄':
		glyph = triangles[glyph]
	}
	return basicMeaning(glyph)
}

// triangles are the starts beyond ASCII.
var triangles = map[rune]rune{'▲': '^', '▶': '>', '►': '>', '▼': 'v', '◀': '<', '◄': '<'}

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
	legendWords = "floor, wall, start, body, apple, portal, mark:KIND or food:KIND"
)

func parseLegend(text string) (legend, error) {
	if len(text) > maxLegend {
		return nil, fmt.Errorf("it is longer than the limit of %d bytes", maxLegend)
	}
	l := legend{}
	for text = strings.Join(strings.Fields(text), " "); text != ""; {
		glyphs, says, rest, ok := cutEntry(text)
		if !ok {
			return nil, errors.New("want glyphs and what they mean, like -_=floor S=start m=mark:mine")
		}
		m, err := parseMeaning(says)
		if err != nil {
			return nil, err
		}
		for _, glyph := range glyphs {
			if old, defined := l[glyph]; defined && old != m {
				return nil, fmt.Errorf("it gives %q two meanings", glyph)
			}
			if !isVariant(glyph) {
				l[glyph] = m
			}
		}
		text = rest
	}
	return l, nil
}

// joinLegends returns the text of a legend with all of first, and the other glyphs of
// second. Both have been parsed.
func joinLegends(first, second string) string {
	known, _ := parseLegend(first)
	for second = strings.Join(strings.Fields(second), " "); second != ""; {
		glyphs, says, rest, _ := cutEntry(second)
		others := slices.DeleteFunc([]rune(glyphs), func(glyph rune) bool { return known[glyph].tile != unknownTile })
		if len(others) > 0 {
			first += " " + string(others) + "=" + says
		}
		second = rest
	}
	return first
}

// cutEntry cuts GLYPHS=MEANING off the front of a legend whose words are one space
// apart. Any of = : and , may be among the glyphs too, so they end at the first =
// that a whole meaning follows.
func cutEntry(text string) (glyphs, says, rest string, ok bool) {
	for i := 1; i < len(text) && text[i-1] != ' '; i++ {
		after, found := strings.CutPrefix(strings.TrimPrefix(text[i:], " "), "=")
		if !found {
			continue
		}
		says, rest = cutWord(after, " =,:")
		if after, found := strings.CutPrefix(strings.TrimPrefix(rest, " "), ":"); found {
			// The colon may be a glyph of the next entry instead.
			if kind, left := cutWord(after, " =,"); kind != "" && !strings.HasPrefix(left, "=") {
				says, rest = says+":"+kind, left
			}
		}
		if says != "" && says[0] != ':' && (rest == "" || rest[0] == ' ' || rest[0] == ',') {
			return text[:i], says, strings.TrimPrefix(strings.TrimPrefix(rest, ","), " "), true
		}
	}
	return "", "", "", false
}

// cutWord skips a space, and cuts text before the first of the given characters.
func cutWord(text, stops string) (word, rest string) {
	text = strings.TrimPrefix(text, " ")
	if end := strings.IndexAny(text, stops); end >= 0 {
		return text[:end], text[end:]
	}
	return text, ""
}

func parseMeaning(text string) (meaning, error) {
	if text == unsure {
		return meaning{}, fmt.Errorf("in place of each %s, put %s", unsure, legendWords)
	}
	word, kind, _ := strings.Cut(text, ":")
	tiles := map[string]tile{
		"floor": floorTile, "wall": wallTile, "start": startTile, "body": bodyTile,
		"apple": foodTile, "portal": portalTile,
	}
	if kind != "" {
		tiles = map[string]tile{"mark": markTile, "food": foodTile}
	}
	t, ok := tiles[strings.ToLower(word)]
	if !ok {
		return meaning{}, fmt.Errorf("unknown meaning %.40q: want %s", text, legendWords)
	}
	return meaning{tile: t, kind: kind}, nil
}

// isVariant reports whether r only asks for the glyph before it to be drawn as
// text or as an emoji. Phones add one after ▶, and it takes up no cell.
func isVariant(r rune) bool { return r == '\ufe0e' || r == '\ufe0f' }
