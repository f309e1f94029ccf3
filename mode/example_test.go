package mode_test

import (
	"fmt"
	"log"

	"example.com/snake"
	"example.com/snake/mode"
)

func Example() {
	g, err := snake.New(snake.WithRules(mode.Lives(), mode.Bonus()), snake.WithAppleCount(0))
	if err != nil {
		log.Fatal(err)
	}
	for !g.Over() {
		var events []snake.Event
		g, events = g.Step(snake.Right)
		for _, event := range events {
			fmt.Println(event)
		}
	}
	// Output:
	// lost a life: wall; 2 left
	// lost a life: wall; 1 left
	// died at (20,10): wall
}

func ExampleNamed() {
	rules, _ := mode.Named("Poison", "lives")
	g, _ := snake.New(snake.WithRules(rules...))
	fmt.Println(g.Rules(), mode.LivesLeft(g))
	// Output:
	// [lives poison] 3
}
