//go:build !js

package web

import (
	"cmp"
	"image/color"
	"maps"
	"slices"

	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
)

// themeSheet returns a style sheet that sets the variables of page/style.css to
// the colours of an app's theme.
func themeSheet(own paint.Theme) []byte {
	sheet, colours := ":root {\n", boardColours(own)
	if own.Ground != (color.RGBA{}) {
		// The floor decides between light and dark, whatever the browser prefers.
		theme := paint.AppStyle(own, nil, false).Theme
		colours = boardColours(theme)
		maps.Copy(colours, pageColours(theme))
		scheme := "light"
		if picture.IsDark(theme.Ground) {
			scheme = "dark"
		}
		sheet += "  color-scheme: " + scheme + ";\n"
	}
	for _, name := range slices.Sorted(maps.Keys(colours)) {
		sheet += "  --" + name + ": " + picture.Hex(colours[name]) + ";\n"
	}
	return []byte(sheet + "}\n")
}

// boardColours returns those of a theme's colours that are set.
func boardColours(t paint.Theme) map[string]color.RGBA {
	colours := map[string]color.RGBA{
		"ground": t.Ground, "checker": t.Checker, "wall": t.Wall, "head": t.Head, "tail": t.Body, "dead": t.Dead,
		"eye": t.Eye, "pupil": t.Pupil,
		"apple": cmp.Or(t.Kinds[""], t.Apple), "bonus": t.Kinds["bonus"], "poison": t.Kinds["poison"],
	}
	maps.DeleteFunc(colours, func(_ string, c color.RGBA) bool { return c == color.RGBA{} })
	if wall, ok := colours["wall"]; ok {
		colours["wall-top"] = picture.Mix(wall, picture.White, 18)
	}
	return colours
}

// pageColours returns colours for all that lies round the board. They are shades
// of the floor, on which the text can be read.
func pageColours(t paint.Theme) map[string]color.RGBA {
	page, card, ink := picture.Mix(t.Ground, picture.White, 55), picture.Mix(t.Ground, picture.White, 85), picture.Black
	if picture.IsDark(t.Ground) {
		page, card = picture.Mix(t.Ground, picture.Black, 45), picture.Mix(t.Ground, picture.Black, 15)
		ink = picture.White
	}
	readable := func(c color.RGBA) color.RGBA { return picture.Readable(picture.Readable(c, page), card) }
	return map[string]color.RGBA{
		"page": page, "card": card, "line": picture.Mix(card, ink, 15),
		"text": readable(picture.Mix(card, ink, 90)), "soft": readable(picture.Mix(card, ink, 62)),
		"accent": readable(t.Body), "error": readable(picture.RGB(0xe5402f)),
	}
}
