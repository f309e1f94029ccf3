package snake_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"time"

	"example.com/snake"
)

func Example() {
	const ms = time.Millisecond
	g, err := snake.New(
		snake.WithWrap(true), // the edges lead round
		snake.WithGrowth(3),  // segments for each apple
		snake.WithSpeed(snake.Accelerating{Start: 200 * ms, Step: 20 * ms, Floor: 60 * ms}),
		snake.WithSize(8, 2), snake.WithSeed(2), // a small game, the same each time
	)
	if err != nil {
		log.Fatal(err)
	}
	for !g.Over() {
		var events []snake.Event
		g, events = g.Step(snake.Right) // not :=, which would shadow g and loop for ever
		for _, event := range events {
			switch e := event.(type) {
			case snake.Ate:
				fmt.Println("ate at", e.Food.At, "and now steps every", g.Interval())
			case snake.Died:
				fmt.Println("died:", e.Cause)
			}
		}
	}
	fmt.Print(g)
	// Output:
	// ate at {2 1} and now steps every 180ms
	// ate at {5 1} and now steps every 140ms
	// died: self
	// ...*....
	// oooooo>o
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
// actions and a reward. Package env does this for many games at once.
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
		fmt.Printf("%d %v %d\n", observe(g), mask(g), reward)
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

// A leaderboard deals everyone the same start, and counts only the games that began there.
func ExampleVerifyReplay() {
	today, _ := snake.New(snake.WithSeed(20261225), snake.WithApplesAt(snake.Point{X: 10, Y: 8}))
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()

	for _, start := range []snake.Game{today, today.AddScore(1000)} { // The second player cheats.
		var upload bytes.Buffer
		snake.Replay{Start: start, Moves: []snake.Direction{snake.Up, snake.Up}}.Save(&upload)

		replay, err := snake.VerifyReplay(ctx, &upload, today)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println("score:", replay.End().Score())
	}
	// Output:
	// score: 1
	// snake: cannot load: the replay has another start than the one that is asked for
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

// Many orders of moves lead to one position. A transposition table remembers
// each position by its hash, so that a search looks at it only once.
func ExampleGame_Hash() {
	type key struct {
		position uint64
		depth    int
	}
	table, searched := map[key]int{}, 0

	// ways counts the ways to stay alive for so many more moves.
	var ways func(g snake.Game, depth int) int
	ways = func(g snake.Game, depth int) int {
		if depth == 0 {
			return 1
		}
		k := key{g.Hash(), depth}
		n, known := table[k]
		if known {
			return n
		}
		searched++
		for dir := snake.Up; dir <= snake.Left; dir++ {
			if g.Safe(dir) {
				next, _ := g.Step(dir)
				n += ways(next, depth-1)
			}
		}
		table[k] = n
		return n
	}

	g, _ := snake.New(snake.WithAppleCount(0))
	fmt.Println(ways(g, 12), "ways, from a search of", searched, "positions")
	// Output:
	// 708000 ways, from a search of 4487 positions
}

// A Game may be a field of your own JSON. Its rules are code, which JSON cannot
// hold, so they come from the game that is already in the field.
func ExampleGame_UnmarshalJSON() {
	type profile struct {
		Name string
		Game snake.Game
	}

	start, _ := snake.New(snake.WithRules(snake.Rule{Name: "house rules"}))
	g, _ := start.Step(snake.Up)
	document, err := json.Marshal(profile{Name: "player one", Game: g})
	if err != nil {
		log.Fatal(err)
	}

	p := profile{Game: start}
	if err := json.Unmarshal(document, &p); err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Name, p.Game.Equal(g))
	// Output:
	// player one true
}

// As JSON, Ate and Spawned look alike, and Won is {}. So a log needs each
// event's name beside its fields.
func ExampleEvent_json() {
	type entry struct {
		Step  int
		Name  string
		Event snake.Event
	}

	g, _ := snake.New(snake.WithApplesAt(snake.Point{X: 11, Y: 10}), snake.WithGoal(1))
	g, events := g.Step(snake.Right)
	for _, event := range events {
		if err := json.NewEncoder(os.Stdout).Encode(entry{g.Steps(), event.EventName(), event}); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// {"Step":1,"Name":"ate","Event":{"Food":{"At":{"X":11,"Y":10},"Kind":"","ExpiresAt":0}}}
	// {"Step":1,"Name":"won","Event":{}}
}

func ExamplePortal() {
	g, _ := snake.New(
		snake.WithSize(9, 3), snake.WithAppleCount(0), snake.WithStart(snake.Point{}, snake.Right, 4),
		snake.WithPortals(snake.Portal{A: snake.Point{X: 2, Y: 0}, B: snake.Point{X: 6, Y: 2}}),
	)
	for range 3 {
		g, _ = g.Step(snake.Right)
	}
	fmt.Print(g)
	// Output:
	// oo1......
	// .........
	// ......1o>
}

// A mark means what a rule says. On this ice the snake cannot turn.
func ExampleMark() {
	ice := snake.Rule{
		Name: "ice",
		Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
			if g.MarkAt(g.Head()) == "ice" {
				dir = snake.Straight
			}
			return next(g, dir)
		},
	}

	g, _ := snake.New(snake.WithRules(ice), snake.WithMarks(snake.Mark{At: snake.Point{X: 10, Y: 10}, Kind: "ice"}))
	for range 2 {
		g, _ = g.Step(snake.Up)
		fmt.Println(g.Head(), g.Heading())
	}
	// Output:
	// {11 10} right
	// {11 9} up
}

func ExampleGame_Course() {
	g, _ := snake.New()
	g, _ = g.Step(snake.Up)
	fmt.Println(g.Course(snake.Left), g.Course(snake.Straight), g.Course(snake.Down))
	// Output:
	// left up up
}

func ExampleAction() {
	// The action moves the snake twice in one step.
	dash := snake.Rule{Name: "dash", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		if dir != snake.Action {
			return g, events
		}
		g, more := next(g, snake.Straight)
		return g, append(events, more...)
	}}
	g, _ := snake.New(snake.WithRules(dash))
	walked, _ := g.Step(snake.Straight)
	dashed, _ := g.Step(snake.Action)
	fmt.Println(g.Head(), walked.Head(), dashed.Head())
	// Output:
	// {10 10} {11 10} {12 10}
}

func ExampleWithVar() {
	// A level sets the fuse, and the rule's Start fills in a default.
	fuse := snake.Rule{Name: "fuse", Start: func(g snake.Game) snake.Game {
		if g.Var("fuse") == 0 {
			return g.SetVar("fuse", 20)
		}
		return g
	}}
	easy, _ := snake.New(snake.WithRules(fuse))
	hard, _ := snake.New(snake.WithRules(fuse), snake.WithVar("fuse", 5))
	fmt.Println(easy.Var("fuse"), hard.Var("fuse"))
	// Output:
	// 20 5
}

func ExampleTurnBased() {
	g, _ := snake.New(snake.WithSpeed(snake.TurnBased(100 * time.Millisecond)))
	fmt.Println(g.TurnBased(), g.Interval())
	// Output:
	// true 100ms
}

// A board needs no game, and knows each cell's neighbours.
func ExampleNewBoard() {
	b, err := snake.NewBoard(snake.WithSize(5, 3), snake.WithWrap(true))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.Next(snake.Point{X: 0, Y: 1}, snake.Left))
	// Output: {4 1} true
}
