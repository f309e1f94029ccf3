package env

import (
	"cmp"

	"example.com/snake"
	"example.com/snake/arena"
)

// Shape returns the sizes of one snake's observation.
func (b *episodes[G]) Shape() (planes, height, width int) {
	return b.planes, cmp.Or(b.window, b.height), cmp.Or(b.window, b.width)
}

// Observations returns what each snake sees, as games x snakes x planes x height
// x width bytes. They are updated in place, so a write to them would spoil later
// ones.
func (b *episodes[G]) Observations() []uint8 { return b.observations }

// Rewards returns each snake's reward for the latest step.
func (b *episodes[G]) Rewards() []float32 { return b.rewards }

// Terminated reports for each snake whether the latest step ended its episode: it
// died, or won, or lived to see the game over.
func (b *episodes[G]) Terminated() []bool { return b.terminated }

// Truncated reports for each snake whether the latest step cut its episode short, at
// [Config.Patience] or [ArenaConfig.MaxTurns]. An episode is never both terminated
// and truncated.
func (b *episodes[G]) Truncated() []bool { return b.truncated }

// LastObservation returns what the snake of a row saw at the end of its episode, as
// planes x height x width bytes, if the latest step terminated or truncated it.
// Otherwise it returns nil. In a [Batch], the row is the number of the game.
func (b *episodes[G]) LastObservation(row int) []uint8 {
	if row < 0 || row >= len(b.rewards) || b.err != nil || !b.terminated[row] && !b.truncated[row] {
		return nil
	}
	from := b.observations // These hold it, if the game goes on without this snake.
	if last := b.last[row/b.snakes]; last > 0 {
		from, row = b.lastObservations, (last-1)*b.snakes+row%b.snakes
	}
	return from[row*b.size:][:b.size:b.size]
}

// Masks returns four values for each game: whether [snake.Up], [snake.Right],
// [snake.Down] and [snake.Left] are [snake.Game.Safe]. So the masks know nothing
// of rules, a reversal is false, and all four are false for a trapped snake.
func (b *Batch) Masks() []bool {
	if !b.masksFresh { // an agent that never asks for them pays nothing
		for i, g := range b.games {
			mask := b.masks[4*i:][:4]
			for j := range mask {
				mask[j] = g.Safe(snake.Up + snake.Direction(j))
			}
		}
		b.masksFresh = true
	}
	return b.masks
}

// Masks returns four values for each row: whether [snake.Up], [snake.Right],
// [snake.Down] and [snake.Left] are [arena.Game.Safe]. So the masks know nothing
// of rules, health or other heads, and all four are false for a trapped snake.
func (b *ArenaBatch) Masks() []bool {
	if !b.masksFresh {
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

// Alive reports for each row whether its snake is in the game as it stands, and
// so whether its next action counts.
func (b *ArenaBatch) Alive() []bool { return b.alive }

// Game returns game i as it stands, or the zero Game if there is no such game.
func (b *Batch) Game(i int) snake.Game { return b.game(i) }

// Game returns game i as it stands, or the zero Game if there is no such game.
func (b *ArenaBatch) Game(i int) arena.Game { return b.game(i) }

func (b *episodes[G]) game(i int) (g G) {
	if b.has(i) {
		g = b.games[i]
	}
	return g
}

// LastGame returns game i at the end of its episode, with its final score, if
// the latest step terminated or truncated it. Otherwise it reports false.
func (b *Batch) LastGame(i int) (snake.Game, bool) { return b.lastGame(i) }

// LastGame returns game i at its end, if it was over or cut short in the latest
// step. Otherwise it reports false.
func (b *ArenaBatch) LastGame(i int) (arena.Game, bool) { return b.lastGame(i) }

func (b *episodes[G]) lastGame(i int) (g G, ended bool) {
	if !b.has(i) || b.err != nil || b.last[i] == 0 {
		return g, false
	}
	return b.lastGames[b.last[i]-1], true
}

// MarshalJSON always fails, since JSON cannot hold a batch's options and reward.
// Store its games, or its seed and the actions.
func (episodes[G]) MarshalJSON() ([]byte, error) { return nil, errNoJSON }

// UnmarshalJSON always fails, as [Batch.MarshalJSON] does.
func (*episodes[G]) UnmarshalJSON([]byte) error { return errNoJSON }

var errNoJSON = invalidf("a batch has no JSON form: store its games, or its seed and the actions")
