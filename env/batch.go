package env

import (
	"cmp"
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
	episodes[snake.Game]
	slots    []slot
	options  []snake.Option // the last is the seed of the latest episode
	reward   func(before, after snake.Game, events []snake.Event) float32
	patience int
	hasRules bool // rules may edit anything, and edits report no events
	plain    bool // a step with no events has no reward, and changes only the snake
}

// A slot is what a batch keeps beside each game.
type slot struct {
	canvas canvas // always shows the game
	hunger int    // the steps since the last meal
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

	b := &Batch{
		episodes: newEpisodes[snake.Game](c.Games, 1, planeCount, sample.Board(), c.Window),
		slots:    make([]slot, c.Games), options: options, reward: c.Reward, hasRules: len(sample.Rules()) > 0,
	}
	b.patience = cmp.Or(c.Patience, 2*b.width*b.height)
	if b.reward == nil {
		b.reward, b.plain = pointsGained, !b.hasRules
	}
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
func (b *Batch) Reset(seed uint64) { b.reset(seed, b.start) }

// Restart drops the episode of game i, and starts its next. The other games do
// not change. Use it to end an episode for a reason of your own.
//
// It is an error if there is no such game, or as for [Batch.Step].
func (b *Batch) Restart(i int) error { return b.restart(i, b.start) }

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
	return b.step(actions, b.stepAll)
}

func (b *Batch) stepAll(actions []snake.Direction) error {
	for i, action := range actions {
		s, game := &b.slots[i], &b.games[i]
		g, events := game.Step(action)
		s.hunger++
		if events == nil && b.plain && s.hunger < b.patience {
			// Most steps only move the snake, and this is all that they need.
			*game = g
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
		if err := b.checkSize(i, g.Board()); err != nil {
			return err
		}
	}
	// The reward comes first, so that a panic in it leaves the canvas true to the game.
	b.rewards[i] = b.reward(b.games[i], g, events)
	if b.hasRules {
		s.canvas.drawEdited(b.games[i], g)
	} else {
		s.canvas.drawMove(g)
		s.canvas.drawMeals(events)
	}
	b.games[i] = g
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
	b.keepLast(i)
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
	b.options[len(b.options)-1] = snake.WithSeed(b.seeds[i].Uint64())
	g, err := snake.New(b.options...)
	if err != nil {
		return errorf("game %d: %w", i, err)
	}
	if err := b.checkSize(i, g.Board()); err != nil {
		return err
	}
	if first := b.games[i].Board() == (snake.Board{}); first || b.hasRules {
		s.canvas.drawEdited(b.games[i], g)
	} else {
		// Without rules, every episode has the board and marks that the first had.
		s.canvas.drawFood(b.games[i], g)
		s.canvas.drawSnake(g)
	}
	b.games[i], s.hunger = g, 0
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
