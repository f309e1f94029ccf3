package env

import (
	"cmp"
	"math/rand/v2"

	"example.com/snake"
)

// errPanicked is a batch's error while it runs a user's code. The result takes
// its place, so it is seen only after a panic.
var errPanicked = invalidf("a rule or the reward panicked, and left the batch half stepped: call Reset")

// episodes is the core of both kinds of batch: their games, of type G, and what
// the latest step brought to each. Results have a row for each snake of each game.
// How a game starts, steps and is drawn is left to the batch.
type episodes[G any] struct {
	snakes        int // in each game
	width, height int // of the board
	window        int // 0 if the whole board is observed
	size          int // of one row's observation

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

	err error // what has stopped the batch, until the next reset
}

func newEpisodes[G any](games, snakes, planes int, board snake.Board, window int) episodes[G] {
	rows, size := games*snakes, planes*cmp.Or(window, board.Height())*cmp.Or(window, board.Width())
	return episodes[G]{
		snakes: snakes, width: board.Width(), height: board.Height(), window: window, size: size,
		games: make([]G, games), seeds: make([]rand.PCG, games), last: make([]int, games),
		observations: make([]uint8, rows*size), rewards: make([]float32, rows), masks: make([]bool, 4*rows),
		terminated: make([]bool, rows), truncated: make([]bool, rows),
	}
}

// reset seeds every game afresh, and calls start for each until that fails.
func (e *episodes[G]) reset(seed uint64, start func(i int) error) {
	e.err = nil
	e.clearResults(0, len(e.games))
	for i := range e.games {
		e.seeds[i].Seed(seed, uint64(i))
		if e.restart(i, start) != nil {
			return
		}
	}
}

// restart drops the episode of game i, and calls start for the next.
func (e *episodes[G]) restart(i int, start func(i int) error) error {
	if !e.has(i) {
		return invalidf("there is no game %d in a batch of %d", i, len(e.games))
	}
	if e.err != nil {
		return e.err
	}
	e.clearResults(i, i+1)
	e.err = errPanicked // This stays if the next line never returns.
	e.err = start(i)
	return e.err
}

// step checks an action for each row, and has stepAll play them.
func (e *episodes[G]) step(actions []snake.Direction, stepAll func([]snake.Direction) error) error {
	for i, action := range actions {
		if action > snake.Left && action != snake.Action {
			return invalidf("action %d is %v, and must be straight, up, right, down, left or action", i, action)
		}
	}
	if e.err != nil {
		return e.err
	}
	e.lastGames, e.lastObservations = e.lastGames[:0], e.lastObservations[:0]
	e.clearResults(0, len(e.games))
	e.err = errPanicked
	e.err = stepAll(actions)
	return e.err
}

// clearResults forgets what the latest step brought to a range of games.
func (e *episodes[G]) clearResults(from, to int) {
	clear(e.rewards[from*e.snakes : to*e.snakes])
	clear(e.terminated[from*e.snakes : to*e.snakes])
	clear(e.truncated[from*e.snakes : to*e.snakes])
	clear(e.last[from:to])
	e.masksFresh = false
}

// keepLast keeps game i and its observations, before its next episode starts.
func (e *episodes[G]) keepLast(i int) {
	e.lastGames = append(e.lastGames, e.games[i])
	e.lastObservations = append(e.lastObservations, e.views(i)...)
	e.last[i] = len(e.lastGames)
}

// checkSize refuses a board that would not fit the observations of game i.
func (e *episodes[G]) checkSize(i int, b snake.Board) error {
	if b.Width() != e.width || b.Height() != e.height {
		return invalidf("game %d: a rule changed the board from %dx%d to %dx%d",
			i, e.width, e.height, b.Width(), b.Height())
	}
	return nil
}

func (e *episodes[G]) has(i int) bool { return 0 <= i && i < len(e.games) }

// observation returns what the snake of a row sees.
func (e *episodes[G]) observation(row int) []uint8 {
	return e.observations[row*e.size:][:e.size:e.size]
}

// views returns the observations of all the snakes of game i.
func (e *episodes[G]) views(i int) []uint8 {
	return e.observations[i*e.snakes*e.size:][:e.snakes*e.size]
}

func (e *episodes[G]) game(i int) (g G) {
	if e.has(i) {
		g = e.games[i]
	}
	return g
}

func (e *episodes[G]) lastGame(i int) (g G, ended bool) {
	if !e.has(i) || e.err != nil || e.last[i] == 0 {
		return g, false
	}
	return e.lastGames[e.last[i]-1], true
}

func (e *episodes[G]) lastObservation(row int) []uint8 {
	if row < 0 || row >= len(e.rewards) || e.err != nil || !e.terminated[row] && !e.truncated[row] {
		return nil
	}
	last := e.last[row/e.snakes]
	if last == 0 { // The game goes on without this snake.
		return e.observation(row)
	}
	return e.lastObservations[((last-1)*e.snakes+row%e.snakes)*e.size:][:e.size:e.size]
}
