package snake

import (
	"bytes"
	"iter"
	"math"
	"slices"
	"time"

	"example.com/snake/internal/grid"
)

// noState is what the zero Game reads from. It is never written to.
var noState = state{facts: &facts{settings: &settings{speed: Constant(0)}}}

func (g Game) view() *state {
	if g.state == nil {
		return &noState
	}
	return g.state
}

// Board returns the game's board.
func (g Game) Board() Board { return g.view().board }

// At returns what lies at p. Off the board it is [CellWall].
func (g Game) At(p Point) Cell {
	s := g.view()
	if !s.board.isOpen(p) {
		return CellWall
	}
	if !s.grid.Taken(g.trail, grid.Point(p)) {
		return CellEmpty
	}
	if _, ok := s.food.at(p); ok {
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
func (g Game) Heading() Direction {
	if g.state == nil {
		return Straight
	}
	return fromGrid(g.trail.Heading())
}

// Len returns the number of segments, coiled ones included. Growth that would
// take it past [Board.OpenCells] is dropped.
func (g Game) Len() int { return g.view().grid.Len() }

// Coiled returns the number of segments that are stacked under the tail. One
// unrolls at each move, and the tail stays put until all have.
func (g Game) Coiled() int { return g.Len() - g.view().grid.Cells(g.trail) }

// Body yields [Game.Len] points, head first. Coiled segments repeat the tail's
// cell. Each cell is joined to the next by [Board.Next]; they need not touch.
func (g Game) Body() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		if g.state == nil || !yield(g.Head()) {
			return
		}
		for _, p := range g.state.grid.Backs(g.trail) {
			if !yield(Point(p)) {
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
		for _, f := range g.view().food.byCell.All() {
			if !yield(f) {
				return
			}
		}
	}
}

// Safe reports whether the snake would survive a move in direction dir, rules
// aside. It is false for a reversal, which is a move back along the neck, and
// once the game is over.
func (g Game) Safe(dir Direction) bool {
	if !dir.isCompass() {
		dir = g.Heading()
	}
	if g.Over() || g.reverses(dir) {
		return false
	}
	if _, ok := g.state.grid.Glide(g.trail, dir.toGrid()); ok {
		return true
	}
	to, _ := g.Board().Next(g.Head(), dir)
	cell := g.meets(to)
	return cell == CellEmpty || cell == CellFood
}

// Score returns the points scored, from 0 to [math.MaxInt32].
func (g Game) Score() int { return int(g.view().score) }

// Steps returns the number of steps taken.
func (g Game) Steps() int { return int(min(g.steps(), math.MaxInt)) }

func (g Game) steps() int64 { return min(g.view().steps+int64(g.trail.Ticks), maxSteps) }

// Interval returns the time between steps: the speed curve at this score, but
// at least a millisecond.
func (g Game) Interval() time.Duration {
	return max(g.view().speed.Interval(g.Score()), time.Millisecond)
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
func (g Game) Over() bool {
	return g.state == nil || g.trail.Crashed() || g.state.won || g.state.died.Cause != ""
}

// Won reports whether the game is won.
func (g Game) Won() bool { return g.view().won }

// Cause returns why the snake died, or "" if it is not dead.
func (g Game) Cause() Cause { return g.death().Cause }

// Seed returns the seed of the game's random numbers. See [WithSeed].
func (g Game) Seed() uint64 { return g.view().random.seed }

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
// name and stock speed curves by value, and takes custom curves to be alike.
func (g Game) Equal(h Game) bool {
	a, b := g.state, h.state
	if a == nil || b == nil {
		return a == b
	}
	return g.steps() == h.steps() && a.score == b.score && a.won == b.won && g.Cause() == h.Cause() &&
		a.random == b.random && a.settings.equal(b.settings) && a.board.equal(b.board) &&
		a.vars.Equal(b.vars) && a.food.byCell.Equal(b.food.byCell) &&
		grid.SameSnake(a.grid, g.trail, b.grid, h.trail)
}

func (s *settings) equal(o *settings) bool {
	return s.growth == o.growth && s.appleCount == o.appleCount && s.goal == o.goal &&
		s.winOnClear == o.winOnClear && stockCurve(s.speed) == stockCurve(o.speed) &&
		slices.EqualFunc(s.rules, o.rules, func(a, b Rule) bool { return a.Name == b.Name })
}

// String draws the board, with a newline after each row:
//
//	.        empty
//	#        wall
//	*        apple
//	$        other food
//	^ > v <  the head, by its heading
//	o        the body
func (g Game) String() string {
	board := g.Board()
	row := append(bytes.Repeat([]byte{'.'}, board.Width()), '\n')
	picture := bytes.Repeat(row, board.Height())
	draw := func(p Point, glyph byte) { picture[p.Y*len(row)+p.X] = glyph }
	for p := range board.Walls() {
		draw(p, '#')
	}
	for f := range g.Food() {
		if f.isApple() {
			draw(f.At, '*')
		} else {
			draw(f.At, '$')
		}
	}
	for s := range g.Segments() {
		if s.At == g.Head() {
			draw(s.At, " ^>v<"[s.Front])
		} else {
			draw(s.At, 'o')
		}
	}
	return string(picture)
}
