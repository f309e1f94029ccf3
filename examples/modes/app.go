package main

import (
	"embed"
	"image/color"

	"example.com/snake/ui"
)

var (
	//go:embed levels
	levels embed.FS
	//go:embed assets
	assets embed.FS
)

var app = ui.App{
	Title:  "Snake cookbook",
	Levels: levels,
	Assets: assets,
	// The first is outermost. Hunger must see the points that the others give, the
	// rules after dash see each cell of it, and arrows must steer before portal and
	// sokoban look ahead.
	Modes:    []ui.Mode{hunger, fair, shrink, dash, yinYang, mines, arrows, winged, key, portal, sokoban},
	Rulesets: []ui.Ruleset{feast, powerUps, hill, laser},
	Players:  []ui.Player{gunner},
	Status:   hungerStatus,
	Looks: map[string]ui.Look{
		"key":      {Glyph: "K", Color: gold, Help: "eat it to open the lock"},
		"lock":     {Glyph: "[]", Color: gold, Help: "holds an apple"},
		"box":      {Glyph: "#", Color: brown, Help: "push it onto the goal"},
		"goal":     {Glyph: "<>", Color: brown, Help: "turns the box into an apple"},
		"mine":     {Glyph: "X", Color: red, Help: "deadly"},
		"crack":    {Glyph: "!", Color: red, Help: "soon a wall"},
		"shadow":   {Glyph: "●", Color: violet, Help: "mirrors you, and is deadly"},
		"dead-end": {Glyph: "-", Color: grey, Help: "no way back out"},
		"up":       {Glyph: "↑", Color: teal, Help: "turns you"},
		"right":    {Glyph: "→", Color: teal, Help: "turns you"},
		"down":     {Glyph: "↓", Color: teal, Help: "turns you"},
		"left":     {Glyph: "←", Color: teal, Help: "turns you"},

		"nest":   {Glyph: "N", Color: brown, Help: "where the dead come back"},
		"shield": {Glyph: "◆", Color: teal, Help: "dodges one crash"},
		"medusa": {Glyph: "M", Color: violet, Help: "turns rivals' tails to stone"},
		"hill":   {Glyph: "▲", Color: gold, Help: "cover the most of it"},
		"beam":   {Glyph: "+", Color: red, Help: "a laser shot", OnTop: true},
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
