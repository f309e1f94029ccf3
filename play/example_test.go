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
