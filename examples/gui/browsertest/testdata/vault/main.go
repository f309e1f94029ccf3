// Vault is a stranger's campaign, with a little of all that an App can have.
package main

import (
	"encoding/binary"
	"image/color"
	"strings"
	"testing/fstest"

	"example.com/snake"
	"example.com/snake/render"
	"example.com/snake/ui"
	"example.com/snake/ui/web"
)

type whistled struct{}

func (whistled) EventName() string { return "whistled" }

// whistle makes the action a turn in which the snake stays where it is.
func whistle(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	if dir == snake.Action {
		return g.SetVar("whistles", g.Var("whistles")+1), []snake.Event{whistled{}}
	}
	return next(g, dir)
}

// silence returns a WAV file of a tenth of a second.
func silence() []byte {
	const rate, samples = 8000, 800
	file := binary.LittleEndian.AppendUint32([]byte("RIFF"), 36+samples)
	format := []uint32{16, 1 | 1<<16, rate, rate, 1 | 8<<16}
	file, _ = binary.Append(append(file, "WAVEfmt "...), binary.LittleEndian, format)
	file = binary.LittleEndian.AppendUint32(append(file, "data"...), samples)
	return append(file, strings.Repeat("\x80", samples)...)
}

func level(name string) *fstest.MapFile {
	const rest = "intro: Mind the bat.\nspeed: turn-based\nlegend: b=mark:bat g=mark:gem\n>b.*.\n.g...\n"
	return &fstest.MapFile{Data: []byte("name: " + name + "\n" + rest)}
}

const gem = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0h1v1H0z" fill="#0102c8"/></svg>`

var app = ui.App{
	Title: "Vault", Campaign: true, Action: "Whistle",
	Levels: fstest.MapFS{"1.txt": level("Door"), "2.txt": level("Hall"), "10.txt": level("Safe")},
	Modes:  []ui.Mode{{Rule: snake.Rule{Name: "whistle", Step: whistle}, Help: "wait a turn", On: true}},
	Looks:  map[string]ui.Look{"bat": {Color: color.RGBA{R: 200, G: 1, B: 2}, Help: "it flies", OnTop: true}},
	Theme:  render.Theme{Ground: color.RGBA{R: 32, B: 48, A: 255}},
	Assets: fstest.MapFS{
		"gem.svg":      {Data: []byte(gem)},
		"whistled.wav": {Data: silence()},
		"style.css":    {Data: []byte("h1 { font-style: italic }")},
	},
	Status: func(g snake.Game) string { return strings.Repeat("Toot! ", 20*g.Var("whistles")) },
}

// serve is replaced where the game is to run in a server of its own.
var serve = web.Main

func main() { serve(app) }
