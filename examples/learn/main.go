// Learn trains an agent to play Snake by Q-learning, with no library but
// package env. It shows the learning curve, and writes a GIF of a game.
//
// With -duel, two snakes learn by playing each other. With -play, you then take on
// the agent in the terminal. Flags after -- go to that game.
//
// Read train first, then agent.go, and then duel.go.
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/env"
	"example.com/snake/render"
	"example.com/snake/ui"
	"example.com/snake/ui/console"
)

const (
	games      = 64  // played at once
	rounds     = 20  // each is a line of the curve
	roundSteps = 500 // for each game
	testGames  = 200

	discount = 0.9 // what a reward counts for, if it comes one step later
	rate     = 0.5 // how far a guess moves toward a better one, at first
	explore  = 0.2 // the chance of trying a random move, at first
)

func main() {
	log.SetFlags(0)
	seed := flag.Uint64("seed", 1, "the `number` that fixes the whole run")
	gif := flag.String("gif", "learn.gif", "the `file` for a game of the trained agent")
	duel := flag.Bool("duel", false, "learn duels of two snakes, by self-play")
	challenge := flag.Bool("play", false, "learn duels, and then play against the agent")
	flag.Parse()

	var err error
	if *duel || *challenge {
		err = runDuels(*seed, *challenge, os.Stdout)
	} else {
		err = run(*seed, *gif, os.Stdout)
	}
	if err != nil {
		log.Fatal("learn: ", err)
	}
}

func runDuels(seed uint64, challenge bool, out io.Writer) error {
	a, err := trainDuels(seed, out)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "The agent wins %.0f%% of %d duels against Easy.\n", 100*shareWon(a, seed, testDuels), testDuels)
	if !challenge {
		fmt.Fprintln(out, "To play against it yourself, add -play.")
		return nil
	}
	app := ui.App{
		Title:   "Self-play",
		Players: []ui.Player{{Name: "agent", New: func() arena.Bot { return a }}},
	}
	return console.Run(context.Background(), app, append([]string{"-players", "you,agent"}, flag.Args()...))
}

func run(seed uint64, gifPath string, out io.Writer) error {
	if !mayReplace(gifPath) {
		return fmt.Errorf("cannot write %s: it is not a GIF; choose another name, or remove it", gifPath)
	}
	a, err := train(seed, out)
	if err != nil {
		return err
	}
	var replay snake.Replay
	points := 0
	for i := range uint64(testGames) {
		// A batch with another seed has other games, so these are new to the agent.
		replay, err = play(a, seed+1+i)
		if err != nil {
			return err
		}
		points += replay.End().Score()
	}
	fmt.Fprintf(out, "The agent averages %.1f points over %d new games.\n", float64(points)/testGames, testGames)

	var gif bytes.Buffer
	if err := render.GIF(&gif, replay, render.Dark()); err != nil {
		return err
	}
	if err := os.WriteFile(gifPath, gif.Bytes(), 0o666); err != nil {
		return err
	}
	fmt.Fprintf(out, "%s shows the last of them, with %d points.\n", gifPath, replay.End().Score())
	return nil
}

// mayReplace reports whether path holds an earlier GIF, or nothing. A mistyped name
// must not cost some other file.
func mayReplace(path string) bool {
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		return true
	}
	old, _ := os.ReadFile(path)
	return bytes.HasPrefix(old, []byte("GIF8"))
}

func newBatch(games int, seed uint64) (*env.Batch, error) {
	return env.New(env.Config{
		Games:   games,
		Seed:    seed,
		Options: []snake.Option{snake.WithSize(10, 10)},
		// In a window round the head, "an apple just above me" is the same cell
		// wherever the snake is. So each lesson needs learning only once.
		Window: 9,
		Reward: func(before, after snake.Game, _ []snake.Event) float32 {
			if after.Cause() != "" {
				return -1
			}
			return float32(after.Score() - before.Score())
		},
	})
}

// train returns an agent that has learned from its own play.
func train(seed uint64, curve io.Writer) (*agent, error) {
	batch, err := newBatch(games, seed)
	if err != nil {
		return nil, err
	}
	planes, height, width := batch.Shape()
	size := planes * height * width
	a, r := &agent{weights: make([][4]float32, size)}, rand.New(rand.NewPCG(seed, 1))

	var views [games]view
	var next view
	var moves [games]int
	var actions [games]snake.Direction
	fmt.Fprintln(curve, "  steps  points a game")
	for round := range rounds {
		// The agent explores and changes a lot at first, and then settles.
		youth := 1 - float32(round)/rounds
		points, episodes := 0, 0
		for range roundSteps {
			for i := range games {
				views[i].read(batch.Observations()[i*size:][:size], batch.Masks()[4*i:])
				moves[i] = a.choose(views[i], explore*youth*youth, r)
				actions[i] = direction(moves[i])
			}
			if err := batch.Step(actions[:]); err != nil {
				return nil, err
			}
			for i := range games {
				next.read(batch.Observations()[i*size:][:size], batch.Masks()[4*i:])
				if last, ended := batch.LastGame(i); ended {
					points, episodes = points+last.Score(), episodes+1
					// The batch already shows a new episode. This move led elsewhere.
					next.read(batch.LastObservation(i), []bool{
						last.Safe(snake.Up), last.Safe(snake.Right), last.Safe(snake.Down), last.Safe(snake.Left),
					})
				}
				// A move is worth its reward, and the best that can follow. Nothing
				// follows a death, but a truncated snake could have played on.
				target := batch.Rewards()[i]
				if !batch.Terminated()[i] {
					_, future := a.best(next)
					target += discount * future
				}
				a.learn(views[i], moves[i], target, rate*youth)
			}
		}
		mean := float64(points) / float64(max(episodes, 1))
		fmt.Fprintf(curve, "%7d  %4.1f %s\n", (round+1)*roundSteps*games, mean, strings.Repeat("#", int(2*mean)))
	}
	return a, nil
}

// play returns one episode in which the agent does its best.
func play(a *agent, seed uint64) (snake.Replay, error) {
	batch, err := newBatch(1, seed)
	if err != nil {
		return snake.Replay{}, err
	}
	replay := snake.Replay{Start: batch.Game(0)}
	var v view
	for err == nil && !batch.Terminated()[0] && !batch.Truncated()[0] {
		v.read(batch.Observations(), batch.Masks())
		move, _ := a.best(v)
		replay.Moves = append(replay.Moves, direction(move))
		err = batch.Step([]snake.Direction{direction(move)})
	}
	return replay, err
}
