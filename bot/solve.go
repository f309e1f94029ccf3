package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/engine/watch"
	"example.com/snake/internal/file/fault"
)

// ErrNoWin is the error of [Solve] when it has proved that there is no win.
var ErrNoWin = fault.From("bot", errors.New("the game cannot be won"))

const (
	defaultMaxPositions = 10_000_000
	lookupBatch         = 256 // see hashSet.prefetch
)

// Solve returns a shortest win from g, with any rules and portals, and with
// [snake.Action] where that helps. It is for puzzles and small boards: it tries
// every position, nearest first. Unlike a [Bot], it knows where apples will fall.
//
// The error is [ErrNoWin] if it has tried every position. It gives up with another
// error once it has met more than maxPositions, and with that of ctx when that
// ends. A position takes under 100 bytes, and 0 stands for ten million of them.
// A rule that returns the zero Game is [snake.ErrInvalid].
//
// It is exact for any pure rule. If one goes by [snake.Game.Steps], or draws by
// chance, then a position met at another step, or after other draws, is another
// position. Where the snake can then live for ever and never win, Solve gives up.
func Solve(ctx context.Context, g snake.Game, maxPositions int) (snake.Replay, error) {
	switch {
	case maxPositions < 0:
		err := fault.New(snake.ErrInvalid, "Solve: maxPositions is %d, and must not be negative", maxPositions)
		return snake.Replay{}, fault.From("bot", err)
	case g.Won():
		return snake.Replay{Start: g}, nil
	case g.Over():
		return snake.Replay{}, ErrNoWin
	}
	watcher := watch.New().(watch.Watcher[snake.Game])
	moves, err := newSolver(g, cmp.Or(maxPositions, defaultMaxPositions), watcher).solve(ctx)
	if err != nil {
		return snake.Replay{}, err
	}
	return snake.Replay{Start: g, Moves: moves}, nil
}

// A solver is a breadth-first search. Positions are numbered as they are found,
// so those of one depth have a run of numbers.
//
// A game that a rule has edited takes hundreds of bytes. So a position is only
// the move that led to it, and its game is played again when it is needed.
type solver struct {
	start     snake.Game
	positions []position
	seen      hashSet
	limit     int
	choices   int // how many of movesByHeading can make a difference

	// Unless bySteps is set, games that differ only in their step count are one
	// position. That holds until the watcher sees a rule go by the count.
	bySteps bool
	watcher watch.Watcher[snake.Game]

	// met has the latest positions, which have yet to be looked up in seen.
	met       []position
	metHashes []uint64

	// Games are played again from base, which has those of all the positions of
	// one depth. The first of them has the number baseStart.
	base      []snake.Game
	baseStart int

	// latest has the game last played at each depth past base. Positions with
	// near numbers share most of their moves, so few are left to play.
	latest []numberedGame
}

type position struct {
	parent int32
	move   snake.Direction
}

type numberedGame struct {
	number int
	game   snake.Game
}

func newSolver(start snake.Game, limit int, watcher watch.Watcher[snake.Game]) *solver {
	s := &solver{
		start:     start,
		positions: []position{{}},
		limit:     min(limit, math.MaxInt32-2*lookupBatch),
		choices:   4,
		bySteps:   watcher.StepsMatter(),
		watcher:   watcher,
		base:      []snake.Game{watcher.Watch(start)},
	}
	if len(start.Rules()) > 0 {
		s.choices = 6
	}
	s.seen.add(watcher.Key(start))
	return s
}

func (s *solver) solve(ctx context.Context) ([]snake.Direction, error) {
	for start, end := 0, 1; start < end; start, end = end, len(s.positions) {
		// A depth becomes the base if its games are few enough to cost little.
		becomesBase := end-start <= 1+end/16
		var games []snake.Game
		for n := start; n < end; n++ {
			if ctx.Err() != nil {
				return nil, ctx.Err()
			}
			g := s.game(n, len(s.latest))
			if win, err := s.expand(n, g); win != nil || err != nil {
				return win, err
			}
			if !s.bySteps && s.watcher.StepsMatter() {
				// The keys so far left the count out, so the search begins again.
				return newSolver(s.start, s.limit, s.watcher).solve(ctx)
			}
			if len(s.met) >= lookupBatch || n == end-1 {
				s.keepNew()
			}
			if len(s.positions) > s.limit {
				err := fmt.Errorf("no win was found in %d positions, and there are more to try", s.limit)
				return nil, fault.From("bot", err)
			}
			if becomesBase {
				games = append(games, g)
			}
		}
		if becomesBase {
			s.base, s.baseStart, s.latest = games, start, nil
		}
		s.latest = append(s.latest, numberedGame{})
	}
	return nil, ErrNoWin
}

// game returns the game of position n, which is the given number of moves past base.
func (s *solver) game(n, pastBase int) snake.Game {
	if pastBase == 0 {
		return s.base[n-s.baseStart]
	}
	latest := &s.latest[pastBase-1]
	if latest.number != n {
		p := s.positions[n]
		g, _ := s.game(int(p.parent), pastBase-1).Step(p.move)
		*latest = numberedGame{n, s.watcher.Watch(g)}
	}
	return latest.game
}

// expand meets the positions that follow from g, which is position n. If a
// move wins, it returns all the moves from the start.
func (s *solver) expand(n int, g snake.Game) ([]snake.Direction, error) {
	for _, move := range movesByHeading[g.Heading()][:s.choices] {
		next, events := g.Step(move)
		switch {
		case !next.Over():
			s.met = append(s.met, position{int32(n), move})
			s.metHashes = append(s.metHashes, s.watcher.Key(next))
		case next.Won():
			return append(s.movesTo(n), move), nil
		case next.IsZero():
			return nil, brokenRule(events)
		}
	}
	return nil, nil
}

func (s *solver) keepNew() {
	s.seen.prefetch(s.metHashes)
	for i, hash := range s.metHashes {
		if s.seen.add(hash) {
			s.positions = append(s.positions, s.met[i])
		}
	}
	s.met, s.metHashes = s.met[:0], s.metHashes[:0]
}

// movesByHeading lists the plainest moves first, so that a win has a reversal,
// Straight or Action only where a rule gives it a meaning.
var movesByHeading = [...][]snake.Direction{
	snake.Up:    {snake.Up, snake.Right, snake.Left, snake.Down, snake.Straight, snake.Action},
	snake.Right: {snake.Right, snake.Down, snake.Up, snake.Left, snake.Straight, snake.Action},
	snake.Down:  {snake.Down, snake.Left, snake.Right, snake.Up, snake.Straight, snake.Action},
	snake.Left:  {snake.Left, snake.Up, snake.Down, snake.Right, snake.Straight, snake.Action},
}

func (s *solver) movesTo(n int) (moves []snake.Direction) {
	for ; n > 0; n = int(s.positions[n].parent) {
		moves = append(moves, s.positions[n].move)
	}
	slices.Reverse(moves)
	return moves
}
