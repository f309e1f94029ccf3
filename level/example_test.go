package level_test

import (
	"fmt"
	"log"
	"strings"

	"example.com/snake"
	"example.com/snake/level"
)

func Example() {
	l, err := level.Parse(strings.NewReader(`
name: Orchard
growth: 2

##########
#..*...*.#
#.>....###
#....*.#.#
##########
`))
	if err != nil {
		log.Fatal(err)
	}
	g, _ := snake.New(l.Options()...) // a level that parses always starts
	fmt.Println(l.Name, g.Growth(), g.WinOnClear())
	fmt.Print(g)
	// Output:
	// Orchard 2 true
	// ##########
	// #..*...*.#
	// #.>....###
	// #....*.###
	// ##########
}

func ExampleParse_error() {
	_, err := level.Parse(strings.NewReader(">..#*\n...#."))
	fmt.Println(err)
	// Output:
	// level: line 1, column 5: this apple is out of the snake's reach
}

func ExampleLevel_With() {
	l, _ := level.Builtin("tunnels")
	l, err := l.With(map[string]string{"speed": "80ms", "modes": "bonus, lives"})
	if err != nil {
		log.Fatal(err)
	}
	g, _ := snake.New(l.Options()...)
	fmt.Println(l.Name, g.Interval(), g.Rules())
	// Output:
	// Tunnels 80ms [lives bonus]
}
