package level

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/snake"
)

// A meaning is what a glyph stands for, as a legend spells it: "wall", or "mark:mine".
type meaning string

// The sorts of meaning. The last two take a colon and a kind.
const (
	unknown meaning = ""
	floor   meaning = "floor"
	wall    meaning = "wall"
	start   meaning = "start"
	body    meaning = "body"
	apple   meaning = "apple"
	portal  meaning = "portal"
	mark    meaning = "mark"
	food    meaning = "food"
)

func (m meaning) split() (sort meaning, kind string) {
	word, kind, _ := strings.Cut(string(m), ":")
	return meaning(word), kind
}

// A legend holds the glyphs that a level defines for itself.
type legend map[rune]meaning

// and returns a legend with the glyphs of both. Where they differ, more has its way.
func (l legend) and(more legend) legend {
	both := maps.Collect(maps.All(l)) // unlike a clone, it is never nil
	maps.Copy(both, more)
	return both
}

// meaning falls back on what the glyph stands for in every level.
func (l legend) meaning(glyph rune) meaning {
	switch m, defined := l[glyph]; {
	case defined:
		return m
	case glyph == '.', glyph == ' ', glyph == '\u00a0':
		return floor
	case glyph == '#', glyph == '■', '─' <= glyph && glyph <= '▟': // Unicode's Box Drawing and Block Elements
		return wall
	case glyph == '*':
		return apple
	case glyph == 'o':
		return body
	case '1' <= glyph && glyph <= '9':
		return portal
	case arrows[glyph] != snake.Straight:
		return start
	}
	return unknown
}

// heading returns the way that a start points, or Straight for one that the legend defines.
func (l legend) heading(glyph rune) snake.Direction {
	if l[glyph] != unknown {
		return snake.Straight
	}
	return arrows[glyph]
}

var arrows = map[rune]snake.Direction{
	'^': snake.Up, '▲': snake.Up,
	'>': snake.Right, '▶': snake.Right, '►': snake.Right, '@': snake.Right,
	'v': snake.Down, '▼': snake.Down, 'V': snake.Down,
	'<': snake.Left, '◀': snake.Left, '◄': snake.Left,
}

const legendWords = "floor, wall, start, body, apple, portal, mark:KIND or food:KIND"

func parseLegend(text string) (legend, error) {
	if len(text) > maxList {
		return nil, fmt.Errorf("it is longer than the limit of %d bytes", maxList)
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

// joinLegends adds to first the glyphs that only second has. Both have been parsed.
func joinLegends(first, second string) string {
	known, _ := parseLegend(first)
	for second = strings.Join(strings.Fields(second), " "); second != ""; {
		glyphs, says, rest, _ := cutEntry(second)
		others := slices.DeleteFunc([]rune(glyphs), func(glyph rune) bool { return known[glyph] != unknown })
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
	word, kind := meaning(text).split()
	switch sort := meaning(strings.ToLower(string(word))); {
	case kind == "" && slices.Contains([]meaning{floor, wall, start, body, apple, portal}, sort):
		return sort, nil
	case kind != "" && (sort == mark || sort == food):
		return sort + ":" + meaning(kind), nil
	case text == unsure:
		return unknown, fmt.Errorf("in place of each %s, put %s", unsure, legendWords)
	}
	return unknown, fmt.Errorf("unknown meaning %.40q: want %s", text, legendWords)
}

// isVariant reports whether r only asks for the glyph before it to be drawn as
// text or as an emoji. Phones add one after ▶, and it takes up no cell.
func isVariant(r rune) bool { return r == '\ufe0e' || r == '\ufe0f' }
