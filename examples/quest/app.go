package main

import (
	"embed"
	"image/color"

	"example.com/snake/render"
	"example.com/snake/ui"
)

//go:generate go run sounds.go

var (
	//go:embed levels
	levels embed.FS
	//go:embed assets
	assets embed.FS
)

var app = ui.App{
	Title:    "Golden Apples",
	Campaign: true,
	Levels:   levels,
	Assets:   assets,
	Action:   "Flip",
	Keys: map[string]string{
		"speed":  "turn-based",
		"legend": "_=mark:plate G=mark:gate g=mark:gateway C=food:crate M=food:mongoose",
	},
	// The first is outermost, and so acts last: the snake moves, then the
	// mongoose, and then the gates.
	Modes: []ui.Mode{gates, hunt, crates, flip, crawl},
	Looks: map[string]ui.Look{
		plate:    {Glyph: "<>", Color: sky, Help: "hold it down"},
		shutGate: {Glyph: "╬╬", Color: sky, Help: "opens while all plates are down"},
		openGate: {Glyph: "::", Color: sky, Help: "an open gate"},
		crate:    {Glyph: "[]", Color: rgb(0xe0a868), Help: "push it"},
		mongoose: {Glyph: "M", Color: rgb(0xff7a5c), Help: "hunts your head", OnTop: true},
	},
	Theme: render.Theme{
		Ground: rgb(0x1b2438), Checker: rgb(0x202b42), Wall: rgb(0x4d5378),
		Body: rgb(0x3fbf8f), Head: rgb(0x7fe8bd), Dead: rgb(0x9aa3b5),
		Eye: rgb(0xffffff), Pupil: rgb(0x10162a), Apple: rgb(0xffc83d),
	},
}

var sky = rgb(0x6cc8ff)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}
