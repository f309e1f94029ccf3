package arena

// The strong*.go files use only what this package exports, so they can be copied
// into a program as the start of a bot of one's own. Each holds one idea:
//
//	strong.go         look one turn further at a time, while there is time
//	strong_timer.go   stop in time, and share the processor
//	strong_search.go  alpha-beta, with more depth for the lines that matter
//	strong_order.go   try the likeliest move first
//	strong_rivals.go  choose the rivals' replies
//	strong_score.go   judge a position by a few weighted facts
//	strong_race.go    find the cells that each snake reaches first
//	strong_bits.go    run the same race on bit sets, which is faster
//	strong_tiles.go   learn the board once for each move
//	strong_trails.go  follow the bodies without walking them

import (
	"context"
	"sync"

	"example.com/snake"
)

// Strong is a [Bot] that looks ahead, by an alpha-beta search that goes one turn
// deeper at a time and judges a position by the area and the food that each snake
// reaches first. It plays by any settings, on any board, against any number of
// snakes. It sees what a [Rule] does only as far as it looks ahead. It does not
// use the game's seed to see where food will fall.
//
// The zero Strong is ready to use. From move to move it keeps about 100 KB on 11
// by 11 cells, and at most 2 MB on any board. It must not be copied after use. One
// Strong can play several snakes at once, but is faster if each has its own.
type Strong struct {
	// Depth is how many turns to look ahead, up to 64: more along forced lines,
	// and fewer along poor ones. The same game then gets the same move, unless
	// the context ends first. With a Depth of 0, Strong thinks until the context's
	// deadline, or for 100 ms if there is none.
	Depth int

	_      [0]func()  // keeps it incomparable, so that it may come to hold anything
	busy   sync.Mutex // held by the move that is using search
	search *search
}

const maxDepth = 64

// Move returns the best move that it has found by ctx's deadline.
func (s *Strong) Move(ctx context.Context, g Game, me int) snake.Direction {
	var choices moveList
	switch choices.addMoves(&g, me); {
	case choices.count == 1 && choices.moves[0].dir != snake.Straight:
		return choices.moves[0].dir
	case choices.count == 1 || s == nil:
		return Easy{}.Move(ctx, g, me)
	case !s.busy.TryLock():
		// Waiting for the tables would use up this move's time.
		return (&Strong{Depth: s.Depth}).Move(ctx, g, me)
	}
	defer s.busy.Unlock()

	if s.search == nil {
		s.search = new(search)
	}
	deepest := maxDepth
	if s.Depth > 0 {
		deepest = min(s.Depth, maxDepth)
		s.search.memory.forget()
	}
	s.search.timer = newTimer(ctx, s.Depth > 0)
	if best := s.search.deepen(g, me, deepest); best != snake.Straight {
		return best
	}
	return choices.moves[0].dir
}

// deepen searches one turn ahead, then two, and so on. Each depth takes a few times
// as long as the one before, so that wastes little, and each learns which moves the
// next should try first. It returns Straight if there was no time for any.
func (s *search) deepen(g Game, me, deepest int) (best snake.Direction) {
	// Nobody can know where food will fall or which side will shrink, so the search
	// looks at a game in which neither happens, and whose seed is not the real one.
	g, err := g.Reseed(0).With(WithFood(0, 0), WithShrink(0))
	if err != nil || !s.begin(&g, me) {
		return snake.Straight
	}
	for turns := 1; turns <= deepest; turns++ {
		dir, value := s.bestMove(&g, turns)
		if dir != snake.Straight {
			best = dir
		}
		switch {
		case s.timer.expired || value > decided:
			return best
		case value < -decided:
			return s.gamble(&g, turns, deepest, best)
		}
	}
	return best
}
