package env

import (
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
)

// A Config describes a [Batch]. Only Games must be set.
type Config struct {
	_ struct{} // keeps literals keyed, so that fields can be added

	// Games is the number of games, at least 1.
	Games int

	// Seed fixes the whole run. The apples of game i depend only on the pair
	// (Seed, i), the number of the episode, and the moves made in it. So batches
	// with different seeds share no game.
	Seed uint64

	// Options set up every episode, with any level and any rules.
	// snake.WithSeed is ignored.
	Options []snake.Option

	// Window, if not 0, is the side of a square round the head that is observed
	// in place of the whole board. It is odd, and at least 3. The window does
	// not turn with the snake, or look through portals. Past an edge it shows
	// walls, or the far side of a board that wraps.
	Window int

	// Reward, if not nil, returns the reward for a step. By default the reward
	// is the change in score, so an apple is worth 1 and a death 0.
	Reward func(before, after snake.Game, events []snake.Event) float32

	// Patience is the number of steps in a row without a meal at which an
	// episode is truncated. Food of any kind is a meal. If it is 0, it is twice
	// the number of cells on the board. For no limit, use math.MaxInt.
	Patience int
}

// These are generous guesses at the bytes that an engine keeps for a game, and for each
// food or mark in it. Memory is counted in floating point, which cannot overflow.
const perGame, perThing = 2048.0, 128.0

func (c Config) checkMemory(g snake.Game) error {
	cells := float64(g.Board().Width() * g.Board().Height())
	each := perGame + cells/2 + 16*float64(g.Len()) // 16 for a link, in a ring half full
	each += perThing * float64(len(slices.Collect(g.Food()))+len(slices.Collect(g.Marks())))
	if c.Window > 0 {
		side := float64(c.Window)
		border := (side-1)*float64(g.Board().Width()+g.Board().Height()) + (side-1)*(side-1)
		// The window's picture has two bytes a cell. The guess for the engine has room
		// for a thin border.
		each += 2*cells + max(2*border-cells/4, 0)
		cells = side * side
	}
	each += 2 * planeCount * cells // an observation, and the last of an episode
	return checkMemory("Config.Window", c.Window, c.Games, each)
}

// An ArenaConfig describes an [ArenaBatch]. Only Games and Snakes must be set.
type ArenaConfig struct {
	_ struct{} // keeps literals keyed, so that fields can be added

	// Games is the number of games, at least 1.
	Games int

	// Snakes is the number of snakes in each, from 1 to [arena.MaxSnakes].
	Snakes int

	// Seed is as [Config.Seed]. It also fixes the starts and the hazards.
	Seed uint64

	// Options set up every episode, with any board, settings and rules.
	// arena.WithSeed is ignored.
	Options []arena.Option

	// Ruleset, if not "", names a stock ruleset, such as "royale" or "wrapped".
	// Its options apply after Options.
	Ruleset string

	// Window is as [Config.Window]. Each snake has its own.
	Window int

	// Reward, if not nil, returns the reward of snake me for a turn. It is called
	// for each snake that was alive before the turn. By default the reward is 1
	// for a win, -1 for a death, and otherwise 0.
	Reward func(before, after arena.Game, me int, events []snake.Event) float32

	// MaxTurns is the number of turns at which an episode is truncated. If it is
	// 0, it is ten times the number of cells on the board. For no limit, use
	// math.MaxInt.
	MaxTurns int
}

func (c ArenaConfig) checkMemory(g arena.Game) error {
	cells, snakes := float64(g.Board().Width()*g.Board().Height()), float64(c.Snakes)
	// A cell takes 4 bytes on the canvas. The slot holds up to three games, with 2
	// bytes a cell for hazards, and half a byte for each snake that has died.
	each := perGame + 256*snakes + (4+3*2+snakes)*cells
	each += perThing * float64(len(slices.Collect(g.Food()))+len(slices.Collect(g.Marks())))
	if c.Window > 0 {
		cells = float64(c.Window) * float64(c.Window)
	}
	each += 2 * arenaPlaneCount * cells * snakes
	return checkMemory("ArenaConfig.Window", c.Window, c.Games, each)
}
