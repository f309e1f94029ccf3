package main

import (
	"embed"
	"image/color"

	"example.com/snake/ui"
)

//go:embed levels
var levels embed.FS

var app = ui.App{
	Title:  "Snake cookbook",
	Levels: levels,
	// The first is outermost. Hunger must see the points that the others give, and
	// arrows must steer before portal and sokoban look ahead.
	Modes:  []ui.Mode{hunger, fair, shrink, yinYang, mines, arrows, winged, key, portal, sokoban},
	Status: hungerStatus,
	Looks: map[string]ui.Look{
		"key": {Glyph: "K", Color: gold}, "lock": {Glyph: "[]", Color: gold},
		"box": {Glyph: "#", Color: brown}, "goal": {Glyph: "<>", Color: brown},
		"mine": {Glyph: "X", Color: red}, "crack": {Glyph: "!", Color: red},
		"shadow": {Glyph: "●", Color: violet}, "dead-end": {Glyph: "-", Color: grey},
		"up": {Glyph: "↑", Color: teal}, "right": {Glyph: "→", Color: teal},
		"down": {Glyph: "↓", Color: teal}, "left": {Glyph: "←", Color: teal},
	},
}

var (
	gold   = color.RGBA{0xd4, 0xa8, 0x00, 0xff}
	brown  = color.RGBA{0xb0, 0x72, 0x3c, 0xff}
	red    = color.RGBA{0xc8, 0x32, 0x5a, 0xff}
	violet = color.RGBA{0x8e, 0x5f, 0xd8, 0xff}
	teal   = color.RGBA{0x12, 0xa5, 0xa0, 0xff}
	grey   = color.RGBA{0x8a, 0x94, 0x9e, 0xff}
)
