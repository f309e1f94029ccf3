package env

import (
	"cmp"

	"example.com/snake"
)

// Shape returns the sizes of one game's observation.
func (b *Batch) Shape() (planes, height, width int) {
	return planeCount, cmp.Or(b.window, b.height), cmp.Or(b.window, b.width)
}

// Observations returns what each game looks like, as games x planes x height x
// width bytes of 0 or 1. They are updated in place, so a write to them would
// spoil later ones.
func (b *Batch) Observations() []uint8 { return b.observations }

// Rewards returns each game's reward for the latest step.
func (b *Batch) Rewards() []float32 { return b.rewards }

// Terminated reports for each game whether the latest step ended its episode in
// a death or a win.
func (b *Batch) Terminated() []bool { return b.terminated }

// Truncated reports for each game whether the latest step cut its episode short
// for want of a meal. An episode is never both terminated and truncated.
func (b *Batch) Truncated() []bool { return b.truncated }

// Masks returns four values for each game: whether [snake.Up], [snake.Right],
// [snake.Down] and [snake.Left] are [snake.Game.Safe]. So the masks know nothing
// of rules, a reversal is false, and all four are false for a trapped snake.
func (b *Batch) Masks() []bool {
	if !b.masksFresh { // an agent that never asks for them pays nothing
		for i := range b.slots {
			g, mask := b.games[i], b.masks[4*i:][:4]
			for j := range mask {
				mask[j] = g.Safe(snake.Up + snake.Direction(j))
			}
		}
		b.masksFresh = true
	}
	return b.masks
}

// Game returns game i as it stands, or the zero Game if there is no such game.
func (b *Batch) Game(i int) snake.Game { return b.game(i) }

// LastGame returns game i at the end of its episode, with its final score, if
// the latest step terminated or truncated it. Otherwise it reports false.
func (b *Batch) LastGame(i int) (snake.Game, bool) { return b.lastGame(i) }

// LastObservation returns the observation of [Batch.LastGame], as planes x
// height x width bytes, or nil if there is none.
func (b *Batch) LastObservation(i int) []uint8 { return b.lastObservation(i) }
