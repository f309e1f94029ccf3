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
// # Where to go next
//
// In the module's examples folder, learn trains an agent in Go, and gym offers
// a batch to Python as a Gymnasium environment.
package env
