package snake

import (
	"math"
	"time"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/engine/mix"
	"example.com/snake/internal/engine/random"
)

// A Game has three layers. The less often a layer changes, the more games share it.
//
//	Game      the last few moves            a new one at every step
//	 |
//	state     the body, food, score, ...    copied at a meal, an edit or a commit
//	 |
//	settings  the options and the rules     made once, by New
//
// Nothing is written to once a second game can see it. To change a game, the
// code makes a draft, which gets its own copy of the state. Package internal/engine/grid
// explains commits, and how the body is split between a Game and its state.

// settings are what no step or edit changes.
type settings struct {
	growth     int
	appleCount int
	goal       int
	winOnClear bool
	speed      SpeedCurve
	rules      []Rule
	move       StepFunc // the snake's move inside the rules; nil if none wraps it
	watcher    *watcher // nil outside a search; see watch.go
	watchSum   mix.Hash // of the fields above, if there is a watcher
}

// state is the part of a game that a quiet step leaves alone.
type state struct {
	*settings
	ending *Died // nil while the game goes on, and after a crash that the trail notes
	score  int32

	quietSteps int32 // how many steps may follow before anything is due; see shortcuts.go

	grid   grid.Grid
	food   items.Foods
	marks  *items.Marks
	vars   items.Vars
	random random.Source
	seed   uint64

	// steps is the step count when this state was made. Steps since then are
	// counted as the ticks of the trail, so Game.Steps adds the two.
	steps int64
}

// maxSteps is centuries of stepping, and far from overflow.
const maxSteps = 1 << 62

// victory is the ending of a game that is won. Any other is a death, of which a
// save holds the cause but not the place.
var victory = new(Died)

// noState is what the zero Game reads from. It is never written to.
var noState = &state{settings: &settings{speed: Constant(0)}}

// view returns the state, to be read. It works for the zero Game too.
func (g Game) view() *state {
	if g.state == nil {
		return noState
	}
	return g.state
}

func (g Game) steps() int64 { return min(g.view().steps+int64(g.trail.Ticks()), maxSteps) }

// covered returns the number of cells under the snake.
func (g Game) covered() int { return g.view().grid.Cells(g.trail) }

// death returns where and why the snake died. The cause is "" if it did not.
func (g Game) death() Died {
	if g.trail.Crashed() {
		at, open := g.Board().Next(g.Head(), g.Heading())
		if open {
			return Died{at, HitSelf}
		}
		return Died{at, HitWall}
	}
	if end := g.view().ending; end != nil {
		return *end
	}
	return Died{}
}

// hasPaceOf reports, without two calls of the speed curve, that the interval is surely that of o.
func (s *state) hasPaceOf(o *state) bool { return s.score == o.score && s.settings == o.settings }

func (s *state) interval() time.Duration {
	return max(s.speed.Interval(int(s.score)), time.Millisecond)
}

func (g Game) hasFoodAt(p Point) bool { return g.state.food.Has(grid.Point(p)) }

// isVacant reports whether an open cell is empty once the tail has moved on. The
// tail does so first, unless a coiled segment is there to take its place.
func (g Game) isVacant(p Point) bool { return g.state.grid.Vacant(g.trail, grid.Point(p)) }

func (s *state) addScore(points int) {
	s.score = int32(clampedSum(int(s.score), points, 0, math.MaxInt32))
}

// clampedSum returns n+change within [least, most], without overflow. n must be
// in that range.
func clampedSum(n, change, least, most int) int { return n + min(max(change, least-n), most-n) }

func foodAt(at Point, food items.Food) Food { return Food{at, food.Kind, food.ExpiresAt} }
