// Minimal plays a game with no terminal or input: it turns only when it must.
package main

import (
	"fmt"
	"log"

	"example.com/snake"
)

func main() {
	g, err := snake.New(snake.WithSize(8, 6), snake.WithAppleCount(12), snake.WithSeed(7))
	if err != nil {
		log.Fatal(err)
	}
	for !g.Over() && g.Steps() < 500 {
		dir := g.Heading()
		for turn := snake.Up; turn <= snake.Left && !g.Safe(dir); turn++ {
			dir = turn
		}
		var events []snake.Event
		g, events = g.Step(dir) // not :=, which would shadow g and never move
		for _, event := range events {
			switch e := event.(type) {
			case snake.Ate:
				fmt.Println("ate the apple at", e.Food.At)
			case snake.Died:
				fmt.Println("died:", e.Cause)
			case snake.Won:
				fmt.Println("won")
			}
		}
	}
	fmt.Printf("%vscore %d in %d steps\n", g, g.Score(), g.Steps())
}
