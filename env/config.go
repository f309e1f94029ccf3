package env

import (
	"example.com/snake"
	"example.com/snake/internal/file/fault"
)

// A Config describes a [Batch]. Only Games must be set.
type Config struct {
	_ struct{} // keeps literals keyed, so that fields can be added

	// Games is the number of games, at least 1.
	Games int

	// Seed fixes the whole run. The apples of game i depend only on Seed+i,
	// the number of the episode, and the moves made in it.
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

// memoryLimit is the most bytes that a batch may need when it starts.
const memoryLimit = 1 << 30

// check finds the mistakes that show before there is a game.
func (c Config) check() error {
	switch {
	case c.Games < 1:
		return invalidf("Config.Games is %d, and must be at least 1", c.Games)
	case c.Window != 0 && (c.Window < 3 || c.Window%2 == 0):
		return invalidf("Config.Window is %d, and must be odd and at least 3, or 0 for the whole board", c.Window)
	case c.Patience < 0:
		return invalidf("Config.Patience is %d, and must not be negative", c.Patience)
	}
	return nil
}

// checkMemory refuses a batch of games like g that would pass the limit. It
// counts in floating point, which cannot overflow.
func (c Config) checkMemory(g snake.Game) error {
	const perGame, perThing = 2048, 128 // generous guesses at what the engine keeps
	cells := float64(g.Board().Width() * g.Board().Height())
	each := perGame + cells/2 + 16*float64(g.Len()) // 16 for a link, in a ring half full
	for range g.Food() {
		each += perThing
	}
	for range g.Marks() {
		each += perThing
	}
	if c.Window > 0 {
		each += 2 * cells // the packed canvas
		cells = float64(c.Window) * float64(c.Window)
	}
	each += 2 * planeCount * cells // an observation, and the last of an episode
	switch total := each * float64(c.Games); {
	case each > memoryLimit:
		return invalidf("Config.Window is %d, so one game would pass the limit of 1 GiB", c.Window)
	case total > memoryLimit:
		return invalidf("%d games would need %.4g GiB, and the limit is 1 GiB: at most %d fit; use fewer games, or a small Config.Window",
			c.Games, total/(1<<30), int(memoryLimit/each))
	}
	return nil
}

func invalidf(format string, args ...any) error {
	return fault.New(snake.ErrInvalid, "env: "+format, args...)
}
