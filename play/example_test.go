package play_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"example.com/snake"
	"example.com/snake/bot"
	"example.com/snake/play"
)

// A front-end that owns its loop, as game libraries do, passes on keys with Do
// and time with Advance.
func Example() {
	session, err := play.New(func() (snake.Game, error) { return snake.New(snake.WithSeed(1)) })
	if err != nil {
		log.Fatal(err)
	}
	session.Do(play.Up)
	session.Do(play.Left)
	for range 5 {
		frame := session.Advance(75 * time.Millisecond)
		fmt.Printf("%v: %.0f%% from %v to %v\n", frame.Phase, 100*frame.Progress, frame.Previous.Head(), frame.Game.Head())
	}
	// Output:
	// running: 50% from {10 10} to {10 10}
	// running: 0% from {10 10} to {10 9}
	// running: 50% from {10 10} to {10 9}
	// running: 0% from {10 9} to {9 9}
	// running: 50% from {10 9} to {9 9}
}

// Half way across the edge of a board that wraps, the head is on both sides.
func ExampleFrame_Pieces() {
	before, _ := snake.New(snake.WithSize(6, 2), snake.WithWrap(true), snake.WithAppleCount(0),
		snake.WithBody(snake.Point{X: 5}, snake.Point{X: 4}))
	after, _ := before.Step(snake.Right)

	frame := play.Frame{Previous: before, Game: after, Progress: 0.5} // as Session.Advance returns it
	for piece := range frame.Pieces() {
		fmt.Printf("%+v\n", piece)
	}
	// Output:
	// {X:4.5 Y:0 Facing:right Head:false}
	// {X:5 Y:0 Facing:right Head:false}
	// {X:5.5 Y:0 Facing:right Head:true}
	// {X:-0.5 Y:0 Facing:right Head:true}
}

// Under this rule the head falls to the floor after each move, one cell at a time.
func ExampleVia() {
	fall := func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		for g.Safe(snake.Down) {
			events = append(events, play.Via{Game: g})
			var more []snake.Event
			g, more = next(g, snake.Down)
			events = append(events, more...)
		}
		return g, events
	}
	g, _ := snake.New(snake.WithSize(5, 5), snake.WithAppleCount(0), snake.WithRules(snake.Rule{Name: "fall", Step: fall}))
	g, events := g.Step(snake.Right)
	for _, event := range events {
		if via, ok := event.(play.Via); ok {
			fmt.Println("via", via.Game.Head())
		}
	}
	fmt.Println("to", g.Head())
	// Output:
	// via {3 2}
	// via {3 3}
	// to {3 4}
}

// A front-end that can hand over control only has to draw.
func ExampleSession_Run() {
	session, err := play.New(func() (snake.Game, error) {
		return snake.New(snake.WithSeed(1), snake.WithGoal(2), snake.WithSpeed(snake.Constant(time.Millisecond)))
	})
	if err != nil {
		log.Fatal(err)
	}
	session.SetPilot(bot.Greedy().Move) // in place of a channel of keys

	done := errors.New("done")
	err = session.Run(context.Background(), nil, func(frame play.Frame) error {
		for _, event := range frame.Events {
			fmt.Println(event.EventName())
		}
		if frame.Phase == play.Over {
			return done
		}
		return nil
	})
	fmt.Println(err)
	// Output:
	// ate
	// spawned
	// ate
	// won
	// done
}

func ExampleWatch() {
	start, _ := snake.New()
	session := play.Watch(snake.Replay{Start: start, Moves: []snake.Direction{snake.Up, snake.Up, snake.Left}})
	session.Jump(2)
	frame := session.Advance(0)
	fmt.Println(frame.Phase, frame.Moves, frame.Game.Head())
	// Output:
	// paused 2 {10 8}
}
