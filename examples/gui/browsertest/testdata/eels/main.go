// Eels is a stranger's game, full of text that must stay text.
package main

import (
	"fmt"
	"image/color"
	"testing/fstest"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/bot"
	"example.com/snake/ui"
	"example.com/snake/ui/web"
)

type splash struct{}

func (splash) EventName() string { return "splash" }
func (splash) String() string    { return "<i>Splash</i>" }

func pond(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
	g, events := next(g, dir)
	return g, append(events, splash{})
}

// ponder never waits, and so gives the worker no rest.
func ponder(snake.Game) (bot.Bot, error) {
	return bot.Func(func(snake.Game) snake.Direction {
		for start := time.Now(); time.Since(start) < 1500*time.Millisecond; {
		}
		return snake.Straight
	}), nil
}

func clumsy(snake.Game) (bot.Bot, error) {
	return bot.Func(func(snake.Game) snake.Direction { panic("oops") }), nil
}

func main() {
	const lake = "name: <s>Lake</s>\napples: 0\nwrap: true\nspeed: 30ms\nlegend: f=food:fly m=mark:mud\n"
	wrap := []arena.Option{arena.WithWrap(true)}
	web.Main(ui.App{
		Title: "<b>Eels</b>",
		Modes: []ui.Mode{{Rule: snake.Rule{Name: "<pond>", Step: pond}, Help: "<u>wet</u>", On: true}},
		Levels: fstest.MapFS{
			"1.txt": {Data: []byte("name: Brook\nspeed: 30ms\n>.*.\n....\n")},
			"2.txt": {Data: []byte(lake + ">....\n.f.m.\n")},
		},
		Players:  []ui.Player{{Name: "<var>", New: func() arena.Bot { return arena.Easy{} }}},
		Rulesets: []ui.Ruleset{{Name: "<tide>", Help: "<cite>swim", Action: "<q>Dive", Options: wrap}},
		Bots:     []ui.Bot{{Name: "ponder", New: ponder}, {Name: "clumsy", New: clumsy}},
		Looks:    map[string]ui.Look{"fly": {Glyph: "<", Color: color.RGBA{R: 1, G: 200, B: 3}}},
		Status:   func(g snake.Game) string { return fmt.Sprintf("<em>%d</em>", g.Steps()) },
	})
}
