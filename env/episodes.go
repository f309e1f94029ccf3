package env

import (
	"cmp"
	"math/rand/v2"

	"example.com/snake"
)

// errPanicked is a batch's error while it runs a user's code, so it stays only after a panic.
var errPanicked = invalidf("a rule or the reward panicked, and left the batch half stepped: call Reset")

// episodes is the core of both kinds of batch: their games, of type G, and what
// the latest step brought to each. Results have a row for each snake of each game.
// How a game starts, steps and is drawn is left to the batch.
type episodes[G any] struct {
	start func(i int) error // begins the next episode of game i
	err   error             // what has stopped the batch, until the next reset

	snakes        int // in each game
	width, height int // of the board
	window        int // 0 if the whole board is observed
	planes, size  int // of one row's observation

	// These go by game.
	games []G
	seeds []rand.PCG // give a seed to each episode
	last  []int      // the place in lastGames, counted from 1; 0 unless the game has just ended

	// These go by row.
	observations          []uint8
	rewards               []float32
	terminated, truncated []bool
	masks                 []bool
	masksFresh            bool

	// These hold the games that ended in the latest step, side by side.
	lastGames        []G
	lastObservations []uint8
}

func newEpisodes[G any](games, snakes, planes int, board snake.Board, window int) episodes[G] {
	rows, size := games*snakes, planes*cmp.Or(window, board.Height())*cmp.Or(window, board.Width())
	return episodes[G]{
		snakes: snakes, width: board.Width(), height: board.Height(), window: window, planes: planes, size: size,
		games: make([]G, games), seeds: make([]rand.PCG, games), last: make([]int, games),
		observations: make([]uint8, rows*size), rewards: make([]float32, rows), masks: make([]bool, 4*rows),
		terminated: make([]bool, rows), truncated: make([]bool, rows),
	}
}

// Reset drops every episode, and leaves the batch as a new one with that seed.
func (b *episodes[G]) Reset(seed uint64) {
	b.err = nil
	b.clearResults(0, len(b.games))
	for i := range b.games {
		b.seeds[i].Seed(seed, uint64(i))
		b.Restart(i) // An error stays in b.err.
	}
}

// Restart drops the episode of game i, and starts its next. The other games do
// not change. Use it to end an episode for a reason of your own, as when your snake
// has left an arena, and only its sparring partners play on.
//
// It is an error if there is no such game, or as for [Batch.Step].
func (b *episodes[G]) Restart(i int) error {
	if !b.has(i) {
		return invalidf("there is no game %d in a batch of %d", i, len(b.games))
	}
	if b.err != nil {
		return b.err
	}
	b.clearResults(i, i+1)
	b.err = errPanicked // This stays if the next line never returns.
	b.err = b.start(i)
	return b.err
}

// step checks an action for each row, and has stepAll play them.
func (b *episodes[G]) step(actions []snake.Direction, stepAll func([]snake.Direction) error) error {
	if rows := len(b.rewards); len(actions) != rows {
		return invalidf("Step got %d actions for %d games, and wants %d: one for each snake",
			len(actions), len(b.games), rows)
	}
	for i, action := range actions {
		if action > snake.Left && action != snake.Action {
			return invalidf("action %d is %v, and must be straight, up, right, down, left or action", i, action)
		}
	}
	if b.err != nil {
		return b.err
	}
	b.lastGames, b.lastObservations = b.lastGames[:0], b.lastObservations[:0]
	b.clearResults(0, len(b.games))
	b.err = errPanicked
	b.err = stepAll(actions)
	return b.err
}

func (b *episodes[G]) clearResults(from, to int) {
	clear(b.rewards[from*b.snakes : to*b.snakes])
	clear(b.terminated[from*b.snakes : to*b.snakes])
	clear(b.truncated[from*b.snakes : to*b.snakes])
	clear(b.last[from:to])
	b.masksFresh = false
}

// finish keeps game i and its observations as the last of their episode, and starts the next.
func (b *episodes[G]) finish(i int) error {
	b.lastGames = append(b.lastGames, b.games[i])
	b.lastObservations = append(b.lastObservations, b.views(i)...)
	b.last[i] = len(b.lastGames)
	return b.start(i)
}

// checkSize refuses a board that would not fit the observations of game i.
func (b *episodes[G]) checkSize(i int, board snake.Board) error {
	if board.Width() != b.width || board.Height() != b.height {
		return invalidf("game %d: a rule changed the board from %dx%d to %dx%d",
			i, b.width, b.height, board.Width(), board.Height())
	}
	return nil
}

func (b *episodes[G]) has(i int) bool { return 0 <= i && i < len(b.games) }

// views returns the observations of all the snakes of game i.
func (b *episodes[G]) views(i int) []uint8 {
	return b.observations[i*b.snakes*b.size:][:b.snakes*b.size]
}
