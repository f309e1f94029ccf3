// Package env steps many games at once, for agents that learn to play.
//
// A [Batch] takes one action for each of its games. It answers with what a
// learning method needs: observations, rewards, masks of the safe moves, and
// which episodes ended.
//
//	b, err := env.New(env.Config{Games: 256, Seed: 1})
//	if err != nil {
//		log.Fatal(err)
//	}
//	for range 1000 {
//		actions := agent.Act(b.Observations(), b.Masks())
//		if err := b.Step(actions); err != nil {
//			log.Fatal(err)
//		}
//		agent.Learn(b.Rewards(), b.Terminated(), b.Truncated())
//	}
//
// The games are real [snake.Game] values, so every level and every rule works.
//
// # Observations
//
// An observation is a stack of planes, from [PlaneWall] to [PlaneLeft]. A plane
// has one byte for each cell, row by row, which is 1 or 0. It covers the whole
// board, or a [Config.Window] round the head. [Batch.Shape] gives the sizes, so
// this is a cell of game i:
//
//	b.Observations()[((i*planes+plane)*height+y)*width+x]
//
// # Episodes
//
// An episode is one game, from its start to its end. It is terminated if the
// snake dies or wins, and truncated if it goes [Config.Patience] steps without
// a meal. A terminated episode has no future, and a truncated one had a future
// that was cut off, so a method that estimates values must tell them apart.
//
// The next episode starts in the step that ends the last. After that step, the
// reward and the two flags belong to the old episode, and the observation, the
// mask and [Batch.Game] to the new. [Batch.LastObservation] and
// [Batch.LastGame] show how the old one ended.
//
// # Self-play
//
// An [ArenaBatch] is the same for games of several snakes, with a row of results
// for each snake. Each sees the board from its own side, with six more planes from
// [PlaneRival] on, so one policy can play them all.
//
// # After training
//
// [Observe] and [ObserveArena] show any game as a batch would. With them, a trained
// policy becomes a bot that front-ends and tournaments can use.
//
// In the module's examples folder, learn trains agents of both kinds in Go, and gym
// offers both batches to Python as Gymnasium environments.
package env
