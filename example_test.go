package snake_test

import (
	"bytes"
	"errors"
	"fmt"
	"log"

	"example.com/snake"
)

func Example() {
	g, err := snake.New(snake.WithSize(8, 3), snake.WithApplesAt(snake.Point{X: 6, Y: 1}), snake.WithSeed(1))
	if err != nil {
		log.Fatal(err)
	}
	for !g.Over() {
		var events []snake.Event
		g, events = g.Step(snake.Right) // not :=, which would shadow g and loop for ever
		for _, event := range events {
			switch e := event.(type) {
			case snake.Ate:
				fmt.Println("ate the apple at", e.Food.At)
			case snake.Died:
				fmt.Println("died:", e.Cause)
			}
		}
	}
	fmt.Print(g)
	// Output:
	// ate the apple at {6 1}
	// ate the apple at {7 1}
	// died: wall
	// .*......
	// ....ooo>
	// ........
}

func ExampleNew() {
	_, err := snake.New(snake.WithSize(30, 20), snake.WithWrap(true), snake.WithGrowth(-1))
	fmt.Println(err)
	fmt.Println(errors.Is(err, snake.ErrInvalid))
	// Output:
	// snake: WithGrowth(-1): the growth must be 0 to 1024
	// true
}

// Step leaves the old game as it was, so one game can have many futures.
func ExampleGame_Step() {
	g, _ := snake.New(snake.WithSize(5, 3), snake.WithAppleCount(0))
	up, _ := g.Step(snake.Up)
	left, _ := g.Step(snake.Left)
	fmt.Println(g.Head(), up.Head(), left.Head())
	// Output:
	// {2 1} {2 0} {1 1}
}

// A bot looks ahead by stepping each way, and needs no undo.
func Example_lookAhead() {
	// value prefers staying alive, then eating, then eating sooner.
	var value func(g snake.Game, depth int) (int, snake.Direction)
	value = func(g snake.Game, depth int) (best int, move snake.Direction) {
		if depth == 0 || g.Won() {
			return 0, snake.Straight
		}
		best = -1000
		for dir := snake.Up; dir <= snake.Left; dir++ {
			if !g.Safe(dir) {
				continue
			}
			next, _ := g.Step(dir)
			later, _ := value(next, depth-1)
			if v := depth*(next.Score()-g.Score()) + later; v > best {
				best, move = v, dir
			}
		}
		return best, move
	}

	g, _ := snake.New(snake.WithSize(6, 6), snake.WithSeed(1))
	for range 60 {
		_, move := value(g.Reseed(0), 8) // reseeded, it cannot see the real future
		g, _ = g.Step(move)
	}
	fmt.Println("score:", g.Score())
	// Output:
	// score: 11
}

// An environment for reinforcement learning needs an observation, a mask of
// actions and a reward.
func Example_environment() {
	observe := func(g snake.Game) (cells []snake.Cell) {
		for y := range g.Board().Height() {
			for x := range g.Board().Width() {
				cells = append(cells, g.At(snake.Point{X: x, Y: y}))
			}
		}
		return cells
	}
	mask := func(g snake.Game) (allowed [4]bool) {
		for action := range allowed {
			allowed[action] = g.Safe(snake.Up + snake.Direction(action))
		}
		return allowed
	}

	g, _ := snake.New(snake.WithSize(3, 2), snake.WithApplesAt(snake.Point{X: 2, Y: 1}), snake.WithSeed(1))
	for !g.Over() {
		const action = 1 // a policy would choose
		next, _ := g.Step(snake.Up + action)
		reward := next.Score() - g.Score()
		if next.Cause() != "" {
			reward = -1
		}
		fmt.Println(observe(g), mask(g), reward)
		g = next
	}
	// Output:
	// [0 0 0 0 3 2] [true true false true] 1
	// [0 0 2 0 3 3] [true false false false] -1
}

// This rule costs the snake a segment whenever it goes three steps unfed.
func ExampleRule() {
	hunger := snake.Rule{
		Name: "hunger",
		Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
			before := g.Score()
			g, events := next(g, dir)
			switch {
			case g.Over():
			case g.Score() > before:
				g = g.SetVar("hunger.fed", g.Steps())
			case (g.Steps()-g.Var("hunger.fed"))%3 != 0:
			case g.Len() == 1:
				g = g.Kill("hunger")
			default:
				g = g.Grow(-1)
			}
			return g, events
		},
	}

	g, _ := snake.New(snake.WithRules(hunger), snake.WithAppleCount(0))
	for !g.Over() {
		g, _ = g.Step(snake.Straight)
	}
	fmt.Println("died of", g.Cause(), "after", g.Steps(), "steps")
	// Output:
	// died of hunger after 9 steps
}

func ExampleGame_Segments() {
	g, _ := snake.New(snake.WithBody(snake.Point{X: 1, Y: 0}, snake.Point{X: 0, Y: 0}, snake.Point{X: 0, Y: 1}))
	for s := range g.Segments() {
		fmt.Printf("%+v\n", s)
	}
	// Output:
	// {At:{X:1 Y:0} Front:right Back:left}
	// {At:{X:0 Y:0} Front:right Back:down}
	// {At:{X:0 Y:1} Front:up Back:straight}
}

func ExampleGame_Save() {
	g, _ := snake.New()
	g, _ = g.Step(snake.Up)

	var file bytes.Buffer
	if err := g.Save(&file); err != nil {
		log.Fatal(err)
	}
	loaded, err := snake.Load(&file)
	fmt.Println(loaded.Equal(g), err)
	// Output:
	// true <nil>
}

// A leaderboard must not trust a replay's start. It takes only the moves, and
// plays them on a start of its own.
func ExampleReplay() {
	today, _ := snake.New(snake.WithSeed(20261225), snake.WithApplesAt(snake.Point{X: 10, Y: 8}))
	submitted := snake.Replay{Start: today.AddScore(1000), Moves: []snake.Direction{snake.Up, snake.Up}}

	checked := snake.Replay{Start: today, Moves: submitted.Moves}
	fmt.Println("claimed:", submitted.End().Score(), "earned:", checked.End().Score())
	// Output:
	// claimed: 1001 earned: 1
}

func ExampleStepped() {
	g, _ := snake.New() // the default curve is Stepped
	for _, score := range []int{0, 5, 100} {
		g := g.AddScore(score)
		fmt.Println(score, g.Stage(), g.Interval())
	}
	// Output:
	// 0 1 150ms
	// 5 2 140ms
	// 100 10 60ms
}
