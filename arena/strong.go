package arena

// The three strong*.go files use only what this package exports, so they can be
// copied into a program as the start of a bot of one's own. This one decides how
// long to think, strong_search.go looks ahead, and strong_area.go judges the
// positions that it finds.

import (
	"context"
	"runtime"
	"sync"
	"time"

	"example.com/snake"
)

// Strong is a [Bot] that looks ahead, by an alpha-beta search that goes one turn
// deeper at a time and judges a position by the area that each snake reaches
// first. It plays by any settings, on any board, against any number of snakes.
// It does not use the game's seed to see where food will fall.
//
// The zero Strong is ready to use. It keeps about a megabyte of tables from move
// to move, and must not be copied after use. One Strong can play several snakes
// at once, but is faster if each has its own.
type Strong struct {
	// Depth is how many turns to look ahead, up to 64. The same game then gets
	// the same move, unless the context ends first. With a Depth of 0, Strong
	// thinks until the context's deadline, or for 100 ms if there is none.
	Depth int

	busy   sync.Mutex // held by the move that is using search
	search search
}

const maxDepth = 64

// Move returns the best move that it has found by ctx's deadline.
func (s *Strong) Move(ctx context.Context, g Game, me int) snake.Direction {
	move := Easy{}.Move(ctx, g, me) // in case there is no time for better
	if s == nil || safeMoves(g, me).count < 2 {
		return move
	}
	if !s.busy.TryLock() {
		// Waiting for the tables would use up this move's time.
		return (&Strong{Depth: s.Depth}).Move(ctx, g, me)
	}
	defer s.busy.Unlock()

	// Nobody can know where food will fall or which side will shrink, so the
	// search looks at a game in which neither happens.
	g, err := g.With(WithFood(0, 0), WithShrink(0))
	if err != nil || !s.search.begin(g, me, newTimer(ctx, s.Depth > 0)) {
		return move
	}
	deepest := maxDepth
	if s.Depth > 0 {
		deepest = min(s.Depth, maxDepth)
	}

	// Each depth takes a few times as long as the one before, so starting from 1
	// wastes little, and it leaves the good moves in the table to be tried first.
	for depth := 1; depth <= deepest; depth++ {
		best, value := s.search.bestMove(g, depth)
		if best != snake.Straight {
			move = best
		}
		switch {
		case s.search.timer.expired || value > decided:
			return move
		case value < -decided:
			return s.search.gamble(g, depth, move)
		}
	}
	return move
}

// A timer tells a search when to stop. It reads the clock and does not wait to
// be told, because in WebAssembly no timer fires while a goroutine is busy.
type timer struct {
	ctx     context.Context
	stop    time.Time // zero for never
	work    int       // since the clock was read, in cells
	expired bool
}

func newTimer(ctx context.Context, fixedDepth bool) timer {
	const usualTime, leastMargin, mostMargin = 100 * time.Millisecond, time.Millisecond / 2, 20 * time.Millisecond
	t := timer{ctx: ctx}
	if deadline, ok := ctx.Deadline(); ok {
		t.stop = deadline.Add(-min(max(time.Until(deadline)/10, leastMargin), mostMargin))
	} else if !fixedDepth {
		t.stop = time.Now().Add(usualTime)
	}
	return t
}

// spend notes some work, and reports whether there is time for more.
func (t *timer) spend(cells int) bool {
	const workBetweenReadings = 4096
	if t.work += cells; t.work >= workBetweenReadings {
		t.work = 0
		// Go lets a busy goroutine run for 10 ms. With many games at once, a search
		// would wait for its next go until long after its deadline.
		runtime.Gosched()
		t.expired = t.ctx.Err() != nil || !t.stop.IsZero() && !time.Now().Before(t.stop)
	}
	return !t.expired
}
