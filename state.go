package snake

import (
	"math"
	"time"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/engine/label"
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
}

// state is the part of a game that a quiet step leaves alone.
type state struct {
	*settings
	ending *ending // nil while the game goes on, and after a crash that the trail notes
	score  int32

	// quietSteps is how many steps may follow this state before anything is
	// due: a win, food that expires or an apple that is missing.
	quietSteps int32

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

// An ending is how a game ended: victory, or any other for a death. It is
// immutable. A save holds the cause of a death, but not its place.
type ending struct {
	died  Died
	cause label.Label // that of died, which Hash can read quickly however long it is
}

func deathBy(died Died) *ending { return &ending{died, label.Of(string(died.Cause))} }

var victory = new(ending)

// noState is what the zero Game reads from. It is never written to.
var noState = func() *state {
	s := &state{settings: &settings{speed: Constant(0)}}
	s.grid.Init(&noBoard)
	return s
}()

// view returns the state, to be read. It works for the zero Game too.
func (g Game) view() *state {
	if g.state == nil {
		return noState
	}
	return g.state
}

func (g Game) nothingIsDue() bool {
	return g.state != nil && !g.trail.Crashed() && g.trail.Ticks() < int(g.state.quietSteps)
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
		return end.died
	}
	return Died{}
}

// causeLabel is [Game.Cause] as a label.
func (g Game) causeLabel() label.Label {
	if end := g.view().ending; end != nil {
		return end.cause
	}
	return label.Of(string(g.Cause()))
}

// fasterThan spares the curve a call when its answer cannot have changed.
func (g Game) fasterThan(before Game) bool {
	return g.state != before.state && g.state.fasterThan(before.state)
}

func (s *state) fasterThan(before *state) bool {
	changed := s != nil && (s.score != before.score || s.settings != before.settings)
	return changed && s.interval() < before.interval()
}

func (s *state) interval() time.Duration {
	return max(s.speed.Interval(int(s.score)), time.Millisecond)
}

// A draft is a game that is being changed, and the events of the changes so far.
// It shares its state with other games until it calls own.
type draft struct {
	Game
	events []Event
	owned  bool
}

// begin makes d a draft of g. A step uses it, since draft{Game: g} would make the
// compiler build the struct twice.
func (d *draft) begin(g Game) { d.Game, d.owned = g, false }

// own returns a state that the draft may write to. Only the first call copies.
func (d *draft) own() *state {
	if !d.owned {
		d.copyState()
	}
	return d.state
}

func (d *draft) copyState() {
	s, room := grid.NewWithRoom[state](d.state.grid.Board())
	*s = *d.state
	s.grid.Own(room)
	// What the trail has noted moves to the state, since an edit could change
	// the wall from which death works out its answer.
	s.steps, s.quietSteps = d.steps(), 0
	if d.trail.Crashed() {
		s.ending = deathBy(d.death())
	}
	d.state, d.trail, d.owned = s, d.trail.WithoutNotes(), true
}

// finish returns the changed game. The draft must not be changed after it.
func (d *draft) finish() Game {
	if d.owned {
		d.planQuietSteps()
	}
	return d.Game
}

func (d *draft) planQuietSteps() {
	s := d.state
	mayFill := s.grid.Len() == s.grid.Board().OpenCells()
	if s.ending == nil && !mayFill && !d.hasWon() && !d.lacksApples() {
		s.quietSteps = int32(min(max(s.food.NextExpiry()-s.steps-1, 0), grid.MaxTicks))
	}
}

// edit returns g with a changed copy of its state, unless g is the zero Game.
func (g Game) edit(change func(s *state)) Game {
	if g.state == nil {
		return g
	}
	d := draft{Game: g}
	change(d.own())
	return d.finish()
}

func (d *draft) report(e Event) {
	if d.events == nil {
		d.events = new([2]Event)[:0] // The usual meal is Ate and Spawned.
	}
	d.events = append(d.events, e)
}

func (d *draft) countStep() {
	if d.trail.Ticks() == grid.MaxTicks {
		d.copyState() // This moves the ticks to the state.
	}
	d.trail = d.trail.Tick()
}

func (d *draft) end(e *ending) { d.own().ending = e }

func (g Game) hasFoodAt(p Point) bool { return g.state.food.Has(grid.Point(p)) }

// isVacant reports whether an open cell is empty once the tail has moved on. The
// tail does so first, unless a coiled segment is there to take its place.
func (g Game) isVacant(p Point) bool { return g.state.grid.Vacant(g.trail, grid.Point(p)) }

// advance moves the head into a vacant cell.
func (d *draft) advance(to Point, dir Direction) {
	if d.state.grid.Full(d.trail) {
		// A commit makes nothing due, so the quiet steps that are left carry over.
		quietLeft := max(d.state.quietSteps-int32(d.trail.Ticks()), 0)
		s := d.own()
		d.trail, s.quietSteps = s.grid.Commit(d.trail), quietLeft
	}
	d.trail = d.state.grid.Advance(d.trail, dir.toGrid(), grid.Point(to))
}

// crash leaves the snake dead where it last lived, facing what it hit. Searches
// meet many deaths, so this is only a note in the trail and copies nothing.
func (d *draft) crash(dir Direction) { d.trail = d.trail.Crash(dir.toGrid()) }

// takeFood takes food off the list, and leaves its cell to the caller.
func (d *draft) takeFood(at Point) items.Food { return d.own().food.Remove(grid.Point(at)) }

// swallow moves the head into the cell of taken food, and gives the snake a new
// length.
func (d *draft) swallow(at Point, dir Direction, length int) {
	s := d.own()
	d.trail = s.grid.Swallow(d.trail, dir.toGrid(), grid.Point(at), length)
}

func (d *draft) addFood(at Point, food items.Food, kinds *label.Cache) {
	s := d.own()
	s.food.Add(grid.Point(at), food, kinds)
	d.trail = s.grid.Take(d.trail, grid.Point(at), true)
}

func (d *draft) removeFood(at Point) Food {
	food := d.takeFood(at)
	d.trail = d.state.grid.Take(d.trail, grid.Point(at), false)
	return foodAt(at, food)
}

// dropApple puts an apple on a random cell, if any is empty.
func (d *draft) dropApple() (Point, bool) {
	at, ok := d.randomCell()
	if ok {
		d.addFood(at, items.Food{Kind: apple}, nil)
	}
	return at, ok
}

// randomCell numbers the empty cells row by row, and draws one. It leaves out
// the marked ones, unless no others are left.
func (d *draft) randomCell() (Point, bool) {
	board := d.state.grid.Board()
	count := board.OpenCells() - d.covered() - d.state.food.Len()
	if count == 0 {
		return Point{}, false
	}
	s := d.own()
	d.trail = s.grid.Commit(d.trail)
	leftOut := s.grid.TakenCells()
	if s.marks != nil {
		union := leftOut.Union(s.marks.Cells())
		if unmarked := board.Width()*board.Height() - union.Len(); unmarked > 0 {
			leftOut, count = &union, unmarked
		}
	}
	return Point(leftOut.NthAbsent(s.random.IntN(count))), true
}

// setBoard goes on with a board that differs from the old one in the given cells.
func (d *draft) setBoard(b *grid.Board, changed ...grid.Point) {
	s := d.own()
	d.trail = s.grid.Rebuild(d.trail, b, changed...)
}

func (d *draft) lay(body grid.Body) {
	s := d.own()
	d.trail = s.grid.Lay(d.trail, body)
}

func (s *state) addScore(points int) {
	s.score = int32(clampedSum(int(s.score), points, 0, math.MaxInt32))
}

// clampedSum returns n+change within [least, most], without overflow. n must be
// in that range.
func clampedSum(n, change, least, most int) int { return n + min(max(change, least-n), most-n) }

func foodAt(at Point, food items.Food) Food { return Food{at, food.Kind, food.ExpiresAt} }
