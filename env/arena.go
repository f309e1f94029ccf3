package env

import (
	"cmp"
	"slices"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/versus/ruleset"
)

// An ArenaBatch is a [Batch] for games of several snakes, in which an agent can
// learn by playing against itself. Get one from [NewArena]; the zero ArenaBatch
// has no games.
//
// Its actions and results have a row for each snake: snake me of game i has row
// i*Snakes+me. Each snake sees the board from its own side, in planes that do not
// depend on the number of snakes, so one policy can play every row.
//
// A snake's episode ends when it dies, and the game may go on without it. Until
// the next game its row is idle: [ArenaBatch.Alive] is false, the action is
// ignored, and the observation, the mask and the reward are all 0.
//
// Like a Batch, it belongs to one goroutine, and the slices that it returns are
// valid until it next changes.
type ArenaBatch struct {
	episodes[arena.Game]
	canvases  []arenaCanvas  // by game
	turns     []int          // by game, in this episode
	alive     []bool         // by row
	options   []arena.Option // the last is the seed of the latest episode
	reward    func(before, after arena.Game, me int, events []snake.Event) float32
	maxTurns  int
	hasRules  bool // rules may edit anything, and edits report no events
	ownReward bool // even a turn with no death may have a reward
}

// NewArena returns a batch with every game at the start of its first episode.
//
// A wrong ArenaConfig gets an error that names the field and wraps
// [snake.ErrInvalid]. So does a batch that would need more than 1 GiB. A game
// takes 36 bytes for each cell that each snake observes, and a little more.
func NewArena(c ArenaConfig) (*ArenaBatch, error) {
	if c.Snakes < 1 || c.Snakes > arena.MaxSnakes {
		return nil, invalidf("ArenaConfig.Snakes is %d, and must be 1 to %d", c.Snakes, arena.MaxSnakes)
	}
	if err := checkCounts("ArenaConfig", c.Games, c.Window, "MaxTurns", c.MaxTurns); err != nil {
		return nil, err
	}
	named, err := ruleset.Find(cmp.Or(c.Ruleset, "standard"))
	if err != nil {
		return nil, invalidf("ArenaConfig.Ruleset: %v", err)
	}
	options := slices.Concat(c.Options, named.Options, []arena.Option{arena.WithSeed(c.Seed)})
	sample, err := arena.New(c.Snakes, options...)
	if err != nil {
		return nil, errorf("ArenaConfig.Options: %w", err)
	}
	if err := c.checkMemory(sample); err != nil {
		return nil, err
	}

	b := &ArenaBatch{
		episodes: newEpisodes[arena.Game](c.Games, c.Snakes, arenaPlaneCount, sample.Board(), c.Window),
		canvases: make([]arenaCanvas, c.Games), turns: make([]int, c.Games), alive: make([]bool, c.Games*c.Snakes),
		options: options, reward: c.Reward, hasRules: len(sample.Rules()) > 0, ownReward: c.Reward != nil,
	}
	b.start = b.startEpisode
	b.maxTurns = cmp.Or(c.MaxTurns, 10*b.width*b.height)
	if b.reward == nil {
		b.reward = winOrDeath
	}
	for i := range b.canvases {
		b.canvases[i] = newArenaCanvas(sample)
	}
	b.Reset(c.Seed)
	if b.err != nil {
		return nil, b.err
	}
	return b, nil
}

func winOrDeath(_, after arena.Game, me int, _ []snake.Event) float32 {
	if winner, ok := after.Winner(); ok && winner == me {
		return 1
	}
	if !after.Snake(me).Alive() {
		return -1
	}
	return 0
}

// Step plays one turn in each game, with an action for each row. As in
// [arena.Game.Step], a reversal is fatal. A game that ends starts afresh in that
// step.
//
// Errors and panics are as for [Batch.Step].
func (b *ArenaBatch) Step(actions []snake.Direction) error { return b.step(actions, b.stepAll) }

func (b *ArenaBatch) stepAll(actions []snake.Direction) error {
	for i := range b.games {
		game, own := &b.games[i], actions[i*b.snakes:][:b.snakes]
		// A constrictor's first turn clears the food, with no event. Nor is there one
		// in a game that is over from its start.
		silent := b.hasRules || b.turns[i] == 0 && (game.Settings().Constrictor || game.Over())
		g, events := game.Step(own...)
		b.turns[i]++
		if b.hasRules {
			if err := b.checkShape(i, &g); err != nil {
				return err
			}
		}
		quiet := !silent && !slices.ContainsFunc(events, isMoreThanFood)
		if !quiet || b.ownReward {
			for _, me := range b.canvases[i].living {
				b.rewards[i*b.snakes+me] = b.reward(*game, g, me, events)
			}
		}
		*game = g
		if quiet && b.window == 0 {
			b.canvases[i].drawTurn(b.views(i), game, own, events)
		} else {
			b.draw(i, !quiet)
		}
		if quiet && b.turns[i] < b.maxTurns {
			continue
		}
		if err := b.endEpisodes(i); err != nil {
			return err
		}
	}
	return nil
}

// endEpisodes notes whose episodes the latest turn has ended, and starts a new game i if all have.
func (b *ArenaBatch) endEpisodes(i int) error {
	over := b.games[i].Over()
	tooLong := !over && b.turns[i] >= b.maxTurns
	for me := range b.snakes {
		row, alive := i*b.snakes+me, slices.Contains(b.canvases[i].living, me)
		b.terminated[row] = b.alive[row] && (over || !alive)
		b.truncated[row] = b.alive[row] && alive && tooLong
		b.alive[row] = alive
	}
	if !over && !tooLong {
		return nil
	}
	return b.finish(i)
}

func (b *ArenaBatch) startEpisode(i int) error {
	b.options[len(b.options)-1] = arena.WithSeed(b.seeds[i].Uint64())
	g, err := arena.New(b.snakes, b.options...)
	if err != nil {
		return errorf("game %d: %w", i, err)
	}
	if err := b.checkShape(i, &g); err != nil {
		return err
	}
	b.games[i], b.turns[i] = g, 0
	b.draw(i, true)
	for me := range b.snakes {
		b.alive[i*b.snakes+me] = slices.Contains(b.canvases[i].living, me)
	}
	return nil
}

// checkShape refuses a game that would not fit the rows of game i.
func (b *ArenaBatch) checkShape(i int, g *arena.Game) error {
	if err := b.checkSize(i, g.Board()); err != nil {
		return err
	}
	if g.Snakes() != b.snakes {
		return invalidf("game %d: a rule changed the number of snakes from %d to %d", i, b.snakes, g.Snakes())
	}
	return nil
}

// draw makes the observations of game i afresh. The flag is that of [arenaCanvas.draw].
func (b *ArenaBatch) draw(i int, everything bool) {
	c, views := &b.canvases[i], b.views(i)
	for _, me := range c.living { // The rows of the dead are 0 already.
		clear(views[me*b.size:][:b.size])
	}
	c.draw(&b.games[i], everything)
	for _, me := range c.living {
		c.view(views[me*b.size:][:b.size], me, b.window)
	}
}
