package ui_test

import (
	"context"
	"fmt"
	"image/color"
	"log"
	"testing/fstest"

	"example.com/snake"
	"example.com/snake/arena"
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

// A test can prove that each level of a campaign can be won.
func ExampleApp_NewGame() {
	app := ui.App{
		Campaign: true,
		Keys:     map[string]string{"speed": "turn-based"},
		Levels: fstest.MapFS{
			"2-hall.txt":  {Data: []byte(">..*\n....")},
			"10-bend.txt": {Data: []byte(">#*\n...")},
		},
	}
	names, err := app.LevelNames()
	if err != nil {
		log.Fatal(err)
	}
	for _, name := range names {
		g, err := app.NewGame(name)
		if err != nil {
			log.Fatal(err)
		}
		win, err := bot.Solve(context.Background(), g, 0)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(name, win.Moves)
	}
	// Output:
	// 2-hall [right right right]
	// 10-bend [down right right up]
}

// Play this one with the flags -players you,dozy -ruleset race.
func ExampleRuleset() {
	race := func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
		g, events := next(g, moves)
		for i := range g.Snakes() {
			if s := g.Snake(i); s.Alive() && s.Len() >= 10 {
				return g.Win(i), events
			}
		}
		return g, events
	}
	dozy := func(ctx context.Context, g arena.Game, me int) snake.Direction {
		if g.Survives(me, snake.Straight) {
			return snake.Straight
		}
		return arena.Easy{}.Move(ctx, g, me)
	}
	console.Main(ui.App{
		Players: []ui.Player{{Name: "dozy", New: func() arena.Bot { return arena.BotFunc(dozy) }}},
		Rulesets: []ui.Ruleset{{
			Name:    "race",
			Help:    "be the first to length 10",
			Options: []arena.Option{arena.WithRules(arena.Rule{Name: "race", Step: race})},
		}},
	})
}

// A wrong App is an error that names the field, before anything starts.
func ExampleApp_mistake() {
	err := console.Run(context.Background(), ui.App{Bots: []ui.Bot{{Name: "mine"}}}, nil)
	fmt.Println(err)
	// Output: ui.App.Bots[0].New: it is nil, so "mine" cannot be made
}
