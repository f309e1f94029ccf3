package env_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/env"
	"example.com/snake/level"
)

// An agent that picks any safe move plays 64 games at once.
func Example() {
	const games = 64
	b, err := env.New(env.Config{Games: games, Seed: 1, Options: []snake.Option{snake.WithSize(6, 6)}})
	if err != nil {
		log.Fatal(err)
	}
	r := rand.New(rand.NewPCG(1, 1))
	actions := make([]snake.Direction, games)
	episodes, points := 0, 0
	for range 500 {
		for i := range actions {
			mask := b.Masks()[4*i : 4*i+4]
			for _, move := range r.Perm(4) {
				if mask[move] {
					actions[i] = snake.Up + snake.Direction(move) // 0 would be Straight
				}
			}
		}
		if err := b.Step(actions); err != nil {
			log.Fatal(err)
		}
		for i := range games {
			if last, ended := b.LastGame(i); ended {
				episodes, points = episodes+1, points+last.Score()
			}
		}
	}
	fmt.Println(points, "points in", episodes, "episodes")
	// Output: 886 points in 264 episodes
}

func ExampleBatch_Observations() {
	b, err := env.New(env.Config{Games: 1, Options: []snake.Option{snake.WithSize(4, 3)}})
	if err != nil {
		log.Fatal(err)
	}
	for _, action := range []snake.Direction{snake.Up, snake.Left} {
		if err := b.Step([]snake.Direction{action}); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Print(b.Game(0))

	_, height, width := b.Shape()
	fmt.Println("head      body      up        left")
	for y := range height {
		row := func(plane int) []uint8 { return b.Observations()[(plane*height+y)*width:][:width] }
		fmt.Println(row(env.PlaneHead), row(env.PlaneBody), row(env.PlaneUp), row(env.PlaneLeft))
	}
	// Output:
	// .<o.
	// ..o.
	// ...*
	// head      body      up        left
	// [0 1 0 0] [0 1 1 0] [0 0 0 0] [0 1 1 0]
	// [0 0 0 0] [0 0 1 0] [0 0 1 0] [0 0 0 0]
	// [0 0 0 0] [0 0 0 0] [0 0 0 0] [0 0 0 0]
}

// A window keeps the observation small, and of one size on every level.
func ExampleConfig_window() {
	rooms, err := level.Builtin("rooms")
	if err != nil {
		log.Fatal(err)
	}
	b, err := env.New(env.Config{Games: 256, Options: rooms.Options(), Window: 11})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.Shape())
	// Output: 12 11 11
}

// This reward makes a death cost a point, and every other step a little.
func ExampleConfig_reward() {
	b, err := env.New(env.Config{
		Games:   1,
		Options: []snake.Option{snake.WithSize(6, 3), snake.WithApplesAt(snake.Point{X: 5, Y: 1})},
		Reward: func(before, after snake.Game, _ []snake.Event) float32 {
			if after.Cause() != "" {
				return -1
			}
			return float32(after.Score()-before.Score()) - 0.01
		},
	})
	if err != nil {
		log.Fatal(err)
	}
	for range 3 {
		if err := b.Step([]snake.Direction{snake.Right}); err != nil {
			log.Fatal(err)
		}
		fmt.Println(b.Rewards(), b.Terminated())
	}
	// Output:
	// [-0.01] [false]
	// [0.99] [false]
	// [-1] [true]
}

func ExampleBatch_LastGame() {
	b, err := env.New(env.Config{Games: 1, Patience: 3})
	if err != nil {
		log.Fatal(err)
	}
	for range 3 {
		if err := b.Step([]snake.Direction{snake.Straight}); err != nil {
			log.Fatal(err)
		}
	}
	last, ended := b.LastGame(0)
	fmt.Println("ended:", ended, "truncated:", b.Truncated()[0])
	fmt.Println("the old episode took", last.Steps(), "steps, and the new one has taken", b.Game(0).Steps())
	// Output:
	// ended: true truncated: true
	// the old episode took 3 steps, and the new one has taken 0
}

func ExampleObserve() {
	g, err := snake.New(snake.WithSize(3, 3), snake.WithApplesAt(snake.Point{X: 2, Y: 0}))
	if err != nil {
		log.Fatal(err)
	}
	const window = 3
	observation, err := env.Observe(nil, g, window)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(observation[env.PlaneApple*window*window:][:window*window])
	// Output: [0 0 1 0 0 0 0 0 0]
}

// One policy plays both snakes of 16 duels. It picks any safe move.
func ExampleNewArena() {
	const games, snakes = 16, 2
	b, err := env.NewArena(env.ArenaConfig{Games: games, Snakes: snakes, Seed: 1, Ruleset: "royale"})
	if err != nil {
		log.Fatal(err)
	}
	r := rand.New(rand.NewPCG(1, 1))
	actions := make([]snake.Direction, games*snakes)
	results := map[float32]int{}
	for range 500 {
		for row := range actions {
			for _, move := range r.Perm(4) {
				if b.Masks()[4*row+move] {
					actions[row] = snake.Up + snake.Direction(move)
				}
			}
		}
		if err := b.Step(actions); err != nil {
			log.Fatal(err)
		}
		for _, reward := range b.Rewards() {
			results[reward]++
		}
	}
	fmt.Println(results[1], "wins and", results[-1], "deaths")
	// Output: 133 wins and 169 deaths
}

// A policy that reads observations becomes a bot. This one looks only at the four
// cells round its head, and prefers an apple.
func ExampleObserveArena() {
	const window, cells = 3, 3 * 3
	var policy arena.BotFunc = func(_ context.Context, g arena.Game, me int) snake.Direction {
		seen, err := env.ObserveArena(nil, g, me, window)
		if err != nil {
			log.Fatal(err)
		}
		for move, cell := range [4]int{1, 5, 7, 3} { // up, right, down and left of the middle
			if seen[env.PlaneApple*cells+cell] == 1 {
				return snake.Up + snake.Direction(move)
			}
		}
		return snake.Straight
	}
	g, err := arena.Parse(`
		> A . . .
		. * . . .
		. . * B <`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(policy(context.Background(), g, 0), policy(context.Background(), g, 1))
	// Output: down left
}
