package arena

import (
	"iter"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
)

// Board returns the game's board.
func (g Game) Board() snake.Board { return g.view().board }

// Settings returns the rules that the game is played by.
func (g Game) Settings() Settings { return g.view().Settings }

// Seed returns the seed of the game's random numbers. See [WithSeed].
func (g Game) Seed() uint64 { return g.view().seed }

// Steps returns the number of turns played.
func (g Game) Steps() int { return int(g.steps) }

// Over reports whether the game has ended: when at most one snake is alive, or
// none in a solo game, or after [Game.Win].
func (g Game) Over() bool { return g.over() }

// Winner returns the snake that [Game.Win] named, or else the last one alive. It
// returns -1 and false while the game goes on, after a draw, and for a solo game
// that Win did not end.
func (g Game) Winner() (int, bool) { return g.winner() }

// Snakes returns the number of snakes, dead ones included. Each keeps its index
// for the whole game.
func (g Game) Snakes() int { return int(g.snakes) }

// At returns what lies at p. Off the board it is [snake.CellWall]. Dead snakes
// and hazards do not count, and a snake hides the food under it.
func (g Game) At(p snake.Point) snake.Cell {
	switch c, open := g.view().openCell(p); {
	case !open:
		return snake.CellWall
	case g.cells.blocks().hasBody(c):
		return snake.CellSnake
	case g.cells.blocks().hasFood(c):
		return snake.CellFood
	}
	return snake.CellEmpty
}

// SnakeAt returns the living snake that covers p, or -1 and false. It walks
// the bodies, so it is slower than [Game.At].
func (g Game) SnakeAt(p snake.Point) (int, bool) {
	if c, open := g.view().openCell(p); open && g.cells.blocks().hasBody(c) {
		for i := range g.alive.all {
			if s := g.bodies.at(i); s.head == c || s.trails(c, g.cells.blocks(), g.state.graph) {
				return i, true
			}
		}
	}
	return nobody, false
}

// Food yields the food on the board, row by row. Unless [Game.PlaceFood] or a
// [Position] has added others, all of it is apples.
func (g Game) Food() iter.Seq[snake.Food] {
	return func(yield func(snake.Food) bool) {
		for i, b := range g.cells.blocks() {
			for word := b.food; word != 0; word &= word - 1 {
				if !yield(g.state.foodAt(firstCell(i, word))) {
					return
				}
			}
		}
	}
}

// FoodAt returns the food at p, and whether there is any.
func (g Game) FoodAt(p snake.Point) (snake.Food, bool) {
	if c, open := g.view().openCell(p); open && g.cells.blocks().hasFood(c) {
		return g.state.foodAt(c), true
	}
	return snake.Food{}, false
}

// Marks yields the marks on the board, row by row.
func (g Game) Marks() iter.Seq[snake.Mark] {
	st := g.view()
	return func(yield func(snake.Mark) bool) {
		st.marks.All(func(p grid.Point, kind string) bool { return yield(snake.Mark{At: snake.Point(p), Kind: kind}) })
	}
}

// MarkAt returns the kind of the mark at p, or "" if there is none.
func (g Game) MarkAt(p snake.Point) string {
	if st := g.view(); st.contains(p) {
		return st.marks.At(grid.Point(p))
	}
	return ""
}

// Var returns the variable with the given name, or 0 if it is not set.
func (g Game) Var(name string) int { return g.view().vars.Get(name) }

// Vars yields the variables that are set, sorted by name. See [Game.SetVar].
func (g Game) Vars() iter.Seq2[string, int] { return g.view().vars.All }

// Hazard returns how many hazards are stacked at p.
func (g Game) Hazard(p snake.Point) int {
	if st := g.view(); st.contains(p) {
		return st.hazards.at(st.cell(p))
	}
	return 0
}

// Hazards yields the cells that have hazards, row by row, and how many each has.
func (g Game) Hazards() iter.Seq2[snake.Point, int] {
	st := g.view()
	return func(yield func(snake.Point, int) bool) {
		st.hazards.all(func(c cell, count int) bool { return yield(st.point(c), count) })
	}
}

// Safe reports whether snake i can move in direction dir without meeting a wall,
// or a body that will still be there. It may yet meet another head, or run out
// of health: see [Game.Survives]. Safe is false for a dead snake, and once the
// game is over.
func (g Game) Safe(i int, dir snake.Direction) bool {
	if !g.alive.has(i) || g.over() {
		return false
	}
	s := g.bodies.at(i)
	to := g.state.next(s.head, s.course(dir))
	if !g.cells.blocks().hasBody(to) { // A wall leads back to the head, which is a body.
		return true
	}
	for j := range g.alive.all {
		if other := g.bodies.at(j); other.tail == to {
			return other.coil == 0 && to != s.head
		}
	}
	return false
}

// Survives reports whether a move is [Game.Safe], and leaves snake i alive after
// hunger and hazards. It may yet meet another head, and rules are left aside.
func (g Game) Survives(i int, dir snake.Direction) bool {
	if !g.Safe(i, dir) {
		return false
	}
	s := g.bodies.at(i)
	to := g.state.next(s.head, s.course(dir))
	return g.hasApple(to) || g.state.afterHazards(s.health-g.state.hungerCost(), g.state.hazards.at(to)) > 0
}
