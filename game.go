package snake

import (
	"bytes"
	"iter"
	"math"
	"slices"
	"time"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
)

// A Game is one moment in a game of Snake. It is a small, immutable value:
// pass it by value, keep it, step it again, share it between goroutines.
//
// The zero Game is over and has no cells; no method panics on it. Games do not
// support ==. Use [Game.Equal], or [Game.Hash] for the key of a map.
//
// To store one, use [Game.Save], or put it in a struct for package json.
type Game struct {
	_     [0]func()  // forbids ==
	state *state     // all that a quiet step leaves alone; nil in the zero Game
	trail grid.Trail // the latest moves
}

// Board returns the game's board.
func (g Game) Board() Board { return Board{g.view().grid.Board()} }

// At returns what lies at p. Off the board, and at the end of a portal, it is
// [CellWall].
func (g Game) At(p Point) Cell {
	switch {
	case !g.Board().view().IsOpen(grid.Point(p)):
		return CellWall
	case !g.state.grid.Taken(g.trail, grid.Point(p)):
		return CellEmpty
	case g.hasFoodAt(p):
		return CellFood
	}
	return CellSnake
}

// Head returns the cell of the snake's head.
func (g Game) Head() Point { return Point(g.trail.Head()) }

// Tail returns the last cell that the snake covers.
func (g Game) Tail() Point {
	if g.state == nil {
		return Point{}
	}
	return Point(g.state.grid.Tail(g.trail))
}

// Heading returns the way that the snake faces.
func (g Game) Heading() Direction { return fromGrid(g.trail.Heading()) }

// Len returns the number of segments, coiled ones included. Growth that would
// take it past [Board.OpenCells] is dropped.
func (g Game) Len() int { return g.view().grid.Len() }

// Coiled returns the number of segments that are stacked under the tail. One
// unrolls at each move, and the tail stays put until all have.
func (g Game) Coiled() int { return g.Len() - g.covered() }

// Body yields [Game.Len] points, head first. Coiled segments repeat the tail's
// cell. Each cell is joined to the next by [Board.Next]; they need not touch.
func (g Game) Body() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for s := range g.Segments() {
			if !yield(s.At) {
				return
			}
		}
		tail := g.Tail()
		for range g.Coiled() {
			if !yield(tail) {
				return
			}
		}
	}
}

// A Segment is a cell of the snake and how it joins its neighbours: what a
// front-end needs to pick a sprite.
type Segment struct {
	At    Point
	Front Direction // toward the head; for the head, its heading
	Back  Direction // toward the tail; for the tail, Straight
}

// Segments yields one [Segment] for each cell that the snake covers, head first.
func (g Game) Segments() iter.Seq[Segment] {
	return func(yield func(Segment) bool) {
		if g.state == nil {
			return
		}
		segment := Segment{At: g.Head(), Front: g.Heading()}
		for back, next := range g.state.grid.Backs(g.trail) {
			segment.Back = fromGrid(back)
			if !yield(segment) {
				return
			}
			segment = Segment{At: Point(next), Front: fromGrid(back.Opposite())}
		}
		yield(segment)
	}
}

// Food yields the food on the board, row by row.
func (g Game) Food() iter.Seq[Food] {
	return func(yield func(Food) bool) {
		g.view().food.All(func(p grid.Point, food items.Food) bool { return yield(foodAt(Point(p), food)) })
	}
}

// FoodAt returns the food at p, and whether there is any.
func (g Game) FoodAt(p Point) (Food, bool) {
	if g.Board().contains(p) {
		if food, ok := g.state.food.At(grid.Point(p)); ok {
			return foodAt(p, food), true
		}
	}
	return Food{}, false
}

// Marks yields the marks on the board, row by row.
func (g Game) Marks() iter.Seq[Mark] {
	return func(yield func(Mark) bool) {
		g.view().marks.All(func(p grid.Point, kind string) bool { return yield(Mark{Point(p), kind}) })
	}
}

// MarkAt returns the kind of the mark at p, or "" if there is none.
func (g Game) MarkAt(p Point) string {
	if !g.Board().contains(p) {
		return ""
	}
	return g.state.marks.At(grid.Point(p))
}

// Var returns the variable with the given name, or 0 if it is not set.
func (g Game) Var(name string) int { return g.view().vars.Get(name) }

// Vars yields the variables that are set, sorted by name. See [Game.SetVar].
func (g Game) Vars() iter.Seq2[string, int] { return g.view().vars.All }

// Score returns the points scored, from 0 to [math.MaxInt32].
func (g Game) Score() int { return int(g.view().score) }

// Steps returns the number of steps taken.
func (g Game) Steps() int {
	g.noteStepsMatter()
	return int(min(g.steps(), math.MaxInt))
}

// Interval returns the time between steps: the speed curve at this score, but
// at least a millisecond.
func (g Game) Interval() time.Duration { return g.view().interval() }

// TurnBased reports whether the speed curve is a [TurnBased].
func (g Game) TurnBased() bool {
	_, ok := g.view().speed.(TurnBased)
	return ok
}

// Stage returns the speed curve's Stage at this score, if it has that method,
// as [Stepped] does. Otherwise it returns 1.
func (g Game) Stage() int {
	if staged, ok := g.view().speed.(interface{ Stage(score int) int }); ok {
		return staged.Stage(g.Score())
	}
	return 1
}

// Over reports whether the game is won or the snake is dead.
func (g Game) Over() bool { return g.state == nil || g.trail.Crashed() || g.state.ending != nil }

// Won reports whether the game is won.
func (g Game) Won() bool { return g.view().ending == victory }

// Cause returns why the snake died, or "" if it is not dead.
func (g Game) Cause() Cause { return g.death().Cause }

// Growth returns the number of segments that an apple adds.
func (g Game) Growth() int { return g.view().growth }

// AppleCount returns the number of apples that the game keeps on the board.
// [Game.Food] yields those that are there now.
func (g Game) AppleCount() int { return g.view().appleCount }

// Goal returns the score that wins, or 0 if there is none.
func (g Game) Goal() int { return g.view().goal }

// WinOnClear reports whether the game is won by eating every apple.
func (g Game) WinOnClear() bool { return g.view().winOnClear }

// Rules returns the names of the game's rules, outermost first.
func (g Game) Rules() []string {
	var names []string
	for _, rule := range g.view().rules {
		names = append(names, rule.Name)
	}
	return names
}

// Equal reports whether g and h agree in all that a save holds: settings,
// position, score, steps, variables and random state. It compares rules by
// name, stock speed curves by value, and custom ones by [Game.Interval].
func (g Game) Equal(h Game) bool {
	a, b := g.state, h.state
	if a == nil || b == nil {
		return a == b
	}
	if a.watcher != b.watcher { // Within a step, a rule's own games all have one count.
		g.noteStepsMatter()
		h.noteStepsMatter()
	}
	return g.steps() == h.steps() && a.score == b.score && g.Won() == h.Won() && g.Cause() == h.Cause() &&
		a.seed == b.seed && a.random == b.random && a.settings.equal(b.settings) &&
		a.vars.Equal(b.vars) && a.food.Equal(&b.food) && a.marks.Equal(b.marks) &&
		grid.Equal(&a.grid, g.trail, &b.grid, h.trail) && (a.hasPaceOf(b) || a.interval() == b.interval())
}

func (s *settings) equal(o *settings) bool {
	return s == o || s.growth == o.growth && s.appleCount == o.appleCount && s.goal == o.goal &&
		s.winOnClear == o.winOnClear && recordSpeed(s.speed) == recordSpeed(o.speed) &&
		slices.EqualFunc(s.rules, o.rules, Rule.hasNameOf)
}

// Hash sums up the position, so that a search can tell when it meets one again.
//
// It covers the board, the snake with its heading and coil, the food with the
// steps that it has left, the marks, the variables, the score, and how the game
// ended. It leaves out the options, the rules, the random state and
// [Game.Steps]; mix that in if a rule reads it.
//
// It does not depend on how the position was reached, so games that are
// [Game.Equal] hash alike. It may differ between releases, so do not store it.
func (g Game) Hash() uint64 {
	s := g.view()
	h := s.grid.MixInto(g.Board().view().Hash(), g.trail)
	h = h.Word(uint64(s.food.Hash(g.steps()))).Word(uint64(s.marks.Hash())).Int(int(s.score))
	if !s.vars.Empty() {
		h = s.vars.MixInto(h)
	}
	if g.Over() {
		h = h.Text(string(g.Cause())) // A win is the ending without a cause.
	}
	return uint64(h)
}

// String draws the board, with a newline after each row:
//
//	.        empty
//	#        wall
//	1 to 9   the ends of the first nine portals; 0 for any more
//	*        apple
//	$        other food
//	^ > v <  the head, by its heading
//	o        the body
//
// It leaves out marks. Package render draws those too.
func (g Game) String() string {
	board := g.Board()
	row := append(bytes.Repeat([]byte{'.'}, board.Width()), '\n')
	picture := bytes.Repeat(row, board.Height())
	draw := func(p Point, glyph byte) { picture[p.Y*len(row)+p.X] = glyph }
	for p := range board.Walls() {
		draw(p, '#')
	}
	for i, portal := range slices.Collect(board.Portals()) {
		digit := "1234567890"[min(i, 9)]
		draw(portal.A, digit)
		draw(portal.B, digit)
	}
	for f := range g.Food() {
		if f.isApple() {
			draw(f.At, '*')
		} else {
			draw(f.At, '$')
		}
	}
	for s := range g.Segments() {
		draw(s.At, 'o')
	}
	if !g.IsZero() {
		draw(g.Head(), " ^>v<"[g.Heading()])
	}
	return string(picture)
}
