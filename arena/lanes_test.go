package arena_test

import (
	"fmt"

	"example.com/snake/arena"
)

func ExampleWithLanes() {
	g, err := arena.New(4, arena.WithSize(16, 16), arena.WithLanes(true), arena.WithSeed(1))
	if err != nil {
		panic(err)
	}
	for i := range g.Snakes() {
		fmt.Println(g.Snake(i).Head(), g.Snake(i).Heading())
	}
	// Output:
	// {13 6} left
	// {2 3} right
	// {7 9} right
	// {10 13} left
}
