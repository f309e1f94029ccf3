package console_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"example.com/snake"
	"example.com/snake/ui"
	"example.com/snake/ui/console"
)

// A whole game: the snake is taxed a point for every tenth step.
func ExampleMain() {
	tax := snake.Rule{Name: "tax", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		if g.Steps()%10 == 0 && g.Score() > 0 {
			g = g.AddScore(-1)
		}
		return next(g, dir)
	}}
	console.Main(ui.App{
		Title: "Tax",
		Modes: []ui.Mode{{Rule: tax, Help: "every tenth step costs a point", On: true}},
	})
}

// A larger program lends its terminal to a game for five minutes at most.
func ExampleRun() {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Minute)
	defer cancel()
	if err := console.Run(ctx, ui.App{}, []string{"-level", "rooms"}); err != nil && ctx.Err() == nil {
		log.Print(err)
	}
	fmt.Println("Back to work.")
}

// Wrong arguments are an error, which comes before the terminal is touched.
func ExampleRun_wrongFlag() {
	fmt.Println(console.Run(context.Background(), ui.App{}, []string{"-fast"}))
	// Output: flag provided but not defined: -fast (-h lists the flags)
}
