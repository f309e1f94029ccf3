package console

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/chars"
	"example.com/snake/internal/draw/picture"
)

// A glyph is the text of a kind of food or mark, in two columns and in one.
type glyph struct{ wide, narrow string }

// glyphs gives each kind a glyph that the terminal can show and that no other
// kind has, so that kinds differ by more than colour.
type glyphs struct {
	term.Abilities
	looks        picture.Looks
	byKind       map[string]glyph
	wide, narrow map[string]bool // those that are taken
}

// asciiArrows keep what a letter would lose: the way that a mark points.
var asciiArrows = strings.NewReplacer("↑", "^", "→", ">", "↓", "v", "←", "<")

func newGlyphs(a term.Abilities, looks picture.Looks) *glyphs {
	g := &glyphs{a, looks, map[string]glyph{}, map[string]bool{}, map[string]bool{}}
	for _, char := range strings.ToUpper(halfGlyphs) {
		g.narrow[string(char)] = true
	}
	if !a.Unicode { // the body and the walls
		g.wide["[]"], g.wide["##"] = true, true
	}
	claimed := map[string]bool{}
	for _, look := range looks {
		claimed[look.Glyph] = true
	}
	for kind, stock := range map[string]glyph{"": {"()", "*"}, "bonus": {"$$", "S"}, "poison": {"><", "X"}} {
		// Most games have no bonus or poison, so those give way to the app's own kinds.
		givesWay := kind != "" && claimed[stock.wide]
		if looks.Own(kind).Glyph == "" && !givesWay {
			g.byKind[kind], g.wide[stock.wide], g.narrow[stock.narrow] = stock, true, true
		}
	}
	// The app's own glyphs have first pick, and the apples the very first.
	for _, kind := range append([]string{""}, slices.Sorted(maps.Keys(looks))...) {
		if looks.Own(kind).Glyph != "" {
			g.of(kind)
		}
	}
	return g
}

func (g *glyphs) of(kind string) glyph {
	if known, ok := g.byKind[kind]; ok {
		return known
	}
	own := chars.Clip(strings.TrimSpace(g.looks.Of(kind).Glyph), 2)
	if !g.Unicode {
		own = asciiArrows.Replace(own)
		own = when(!strings.ContainsFunc(own, notASCII), own)
	}
	// Failing that, the kind is known by the letters of its name, or by any others.
	var letters []string
	for _, char := range strings.ToUpper(kind) + "ABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		if !notASCII(char) && unicode.In(char, unicode.Letter, unicode.Digit) {
			letters = append(letters, string(char))
		}
	}
	wide := []string{own, when(kind == "", "()"), letters[0]}
	for _, second := range letters[1:] {
		wide = append(wide, letters[0]+strings.ToLower(second))
	}
	narrow := append([]string{strings.ToUpper(chars.Clip(own, 1))}, letters...)
	g.byKind[kind] = glyph{take(g.wide, wide), take(g.narrow, narrow)}
	return g.byKind[kind]
}

// take returns the first of the choices that is free, or else the very first. Empty ones do not count.
func take(taken map[string]bool, choices []string) string {
	choices = slices.DeleteFunc(choices, func(c string) bool { return c == "" })
	choice := choices[max(slices.IndexFunc(choices, func(c string) bool { return !taken[c] }), 0)]
	taken[choice] = true
	return choice
}

func notASCII(char rune) bool { return char > unicode.MaxASCII }
