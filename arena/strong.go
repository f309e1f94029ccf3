package arena

// The strong*.go files use only what this package exports, so they can be copied
// into a program as the start of a bot of one's own. Each holds one idea:
//
//	strong.go         look one turn further at a time, while there is time
//	strong_timer.go   stop in time, and share the processor
//	strong_guess.go   guess the rivals' next moves, and weigh each move against them
//	strong_search.go  alpha-beta, with more depth for the lines that matter
//	strong_order.go   try the likeliest move first
//	strong_rivals.go  choose the rivals' replies in the later turns
//	strong_score.go   judge a position by a few weighted facts
//	strong_net.go     judge the standard board by a small neural network
//	strong_facts.go   describe a snake to that network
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
// reaches first. Among several rivals, it guesses their next moves. It plays by any
// settings, on any board, against any number of snakes, and best on 11 by 11 cells.
// It sees what a [Rule] does only as far as it looks ahead. It does not use the
// game's seed to see where food will fall.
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
	choices := movesOf(&g, me)
	switch {
	case choices.count == 1 && choices.dirs[0] != snake.Straight:
		return choices.dirs[0]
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
		clear(s.search.hints[:]) // Earlier searches must not sway this one.
	}
	s.search.timer = newTimer(ctx, s.Depth > 0)
	return s.search.deepen(g, me, choices.all(), deepest)
}

// deepen searches one turn ahead, then two, and so on. Each depth takes a few times
// as long as the one before, so that wastes little, and each learns which moves the
// next should try first.
func (s *search) deepen(g Game, me int, choices []snake.Direction, deepest int) snake.Direction {
	// Nobody can know where food will fall or which side will shrink, so the search
	// looks at a game in which neither happens, and whose seed is not the real one.
	g, err := g.Reseed(0).With(WithFood(0, 0), WithShrink(0))
	if err != nil || !s.begin(&g, me) {
		return choices[0]
	}
	// In a duel, constrictor or snail, depth is worth more than guessing until every move loses.
	guessing, best := s.living > 2 && !s.settings.Constrictor && !s.snail, s.score(&g, 0)
	for turns := 1; turns <= deepest && best <= decided && !s.timer.expired; turns++ {
		sofar := best
		if !guessing {
			root, depth := s.newNode(&g, 0), s.depthFor(turns)
			best = s.promote(choices, func(dir snake.Direction, best score) score {
				return s.after(&root, &root.mine, dir, depth, best, infinite)
			})
			guessing = best < -decided
		}
		if guessing {
			best = s.chooseOnAverage(&g, choices, turns, sofar)
		}
	}
	return choices[0]
}

// promote moves the choice of the highest value to the front, and returns that value.
// The last depth's best is valued first, so a depth that is cut short still counts.
func (s *search) promote(choices []snake.Direction, value func(dir snake.Direction, best score) score) score {
	best := -infinite
	for i, dir := range choices {
		v := value(dir, best)
		if s.timer.expired {
			if i > 0 && best < -decided {
				choices[0] = dir // The moves before it lose, and it may not.
			}
			break
		}
		if v > best {
			best = v
			choices[0], choices[i] = dir, choices[0]
		}
	}
	return best
}
