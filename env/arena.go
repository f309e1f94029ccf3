package env

import (
	"cmp"

	"example.com/snake"
	"example.com/snake/arena"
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
	slots     []arenaSlot
	alive     []bool         // by row
	options   []arena.Option // the last is the seed of the latest episode
	reward    func(before, after arena.Game, me int, events []snake.Event) float32
	maxTurns  int
	hasRules  bool // rules may edit anything, and edits report no events
	ownReward bool // even a turn with no death may have a reward
}

// An arenaSlot is what an ArenaBatch keeps beside each game.
type arenaSlot struct {
	canvas arenaCanvas
	turns  int  // in this episode
	redraw bool // the next turn may do more than its events tell
}

// NewArena returns a batch with every game at the start of its first episode.
//
// A wrong ArenaConfig gets an error that names the field and wraps
// [snake.ErrInvalid]. So does a batch that would need more than 1 GiB. A game
// takes 36 bytes for each cell that each snake observes, and a little more.
func NewArena(c ArenaConfig) (*ArenaBatch, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	options, err := c.options()
	if err != nil {
		return nil, err
	}
	sample, err := arena.New(c.Snakes, options...)
	if err != nil {
		return nil, errorf("ArenaConfig.Options: %w", err)
	}
	if err := c.checkMemory(sample); err != nil {
		return nil, err
	}

	b := &ArenaBatch{
		episodes: newEpisodes[arena.Game](c.Games, c.Snakes, arenaPlaneCount, sample.Board(), c.Window),
		slots:    make([]arenaSlot, c.Games), alive: make([]bool, c.Games*c.Snakes),
		options: options, reward: c.Reward, hasRules: len(sample.Rules()) > 0, ownReward: c.Reward != nil,
	}
	b.maxTurns = cmp.Or(c.MaxTurns, 10*b.width*b.height)
	if b.reward == nil {
		b.reward = winOrDeath
	}
	for i := range b.slots {
		b.slots[i].canvas = newArenaCanvas(sample)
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

// Reset drops every episode, and leaves the batch as [NewArena] would with that
// seed.
func (b *ArenaBatch) Reset(seed uint64) { b.reset(seed, b.start) }

// Restart is as [Batch.Restart]. When the other snakes are only sparring
// partners, use it to skip the rest of a game that your snake has left.
func (b *ArenaBatch) Restart(i int) error { return b.restart(i, b.start) }

// Step plays one turn in each game, with an action for each row. As in
// [arena.Game.Step], a reversal is fatal. A game that ends starts afresh in that
// step.
//
// Errors and panics are as for [Batch.Step].
func (b *ArenaBatch) Step(actions []snake.Direction) error {
	if len(actions) != len(b.rewards) {
		return invalidf("Step got %d actions for %d games of %d snakes", len(actions), len(b.slots), b.snakes)
	}
	return b.step(actions, b.stepAll)
}

func (b *ArenaBatch) stepAll(actions []snake.Direction) error {
	var moves [arena.MaxSnakes]snakeMove
	for i := range b.slots {
		s := &b.slots[i]
		own := actions[i*b.snakes:][:b.snakes]
		g, events := b.games[i].Step(own...)
		s.turns++
		quiet := !s.redraw && onlyFood(events)
		if b.hasRules {
			if err := b.checkShape(i, &g); err != nil {
				return err
			}
		}
		if !quiet || b.ownReward {
			b.payRewards(i, &g, events)
		}
		b.games[i] = g
		if quiet && b.window == 0 {
			s.canvas.drawTurn(b.views(i), &b.games[i], own, events, moves[:])
		} else {
			b.draw(i, !quiet)
		}
		if quiet && s.turns < b.maxTurns {
			continue
		}
		if err := b.endEpisodes(i); err != nil {
			return err
		}
	}
	return nil
}

// onlyFood reports whether a turn without rules did no more than move the snakes
// and change the food.
func onlyFood(events []snake.Event) bool {
	for _, event := range events {
		switch event.(type) {
		case arena.Ate, snake.Spawned:
		default:
			return false
		}
	}
	return true
}

// payRewards sets the rewards for the turn that takes game i to after.
func (b *ArenaBatch) payRewards(i int, after *arena.Game, events []snake.Event) {
	for me := range b.snakes {
		if row := i*b.snakes + me; b.alive[row] {
			b.rewards[row] = b.reward(b.games[i], *after, me, events)
		}
	}
}

// endEpisodes notes whose episodes the latest turn of game i has ended. If the
// game has ended too, it starts the next.
func (b *ArenaBatch) endEpisodes(i int) error {
	s := &b.slots[i]
	over := b.games[i].Over()
	tooLong := !over && s.turns >= b.maxTurns
	for me := range b.snakes {
		row, alive := i*b.snakes+me, s.canvas.snakes[me].alive()
		b.terminated[row] = b.alive[row] && (over || !alive)
		b.truncated[row] = b.alive[row] && alive && tooLong
		b.alive[row] = alive
	}
	if !over && !tooLong {
		s.redraw = b.hasRules
		return nil
	}
	b.keepLast(i)
	return b.start(i)
}

// start begins the next episode of game i.
func (b *ArenaBatch) start(i int) error {
	s := &b.slots[i]
	b.options[len(b.options)-1] = arena.WithSeed(b.seeds[i].Uint64())
	g, err := arena.New(b.snakes, b.options...)
	if err != nil {
		return errorf("game %d: %w", i, err)
	}
	if err := b.checkShape(i, &g); err != nil {
		return err
	}
	b.games[i], s.turns = g, 0
	// A constrictor's first turn clears the food, with no event. Nor is there one
	// in a game that is over from its start.
	s.redraw = b.hasRules || g.Settings().Constrictor || g.Over()
	b.draw(i, true)
	for me := range b.snakes {
		b.alive[i*b.snakes+me] = s.canvas.snakes[me].alive()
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

// draw makes the observations of game i afresh. The flag is that of
// [arenaCanvas.draw].
func (b *ArenaBatch) draw(i int, everything bool) {
	s := &b.slots[i]
	s.canvas.draw(&b.games[i], everything)
	for me := range b.snakes {
		// The row of a snake that is still dead is 0 already.
		if b.alive[i*b.snakes+me] || s.canvas.snakes[me].alive() {
			observation := b.observation(i*b.snakes + me)
			clear(observation)
			s.canvas.view(observation, me, b.window)
		}
	}
}
