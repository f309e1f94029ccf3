package bot_test

import (
	"context"
	"fmt"
	"log"

	"example.com/snake"
	"example.com/snake/bot"
)

func Example() {
	g, _ := snake.New(snake.WithGoal(25), snake.WithSeed(1))
	g, err := bot.Play(context.Background(), g, bot.Greedy(), 10_000)
	fmt.Println(g.Score(), g.Won(), err)
	// Output:
	// 25 true <nil>
}

func ExamplePerfect() {
	g, _ := snake.New(snake.WithSize(10, 10))
	b, err := bot.Perfect(g)
	if err != nil {
		log.Fatal(err)
	}
	g, _ = bot.Play(context.Background(), g, b, 1_000_000)
	fmt.Println(g.Won(), g.Len())

	odd, _ := snake.New(snake.WithSize(9, 9))
	_, err = bot.Perfect(odd)
	fmt.Println(err)
	// Output:
	// true 100
	// bot: cannot promise to win: both sides of the 9x9 floor are odd, so no cycle covers it
}

func ExampleFunc() {
	// This bot goes straight on until it has to turn.
	timid := bot.Func(func(g snake.Game) snake.Direction {
		for _, dir := range []snake.Direction{g.Heading(), snake.Up, snake.Right, snake.Down, snake.Left} {
			if g.Safe(dir) {
				return dir
			}
		}
		return snake.Straight
	})
	g, _ := snake.New(snake.WithSeed(1))
	g, _ = bot.Play(context.Background(), g, timid, 100)
	fmt.Println(g.Steps(), g.Over())
	// Output:
	// 100 false
}

func ExampleSolve() {
	// The action jumps over one cell, even a wall.
	jump := snake.Rule{Name: "jump", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		beyond := g.Head().Add(g.Heading().Delta()).Add(g.Heading().Delta())
		if dir != snake.Action || g.At(beyond) != snake.CellEmpty {
			return next(g, dir)
		}
		g, _ = g.PlaceSnake(g.Heading(), beyond)
		return g, nil
	}}
	level := []snake.Option{
		snake.WithSize(5, 2), snake.WithStart(snake.Point{}, snake.Right, 1),
		snake.WithWalls(snake.Point{X: 2}, snake.Point{X: 2, Y: 1}),
		snake.WithApplesAt(snake.Point{X: 4}), snake.WithWinOnClear(true),
	}

	g, _ := snake.New(level...)
	_, err := bot.Solve(context.Background(), g, 0)
	fmt.Print(g)
	fmt.Println(err)

	g, _ = snake.New(append(level, snake.WithRules(jump))...)
	win, _ := bot.Solve(context.Background(), g, 0)
	fmt.Println(win.Moves, win.End().Won())
	// Output:
	// >.#.*
	// ..#..
	// bot: the game cannot be won
	// [right action right] true
}
