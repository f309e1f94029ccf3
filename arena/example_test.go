package arena_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"strings"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/level"
)

func Example() {
	g, err := arena.New(2, arena.WithSize(7, 7), arena.WithSeed(1))
	if err != nil {
		log.Fatal(err)
	}
	g, _ = g.Step(snake.Right, snake.Left)
	g, events := g.Step(snake.Down, snake.Down)
	fmt.Print(g)
	fmt.Println(events)
	// Output:
	// ....*..
	// ....bb.
	// ....B..
	// ...*...
	// .......
	// .aa....
	// ..A....
	// [snake 0 ate apple at (2,6)]
}

// A game never changes, so every future can be tried from the same position.
func ExampleWithPosition() {
	g, err := arena.New(2, arena.WithSize(5, 2), arena.WithFood(0, 0), arena.WithPosition(arena.Position{
		Snakes: []arena.Placement{
			{Body: []snake.Point{{X: 1, Y: 0}, {X: 0, Y: 0}, {X: 0, Y: 1}}},
			{Body: []snake.Point{{X: 3, Y: 0}, {X: 4, Y: 0}}, Health: 50},
		},
	}))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(g)
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if g.Safe(1, dir) {
			_, events := g.Step(snake.Right, dir)
			fmt.Println(dir, events)
		}
	}
	// Output:
	// aA.Bb
	// a....
	// right []
	// down []
	// left [snake 1 died at (2,0): head-on, by snake 0 snake 0 won]
}

// A test for a bot is a picture. Here the way down is safe, but deadly.
func ExampleParse() {
	g, err := arena.Parse(`
		. > > A
		. ^ . ~
		. . B <
		A: health 12`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Safe(0, snake.Down), g.Survives(0, snake.Down))

	g, _ = g.Step(snake.Down, snake.Left)
	fmt.Print(g.Diagram())
	// Output:
	// true false
	// . * . .
	// . . . ~
	// . B < .
	// A: dead of hazard, heading down, head (3,0), body LLD
	// B: health 99
	// turn: 1
}

// A diagram carries in words what its grid cannot show.
func ExampleGame_Diagram() {
	g, err := arena.Parse(`
		> > A .
		. . . B`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(g.Grow(0, 2).SetHealth(1, 40).SetMark(snake.Point{X: 1, Y: 1}, "ice").Diagram())
	// Output:
	// > > A .
	// . . . B
	// A: length 5
	// B: health 40
	// marks ice: (1,1)
}

// This snake is about to starve, so of its three safe moves it survives one.
func ExampleGame_Survives() {
	g, err := arena.Parse(`
		. . .
		> A *
		. . .
		A: health 1`)
	if err != nil {
		log.Fatal(err)
	}
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if g.Survives(0, dir) {
			fmt.Println(dir)
		}
	}
	// Output: right
}

func ExampleSnail() {
	g, err := arena.Parse(`
		> > A . .
		. . . . .`, arena.WithFood(0, 0), arena.WithRules(arena.Snail()))
	if err != nil {
		log.Fatal(err)
	}
	g, _ = g.Step(snake.Right)
	g, _ = g.Step(snake.Right)
	for at, count := range g.Hazards() {
		fmt.Println(at, count)
	}
	// Output:
	// {0 0} 2
	// {1 0} 3
}

// A level gives a game its board, marks and starts.
func ExampleWithStart() {
	l, err := level.Parse(strings.NewReader(`
legend: ~=mark:hazard

>..#...
...~...
...#..<`))
	if err != nil {
		log.Fatal(err)
	}
	opts := []arena.Option{arena.WithBoard(l.Board()), arena.WithMarks(l.Marks()...), arena.WithFood(0, 0)}
	for _, start := range l.Starts() {
		opts = append(opts, arena.WithStart(start.At, start.Heading))
	}
	g, err := arena.New(2, opts...)
	if err != nil {
		log.Fatal(err)
	}
	g, _ = g.Step(snake.Straight, snake.Straight)
	fmt.Print(g)
	// Output:
	// aA.#...
	// ...~...
	// ...#.Bb
}

// A file holds the name of a rule, and the program supplies its code.
func ExampleLoadWith() {
	rules := arena.WithRules(arena.Rule{
		Name:  "peckish",
		Start: func(g arena.Game) arena.Game { return g.SetHealth(0, 20) },
	})
	g, err := arena.New(2, rules)
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	if err := g.Save(&file); err != nil {
		log.Fatal(err)
	}
	loaded, err := arena.LoadWith(&file, rules)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(loaded.Rules(), loaded.Equal(g))
	// Output: [peckish] true
}

// This rule brings the dead back on a random cell, twice.
func ExampleRule() {
	lives := arena.Rule{
		Name: "lives",
		Step: func(g arena.Game, moves []snake.Direction, next arena.StepFunc) (arena.Game, []snake.Event) {
			g, events := next(g, moves)
			for i := range g.Snakes() {
				used := fmt.Sprint("lives.used", i)
				if !g.Snake(i).Alive() && g.Var(used) < 2 {
					drawn, at, _ := g.RandomCell()
					g, _ = drawn.SetVar(used, g.Var(used)+1).PlaceSnake(i, at, at, at)
				}
			}
			return g, events
		},
	}
	g, err := arena.New(2, arena.WithSeed(1), arena.WithFood(0, 0), arena.WithRules(lives))
	if err != nil {
		log.Fatal(err)
	}
	for !g.Over() {
		var events []snake.Event
		g, events = g.Step(snake.Up, snake.Left)
		for _, e := range events {
			fmt.Println("turn", g.Steps(), e)
		}
	}
	// Output:
	// turn 8 snake 0 died at (1,1): head-on, by snake 1
	// turn 8 snake 1 died at (1,1): head-on, by snake 0
	// turn 9 snake 0 died at (3,-1): wall
	// turn 15 snake 1 died at (-1,2): wall
	// turn 17 snake 0 died at (9,-1): wall
	// turn 17 snake 1 died at (-1,6): wall
}

// Battlesnake's royale, here on a faster clock.
func ExampleWithShrink() {
	g, err := arena.New(1, arena.WithSize(7, 7), arena.WithShrink(1), arena.WithSeed(1))
	if err != nil {
		log.Fatal(err)
	}
	g, events := g.Step(snake.Right)
	fmt.Println(events)
	fmt.Print(g)
	// Output:
	// [shrank on the right]
	// ......~
	// ......~
	// ......~
	// ...*..~
	// *.....~
	// .aA...~
	// ......~
}

// A search should not know where food will fall.
func ExampleGame_With() {
	g, err := arena.New(4)
	if err != nil {
		log.Fatal(err)
	}
	quiet, err := g.With(arena.WithFood(0, 0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(quiet.Hash() == g.Hash(), g.Settings().FoodChance, quiet.Settings().FoodChance)
	// Output: true 15 0
}

func ExamplePlay() {
	firstSafe := arena.BotFunc(func(_ context.Context, g arena.Game, me int) snake.Direction {
		for dir := snake.Up; dir <= snake.Left; dir++ {
			if g.Safe(me, dir) {
				return dir
			}
		}
		return snake.Straight
	})

	g, err := arena.New(3, arena.WithSeed(1))
	if err != nil {
		log.Fatal(err)
	}
	replay, err := arena.Play(context.Background(), g, arena.Match{
		Bots:  []arena.Bot{firstSafe, arena.Easy{}, &arena.Strong{Depth: 3}},
		Limit: time.Minute,
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(replay.End().Winner())
	// Output: 2 true
}

func ExampleStrong() {
	g, err := arena.New(2)
	if err != nil {
		log.Fatal(err)
	}
	var bot arena.Strong
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
	defer cancel()
	fmt.Println(g.Safe(0, bot.Move(ctx, g, 0)))
	// Output: true
}

func ExampleGame_UnmarshalJSON() {
	type table struct {
		Host string
		Game arena.Game
	}
	g, err := arena.New(2)
	if err != nil {
		log.Fatal(err)
	}
	data, err := json.Marshal(table{Host: "player one", Game: g})
	if err != nil {
		log.Fatal(err)
	}

	var stored table
	if err := json.Unmarshal(data, &stored); err != nil {
		log.Fatal(err)
	}
	fmt.Println(stored.Host, stored.Game.Equal(g))
	// Output: player one true
}

func ExampleReplay() {
	start, err := arena.New(2, arena.WithSeed(1))
	if err != nil {
		log.Fatal(err)
	}
	var file bytes.Buffer
	moves := [][]snake.Direction{{snake.Left, snake.Down}, {snake.Left, snake.Down}}
	if err := (arena.Replay{Start: start, Moves: moves}).Save(&file); err != nil {
		log.Fatal(err)
	}

	replay, err := arena.LoadReplay(&file)
	if err != nil {
		log.Fatal(err)
	}
	for g, events := range replay.All() {
		fmt.Println(g.Steps(), events)
	}
	// Output:
	// 1 []
	// 2 [snake 0 died at (-1,9): wall snake 1 won]
}
