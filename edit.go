package snake

import (
	"cmp"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/engine/label"
	"example.com/snake/internal/file/fault"
)

// PlaceFood returns the game with f on the board. The error wraps
// [ErrOccupied] if the cell is not empty, and [ErrInvalid] if f.ExpiresAt is
// negative or the board holds 4096 foods.
func (g Game) PlaceFood(f Food) (Game, error) {
	d := draft{Game: g}
	err := d.placeFood(f, nil)
	return d.finish(), named(err)
}

func (d *draft) placeFood(f Food, kinds *label.Cache) error {
	switch err := d.checkEmpty(f.At); {
	case err != nil:
		return err
	case f.ExpiresAt < 0:
		return fault.New(ErrInvalid, "the food at %s expires at step %d, which is negative", coords(f.At), f.ExpiresAt)
	case d.state.food.Len() == maxFood:
		return fault.New(ErrInvalid, "the food at %s is past the limit of %d", coords(f.At), maxFood)
	}
	if f.ExpiresAt != 0 {
		d.noteStepsMatter()
	}
	d.addFood(f.At, items.Food{Kind: f.Kind, ExpiresAt: f.ExpiresAt}, kinds)
	return nil
}

func (g Game) checkEmpty(p Point) error {
	cell := g.At(p)
	if cell == CellEmpty {
		return nil
	}
	why := [...]string{CellWall: "is a wall", CellFood: "already holds food", CellSnake: "is under the snake"}[cell]
	if !g.Board().contains(p) {
		why = "is off the board"
	}
	return fault.New(ErrOccupied, "%s %s", coords(p), why)
}

// PlaceWall returns the game with a wall at p. The error wraps [ErrOccupied] if
// the cell is not empty. A snake is never longer than [Board.OpenCells], so on
// a crowded board a wall can cost it a coiled segment.
func (g Game) PlaceWall(p Point) (Game, error) {
	if err := g.checkEmpty(p); err != nil {
		return g, named(err)
	}
	return g.setWall(p, true), nil
}

func (g Game) setWall(p Point, wall bool) Game {
	board := *g.state.grid.Board()
	grid.PutWalls(&board, wall, p)
	return g.setBoard(&board, grid.Point(p))
}

func (g Game) setBoard(b *grid.Board, changed ...grid.Point) Game {
	d := draft{Game: g}
	d.own().grid.Rebuild(&d.trail, b, changed...)
	return d.finish()
}

// PlacePortal returns the game with one more portal. The error wraps
// [ErrOccupied] unless both cells are empty, and [ErrInvalid] if two ends would
// be too near or the board has 256 portals. Like [Game.PlaceWall], it can cost
// coiled segments.
func (g Game) PlacePortal(p Portal) (Game, error) {
	if err := cmp.Or(g.checkEmpty(p.A), g.checkEmpty(p.B)); err != nil {
		return g, named(err)
	}
	board := *g.state.grid.Board()
	if err := board.AddPortals(p.toGrid()); err != nil {
		return g, invalidf("PlacePortal: %v", err)
	}
	return g.setBoard(&board, grid.Point(p.A), grid.Point(p.B)), nil
}

// RemovePortal returns the game with floor in place of both ends of the portal
// that has one at the given cell. The error wraps [ErrOccupied] while the snake
// runs through that portal, and [ErrInvalid] if there is no end at the cell.
func (g Game) RemovePortal(at Point) (Game, error) {
	board, end := *g.Board().view(), grid.Point(at)
	other, ok := board.OtherEnd(end)
	if !ok {
		return g, invalidf("RemovePortal: there is no portal at %s", coords(at))
	}
	from := g.trail.Head()
	for back, to := range g.state.grid.Backs(g.trail) {
		if entered := board.Beside(from, back); entered == end || entered == other {
			return g, named(fault.New(ErrOccupied, "the snake runs through the portal at %s", coords(at)))
		}
		from = to
	}
	board.RemovePortal(end)
	return g.setBoard(&board, end, other), nil
}

// PlaceSnake returns the game with the snake on the given cells, head first.
// Food under it goes. It undoes a death, but not a win.
//
// The cells are checked as by [WithBody], except that they may fill the board.
// [Straight] and [Action] head away from the second cell, and keep the heading
// if there is none. A wrong body, or a heading into the second cell, is [ErrInvalid].
func (g Game) PlaceSnake(heading Direction, body ...Point) (Game, error) {
	if g.state == nil {
		return g, invalidf("PlaceSnake: the zero Game has no board")
	}
	board := g.state.grid.Board()
	snake, err := grid.Join(board, body, g.trail.Heading())
	if heading != Straight && heading != Action {
		snake.Heading = heading.toGrid()
	}
	if err := cmp.Or(err, snake.Check(board, board.OpenCells())); err != nil {
		return g, invalidf("PlaceSnake: %v", err)
	}
	d := draft{Game: g}
	for _, p := range body[:len(snake.Backs)+1] {
		if d.hasFoodAt(p) {
			d.removeFood(p)
		}
	}
	d.own().grid.Lay(&d.trail, snake)
	if !d.Won() {
		d.end(nil)
	}
	return d.finish(), nil
}

// Clear returns the game without the food or wall at p, if there is one. It
// leaves the end of a portal to [Game.RemovePortal], and a mark to [Game.SetMark].
func (g Game) Clear(p Point) Game {
	if _, ok := g.FoodAt(p); ok {
		d := draft{Game: g}
		d.removeFood(p)
		return d.finish()
	}
	if g.Board().view().IsPlainWall(grid.Point(p)) {
		return g.setWall(p, false)
	}
	return g
}

// SetMark returns the game with a [Mark] of the given kind at p, in place of any
// other. The kind "" removes the mark. Off the board it does nothing.
func (g Game) SetMark(p Point, kind string) Game {
	if !g.Board().contains(p) || g.MarkAt(p) == kind {
		return g
	}
	return g.edit(func(s *state) { s.marks = s.marks.With(s.grid.Board(), grid.Point(p), kind) })
}

// Grow returns the game with more segments coiled. A negative number shrinks
// the snake, coiled segments first. The length stays between 1 and
// [Board.OpenCells].
func (g Game) Grow(segments int) Game {
	if g.state == nil {
		return g
	}
	d := draft{Game: g}
	d.own().grid.Resize(&d.trail, clampedSum(g.Len(), segments, 1, g.Board().OpenCells()))
	return d.finish()
}

// AddScore returns the game with points added to the score, or taken off if
// negative. The score stays between 0 and [math.MaxInt32].
func (g Game) AddScore(points int) Game { return g.edit(func(s *state) { s.addScore(points) }) }

// Kill returns the game with the snake dead, even if the game was won. An empty
// cause becomes "killed". If a rule kills, [Died].At is the head.
func (g Game) Kill(cause Cause) Game {
	return g.edit(func(s *state) { s.ending = &Died{g.Head(), cmp.Or(cause, "killed")} })
}

// Win returns the game won, even if the snake was dead.
func (g Game) Win() Game { return g.edit(func(s *state) { s.ending = victory }) }

// SetVar returns the game with a variable set. Variables are a rule's memory:
// they are rewound and saved with the game. All rules share them, so start each
// name with that of its rule. Setting one to 0 unsets it.
func (g Game) SetVar(name string, value int) Game {
	if g.Var(name) == value {
		return g
	}
	return g.edit(func(s *state) { s.vars = s.vars.With(name, value) })
}
