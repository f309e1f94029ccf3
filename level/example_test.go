package level_test

import (
	"errors"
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
	// level: line 1, column 5: this apple is out of the snake's reach: open a way to it, or add "reach: any" if a rule does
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

func Example_legend() {
	l, err := level.Parse(strings.NewReader(`
legend: -=floor S=start m=mark:mine k=food:key
apples: 0

┌──────┐
│-S-m--1
1---k--│
└──────┘
`))
	if err != nil {
		log.Fatal(err)
	}
	g, _ := snake.New(l.Options()...)
	fmt.Print(g)
	fmt.Println(g.MarkAt(snake.Point{X: 4, Y: 1}))
	// Output:
	// ########
	// #.>....1
	// 1...$..#
	// ########
	// mine
}

func ExampleError() {
	_, err := level.Parse(strings.NewReader("name: Tiny\nsize: 1x1"))
	var mistake *level.Error
	if errors.As(err, &mistake) {
		fmt.Println(mistake.Key, mistake.Line, mistake.Column)
		fmt.Println(mistake.Err)
	}
	// Output:
	// size 2 7
	// size "1x1": want a width and a height from 2 to 1024, like 30x20
}

func ExampleParseWith() {
	headStart := snake.Rule{Name: "head-start", Start: func(g snake.Game) snake.Game { return g.AddScore(10) }}
	l, err := level.ParseWith(strings.NewReader("modes: head-start, lives"), headStart)
	if err != nil {
		log.Fatal(err)
	}
	g, _ := snake.New(l.Options()...)
	fmt.Println(g.Rules(), g.Score())
	// Output:
	// [lives head-start] 10
}

func ExampleLevel_Starts() {
	l, err := level.Parse(strings.NewReader(`
intro: Two snakes, one corridor.

#########
#>.....<#
#########
`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(l.Key("intro"), l.Board().OpenCells(), l.Starts())
	// Output:
	// Two snakes, one corridor. 7 [{{1 1} right} {{7 1} left}]
}
