package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/env"
)

const (
	duelWindow = 11
	duelCells  = duelWindow * duelWindow
	duelRate   = 0.15
	testDuels  = 500

	// The agent reads only the planes of 0 and 1, which come before the hazards.
	duelInputs = env.PlaneHazard * duelCells
)

// trainDuels is train for two snakes. One agent plays both, each from its own side,
// so its rival improves as fast as it does. It meets Easy only to be measured.
func trainDuels(seed uint64, curve io.Writer) (*agent, error) {
	batch, err := env.NewArena(env.ArenaConfig{
		Games: games, Snakes: 2, Seed: seed, Window: duelWindow, Reward: duelReward,
	})
	if err != nil {
		return nil, err
	}
	planes, _, _ := batch.Shape()
	look := func(v *view, row int) {
		v.read(batch.Observations()[row*planes*duelCells:][:duelInputs], batch.Masks()[4*row:])
	}
	a, r := &agent{weights: make([][4]float32, duelInputs)}, rand.New(rand.NewPCG(seed, 1))

	const rows = 2 * games
	var views [rows]view
	var next view
	var moves [rows]int
	var actions [rows]snake.Direction
	fmt.Fprintln(curve, "  moves  duels won against Easy")
	for round := range rounds {
		youth := 1 - float32(round)/rounds
		for range roundSteps {
			// A duel ends at the first death, so no row is ever idle.
			for row := range rows {
				look(&views[row], row)
				moves[row] = a.choose(views[row], explore*youth*youth, r)
				actions[row] = direction(moves[row])
			}
			if err := batch.Step(actions[:]); err != nil {
				return nil, err
			}
			for row := range rows {
				if batch.Truncated()[row] {
					continue // This is too rare to be worth a lesson.
				}
				target := batch.Rewards()[row]
				if !batch.Terminated()[row] {
					look(&next, row)
					_, future := a.best(next)
					target += discount * future
				}
				// What is true of a move is as true with the board on its side.
				for turns := range 4 {
					a.learn(views[row], (moves[row]+turns)%4, target, duelRate*youth)
					views[row].turn()
				}
			}
		}
		won := shareWon(a, seed, testDuels/5)
		fmt.Fprintf(curve, "%7d  %3.0f%% %s\n", (round+1)*roundSteps*rows, 100*won, strings.Repeat("#", int(50*won)))
	}
	return a, nil
}

func duelReward(before, after arena.Game, me int, _ []snake.Event) float32 {
	switch winner, _ := after.Winner(); {
	case winner == me:
		return 1
	case !after.Snake(me).Alive():
		return -1
	case after.Snake(me).Len() > before.Snake(me).Len():
		return 0.1 // The longer snake wins when heads meet.
	}
	return 0
}

// turn gives the view of a duel a quarter turn clockwise.
func (v *view) turn() {
	for i, at := range v.lit {
		v.lit[i] = turned[at]
	}
}

// turned says where a quarter turn takes each cell of each plane.
var turned = func() (to [duelInputs]int) {
	for at := range to {
		plane, y, x := at/duelCells, at%duelCells/duelWindow, at%duelWindow
		if env.PlaneUp <= plane && plane <= env.PlaneLeft { // What led up now leads right.
			plane = env.PlaneUp + (plane-env.PlaneUp+1)%4
		}
		to[at] = plane*duelCells + x*duelWindow + duelWindow - 1 - y
	}
	return to
}()

// Move makes an agent that has learned duels an [arena.Bot], which can play in any
// arena, far from the batch that it learned in.
func (a *agent) Move(_ context.Context, g arena.Game, me int) snake.Direction {
	observation, err := env.ObserveArena(nil, g, me, duelWindow)
	if err != nil {
		return snake.Straight // g has no such snake.
	}
	var v view
	v.read(observation[:duelInputs], []bool{
		g.Safe(me, snake.Up), g.Safe(me, snake.Right), g.Safe(me, snake.Down), g.Safe(me, snake.Left),
	})
	move, _ := a.best(v)
	return direction(move)
}

// shareWon plays a bot against Easy, from the given seed on. A draw is no win.
// A batch draws its games' seeds at random, so these duels are new to an agent.
func shareWon(bot arena.Bot, seed uint64, duels int) float64 {
	ctx, wins := context.Background(), 0
	for i := range duels {
		g, _ := arena.New(2, arena.WithSeed(seed+uint64(i))) // A standard duel starts with any seed.
		for !g.Over() {
			g, _ = g.Step(bot.Move(ctx, g, 0), arena.Easy{}.Move(ctx, g, 1))
		}
		if winner, _ := g.Winner(); winner == 0 {
			wins++
		}
	}
	return float64(wins) / float64(duels)
}
