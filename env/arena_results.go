package env

import (
	"cmp"

	"example.com/snake"
	"example.com/snake/arena"
)

// Shape returns the sizes of one snake's observation.
func (b *ArenaBatch) Shape() (planes, height, width int) {
	return arenaPlaneCount, cmp.Or(b.window, b.height), cmp.Or(b.window, b.width)
}

// Observations returns what each snake sees, as games x snakes x planes x height
// x width bytes. They are updated in place, so a write to them would spoil later
// ones.
func (b *ArenaBatch) Observations() []uint8 { return b.observations }

// Alive reports for each row whether its snake is in the game as it stands, and
// so whether its next action counts.
func (b *ArenaBatch) Alive() []bool { return b.alive }

// Rewards returns each row's reward for the latest step.
func (b *ArenaBatch) Rewards() []float32 { return b.rewards }

// Terminated reports for each row whether the latest step ended its episode: the
// snake died, or lived to see the game over.
func (b *ArenaBatch) Terminated() []bool { return b.terminated }

// Truncated reports for each row whether the latest step cut its episode short at
// [ArenaConfig.MaxTurns]. An episode is never both terminated and truncated.
func (b *ArenaBatch) Truncated() []bool { return b.truncated }

// Masks returns four values for each row: whether [snake.Up], [snake.Right],
// [snake.Down] and [snake.Left] are [arena.Game.Safe]. So the masks know nothing
// of rules, health or other heads, and all four are false for a trapped snake.
func (b *ArenaBatch) Masks() []bool {
	if !b.masksFresh { // an agent that never asks for them pays nothing
		for row, alive := range b.alive {
			g, me, mask := &b.games[row/b.snakes], row%b.snakes, b.masks[4*row:][:4]
			for j := range mask {
				mask[j] = alive && g.Safe(me, snake.Up+snake.Direction(j))
			}
		}
		b.masksFresh = true
	}
	return b.masks
}

// Game returns game i as it stands, or the zero Game if there is no such game.
func (b *ArenaBatch) Game(i int) arena.Game { return b.game(i) }

// LastGame returns game i at its end, if it was over or cut short in the latest
// step. Otherwise it reports false.
func (b *ArenaBatch) LastGame(i int) (arena.Game, bool) { return b.lastGame(i) }

// LastObservation returns what the snake of a row saw at the end of its episode,
// if the latest step terminated or truncated it. Otherwise it returns nil.
func (b *ArenaBatch) LastObservation(row int) []uint8 { return b.lastObservation(row) }
