package ui_test

import (
	"context"
	"fmt"
	"image/color"
	"testing/fstest"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/ui"
	"example.com/snake/ui/console"
)

// A whole game is a rule and an App. Pass the App to web.Main instead, and the
// game plays in a browser.
func Example() {
	grow := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		if g.Steps()%10 == 9 {
			g = g.Grow(1)
		}
		return next(g, dir)
	}
	console.Main(ui.App{
		Title: "Beanstalk",
		Modes: []ui.Mode{{Rule: snake.Rule{Name: "grow", Step: grow}, On: true}},
	})
}

// An app's levels, modes and bots appear wherever the stock ones do. A real
// program would embed its levels.
func ExampleApp() {
	keys := snake.Rule{Name: "keys", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		for _, event := range events {
			if ate, ok := event.(snake.Ate); ok && ate.Food.Kind == "key" {
				g = g.Win()
			}
		}
		return g, events
	}}
	ahead := bot.Func(func(snake.Game) snake.Direction { return snake.Straight })
	app := ui.App{
		Title:  "Locksmith",
		Levels: fstest.MapFS{"hall.txt": {Data: []byte("legend: k=food:key\n>......k\n........")}},
		Modes:  []ui.Mode{{Rule: keys, Help: "reach the key", On: true, Keys: map[string]string{"apples": "0"}}},
		Bots:   []ui.Bot{{Name: "ahead", New: func(snake.Game) (bot.Bot, error) { return ahead, nil }}},
		Looks:  map[string]ui.Look{"key": {Glyph: "F", Color: color.RGBA{R: 250, G: 200, A: 255}}},
		Status: func(g snake.Game) string { return fmt.Sprint("Moves ", g.Steps()) },
	}
	// console.Main(app) or web.Main(app) would play it. A test can too:
	names, _ := app.LevelNames()
	g, err := app.NewGame(names[0])
	if err != nil {
		fmt.Println(err)
		return
	}
	for !g.Over() {
		g, _ = g.Step(snake.Right)
	}
	fmt.Println(names, g.Rules(), g.Won())
	// Output: [hall] [keys] true
}

// A wrong App is an error that names the field, before anything starts.
func ExampleApp_mistake() {
	err := console.Run(context.Background(), ui.App{Bots: []ui.Bot{{Name: "mine"}}}, nil)
	fmt.Println(err)
	// Output: ui.App.Bots[0].New: it is nil, so "mine" cannot be made
}
