package env

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"example.com/snake"
)

// A Batch is a fixed number of games that step together. Get one from [New];
// the zero Batch has no games.
//
// A Batch belongs to one goroutine. To use several cores, give each its own,
// with its own seed.
//
// The slices that its methods return are its own memory. They are valid until
// it is next stepped, reset or restarted: copy what you keep, and write to none.
type Batch struct {
	options       []snake.Option // the last is the seed of the latest episode
	reward        func(before, after snake.Game, events []snake.Event) float32
	patience      int
	width, height int  // of the board
	hasRules      bool // rules may edit anything, and edits report no events
	plain         bool // a step with no events has no reward, and changes only the snake
	window        int  // 0 if the whole board is observed
	size          int  // of one observation

	slots                 []slot
	observations          []uint8
	rewards               []float32
	terminated, truncated []bool
	masks                 []bool
	masksFresh            bool

	// These hold the episodes that ended in the latest step, side by side.
	lastGames        []snake.Game
	lastObservations []uint8

	err error // what has stopped the batch, until the next Reset
}

// A slot is where one game of a batch plays its episodes.
type slot struct {
	game   snake.Game
	canvas canvas   // always shows game
	hunger int      // the steps since the last meal
	last   int      // the index in lastGames, if an episode has just ended
	seeds  rand.PCG // gives a seed to each episode
}

// New returns a batch with every game at the start of its first episode.
//
// A wrong Config gets an error that names the field and wraps
// [snake.ErrInvalid]. So does a batch that would need more than 1 GiB. A game
// takes about 2 KiB, and 24 bytes for each cell that it observes.
func New(c Config) (*Batch, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	options := slices.Concat(c.Options, []snake.Option{snake.WithSeed(c.Seed)})
	sample, err := snake.New(options...)
	if err != nil {
		return nil, errorf("Config.Options: %w", err)
	}
	if err := c.checkMemory(sample); err != nil {
		return nil, err
	}

	width, height := sample.Board().Width(), sample.Board().Height()
	b := &Batch{
		options: options, reward: c.Reward, patience: cmp.Or(c.Patience, 2*width*height),
		width: width, height: height, window: c.Window, hasRules: len(sample.Rules()) > 0,
		slots: make([]slot, c.Games), rewards: make([]float32, c.Games), masks: make([]bool, 4*c.Games),
		terminated: make([]bool, c.Games), truncated: make([]bool, c.Games),
	}
	if b.reward == nil {
		b.reward, b.plain = pointsGained, !b.hasRules
	}
	planes, rows, columns := b.Shape()
	b.size = planes * rows * columns
	b.observations = make([]uint8, c.Games*b.size)
	for i := range b.slots {
		b.slots[i].canvas = newCanvas(sample.Board(), b.observation(i), c.Window)
	}
	b.Reset(c.Seed)
	if b.err != nil {
		return nil, b.err
	}
	return b, nil
}

// Reset drops every episode, and leaves the batch as [New] would with that seed.
func (b *Batch) Reset(seed uint64) {
	clear(b.rewards)
	clear(b.terminated)
	clear(b.truncated)
	b.masksFresh = false
	for i := range b.slots {
		b.slots[i].seeds.Seed(seed, uint64(i))
	}
	b.err = errPanicked // This stays if the next line never returns.
	b.err = startAll(len(b.slots), b.start)
}

// Restart drops the episode of game i, and starts its next. The other games do
// not change. Use it to end an episode for a reason of your own.
//
// It is an error if there is no such game, or as for [Batch.Step].
func (b *Batch) Restart(i int) error {
	if err := cmp.Or(checkGame(i, len(b.slots)), b.err); err != nil {
		return err
	}
	b.rewards[i], b.terminated[i], b.truncated[i] = 0, false, false
	b.masksFresh, b.err = false, errPanicked
	b.err = b.start(i)
	return b.err
}

// Step makes one move in each game, as [snake.Game.Step] does: [snake.Straight]
// and a reversal keep the heading. A game that ends starts afresh in that step.
//
// The wrong number of actions, or an unknown direction, is an error that wraps
// [snake.ErrInvalid], and no game moves. It is also an error if a rule returns
// the zero Game or a board of another size, here or in [Batch.Reset]. The batch
// then repeats that error until it is reset.
//
// A panic in a rule or in [Config.Reward] reaches the caller. It leaves some
// games stepped and others not, so later steps fail until the batch is reset.
func (b *Batch) Step(actions []snake.Direction) error {
	if len(actions) != len(b.slots) {
		return invalidf("Step got %d actions for %d games", len(actions), len(b.slots))
	}
	if err := cmp.Or(checkActions(actions), b.err); err != nil {
		return err
	}
	b.lastGames, b.lastObservations, b.masksFresh = b.lastGames[:0], b.lastObservations[:0], false
	clear(b.rewards)
	clear(b.terminated)
	clear(b.truncated)
	b.err = errPanicked
	b.err = b.stepAll(actions)
	return b.err
}

func (b *Batch) stepAll(actions []snake.Direction) error {
	for i, action := range actions {
		s := &b.slots[i]
		g, events := s.game.Step(action)
		s.hunger++
		if events == nil && b.plain && s.hunger < b.patience {
			// Most steps only move the snake, and this is all that they need.
			s.game = g
			s.canvas.drawMove(g)
			b.observe(i)
		} else if err := b.settle(i, g, events); err != nil {
			return err
		}
	}
	return nil
}

// settle does all that follows from the step that took game i to g.
func (b *Batch) settle(i int, g snake.Game, events []snake.Event) error {
	s := &b.slots[i]
	if b.hasRules {
		if err := checkSize(i, g.Board(), b.width, b.height); err != nil {
			return err
		}
	}
	// The reward comes first, so that a panic in it leaves the canvas true to the game.
	b.rewards[i] = b.reward(s.game, g, events)
	if b.hasRules {
		s.canvas.drawEdited(s.game, g)
	} else {
		s.canvas.drawMove(g)
		s.canvas.drawMeals(events)
	}
	s.game = g
	b.observe(i)

	if slices.ContainsFunc(events, isMeal) {
		s.hunger = 0
	}
	switch {
	case g.Over():
		b.terminated[i] = true
	case s.hunger >= b.patience:
		b.truncated[i] = true
	default:
		return nil
	}
	s.last = len(b.lastGames)
	b.lastGames = append(b.lastGames, g)
	b.lastObservations = append(b.lastObservations, b.observation(i)...)
	return b.start(i)
}

func pointsGained(before, after snake.Game, _ []snake.Event) float32 {
	return float32(after.Score() - before.Score())
}

func isMeal(e snake.Event) bool {
	_, ate := e.(snake.Ate)
	return ate
}

// start begins the next episode of game i.
func (b *Batch) start(i int) error {
	s := &b.slots[i]
	b.options[len(b.options)-1] = snake.WithSeed(s.seeds.Uint64())
	g, err := snake.New(b.options...)
	if err != nil {
		return errorf("game %d: %w", i, err)
	}
	if err := checkSize(i, g.Board(), b.width, b.height); err != nil {
		return err
	}
	if first := s.game.Board() == (snake.Board{}); first || b.hasRules {
		s.canvas.drawEdited(s.game, g)
	} else {
		// Without rules, every episode has the board and marks that the first had.
		s.canvas.drawFood(s.game, g)
		s.canvas.drawSnake(g)
	}
	s.game, s.hunger = g, 0
	b.observe(i)
	return nil
}

// observe brings the observation of game i up to date with its canvas. Without
// a window, the two are the same memory.
func (b *Batch) observe(i int) {
	if b.window > 0 {
		c := &b.slots[i].canvas
		c.window.cut(b.observation(i), &c.body)
	}
}

// startAll calls start for each game of a batch, until it fails.
func startAll(games int, start func(i int) error) error {
	for i := range games {
		if err := start(i); err != nil {
			return err
		}
	}
	return nil
}
