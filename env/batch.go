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
	canvases []canvas       // by game
	options  []snake.Option // the last is the seed of the latest episode
	reward   func(before, after snake.Game, events []snake.Event) float32
	hunger   []int // by game: the steps since the last meal
	patience int
	hasRules bool // rules may edit anything, and edits report no events
	plain    bool // a step with no events has no reward, and changes only the snake
}

// New returns a batch with every game at the start of its first episode.
//
// A wrong Config gets an error that names the field and wraps
// [snake.ErrInvalid]. So does a batch that would need more than 1 GiB. A game
// takes about 2 KiB, and 24 bytes for each cell that it observes.
func New(c Config) (*Batch, error) {
	if err := checkCounts("Config", c.Games, c.Window, "Patience", c.Patience); err != nil {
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
		canvases: make([]canvas, c.Games), hunger: make([]int, c.Games),
		options: options, reward: c.Reward, hasRules: len(sample.Rules()) > 0,
	}
	b.start = b.startEpisode
	b.patience = cmp.Or(c.Patience, 2*b.width*b.height)
	if b.reward == nil {
		b.reward, b.plain = pointsGained, !b.hasRules
	}
	for i := range b.canvases {
		b.canvases[i] = newCanvas(sample.Board(), b.views(i), c.Window)
	}
	b.Reset(c.Seed)
	if b.err != nil {
		return nil, b.err
	}
	return b, nil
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
func (b *Batch) Step(actions []snake.Direction) error { return b.step(actions, b.stepAll) }

func (b *Batch) stepAll(actions []snake.Direction) error {
	for i, action := range actions {
		g, events := b.games[i].Step(action)
		b.hunger[i]++
		if events == nil && b.plain && b.hunger[i] < b.patience {
			// Most steps only move the snake, and this is all that they need.
			b.games[i] = g
			b.canvases[i].drawMove(g)
		} else if err := b.settle(i, g, events); err != nil {
			return err
		}
	}
	return nil
}

// settle does all that follows from the step that took game i to g.
func (b *Batch) settle(i int, g snake.Game, events []snake.Event) error {
	c, before := &b.canvases[i], b.games[i]
	if err := b.checkSize(i, g.Board()); err != nil {
		return err
	}
	// The reward comes first, so that a panic in it leaves the canvas true to the game.
	b.rewards[i] = b.reward(before, g, events)
	switch {
	case g.Board() != before.Board():
		c.draw(g)
	case b.hasRules:
		// Most steps under rules only move the snake, which is quicker to check than to draw.
		c.drawThings(g)
		c.drawMove(g)
		if !c.showsSnake(g) {
			c.drawSnake(g)
		}
	default:
		for _, event := range events {
			if food, value, ok := foodChange(event); ok {
				c.put(foodPlane(food), food.At, value)
			}
		}
		c.drawMove(g)
	}
	b.games[i] = g

	if slices.ContainsFunc(events, isMeal) {
		b.hunger[i] = 0
	}
	b.terminated[i] = g.Over()
	b.truncated[i] = !g.Over() && b.hunger[i] >= b.patience
	if !b.terminated[i] && !b.truncated[i] {
		return nil
	}
	return b.finish(i)
}

func pointsGained(before, after snake.Game, _ []snake.Event) float32 {
	return float32(after.Score() - before.Score())
}

func (b *Batch) startEpisode(i int) error {
	b.options[len(b.options)-1] = snake.WithSeed(b.seeds[i].Uint64())
	g, err := snake.New(b.options...)
	if err != nil {
		return errorf("game %d: %w", i, err)
	}
	if err := b.checkSize(i, g.Board()); err != nil {
		return err
	}
	c := &b.canvases[i]
	if first := c.body.length == 0; first || b.hasRules {
		c.draw(g)
	} else {
		// Without rules, every episode has the board and marks that the first had.
		c.paintFood(b.games[i], 0)
		c.paintFood(g, 1)
		c.drawSnake(g)
	}
	b.games[i], b.hunger[i] = g, 0
	return nil
}
