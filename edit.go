package snake

import (
	"cmp"
	"fmt"
)

// edit returns a changed copy of g, unless g is the zero Game.
func (g Game) edit(change func(d *draft)) Game {
	if g.state == nil {
		return g
	}
	d := g.draft()
	change(&d)
	return d.game()
}

// PlaceFood returns the game with f on the board. The error wraps
// [ErrOccupied] if the cell is not empty, and [ErrInvalid] if f.ExpiresAt is
// negative or the board holds 4096 foods.
func (g Game) PlaceFood(f Food) (Game, error) {
	if err := g.checkFood(f); err != nil {
		return g, err
	}
	return g.edit(func(d *draft) { d.addFood(f) }), nil
}

func (d *draft) checkFood(f Food) *failure { return Game{state: d.state, trail: d.trail}.checkFood(f) }

func (g Game) checkFood(f Food) *failure {
	switch err := g.checkEmpty(f.At); {
	case err != nil:
		return err
	case f.ExpiresAt < 0:
		return &failure{ErrInvalid, fmt.Sprintf("the food at %s expires at step %d, which is negative", coords(f.At), f.ExpiresAt)}
	case g.state.food.count == maxFood:
		return &failure{ErrInvalid, fmt.Sprintf("the food at %s is past the limit of %d", coords(f.At), maxFood)}
	}
	return nil
}

func (g Game) checkEmpty(p Point) *failure {
	cell := g.At(p)
	if cell == CellEmpty {
		return nil
	}
	why := [...]string{CellWall: "is a wall", CellFood: "already holds food", CellSnake: "is under the snake"}[cell]
	if !g.Board().contains(p) {
		why = "is off the board"
	}
	return &failure{ErrOccupied, coords(p) + " " + why}
}

// PlaceWall returns the game with a wall at p. The error wraps [ErrOccupied] if
// the cell is not empty.
func (g Game) PlaceWall(p Point) (Game, error) {
	if err := g.checkEmpty(p); err != nil {
		return g, err
	}
	return g.edit(func(d *draft) { d.setWall(p, true) }), nil
}

// PlaceSnake returns the game with the snake on the given cells, head first.
// Food under it goes. It undoes a death, but not a win.
//
// The cells are checked as by [WithBody], except that they may fill the board.
// [Straight] heads away from the second cell, and keeps the heading if there is
// none. A wrong body, or a heading into the second cell, is [ErrInvalid].
func (g Game) PlaceSnake(heading Direction, body ...Point) (Game, error) {
	if g.state == nil {
		return g, invalidf("PlaceSnake: the zero Game has no board")
	}
	board := g.Board()
	snake, err := joinCells(board, body, g.Heading())
	if err == nil {
		snake.heading = cmp.Or(heading, snake.heading)
		err = snake.check(board, board.OpenCells())
	}
	if err != nil {
		return g, invalidf("PlaceSnake: %v", err)
	}
	return g.edit(func(d *draft) {
		for _, p := range body[:len(snake.backs)+1] {
			if f, ok := d.food.at(p); ok {
				d.food.remove(f)
			}
		}
		d.lay(snake)
		d.died = Died{}
	}), nil
}

// Clear returns the game without the food or wall at p, if there is one.
func (g Game) Clear(p Point) Game {
	switch cell := g.At(p); {
	case cell == CellFood:
		f, _ := g.state.food.at(p)
		return g.edit(func(d *draft) { d.removeFood(f) })
	case cell == CellWall && g.Board().contains(p):
		return g.edit(func(d *draft) { d.setWall(p, false) })
	}
	return g
}

// Grow returns the game with more segments coiled. A negative number shrinks
// the snake, coiled segments first. The length stays between 1 and
// [Board.OpenCells].
func (g Game) Grow(segments int) Game {
	return g.edit(func(d *draft) {
		d.trail = d.grid.Resize(d.trail, clampedSum(g.Len(), segments, 1, d.board.OpenCells()))
	})
}

// AddScore returns the game with points added to the score, or taken off if
// negative. The score stays between 0 and [math.MaxInt32].
func (g Game) AddScore(points int) Game { return g.edit(func(d *draft) { d.addScore(points) }) }

// Kill returns the game with the snake dead, even if the game was won. An empty
// cause becomes "killed". If a rule kills, [Died].At is the head.
func (g Game) Kill(cause Cause) Game {
	return g.edit(func(d *draft) { d.won, d.died = false, Died{g.Head(), cmp.Or(cause, "killed")} })
}

// Win returns the game won, even if the snake was dead.
func (g Game) Win() Game { return g.edit(func(d *draft) { d.won, d.died = true, Died{} }) }

// Var returns the variable with the given name, or 0 if it is not set.
func (g Game) Var(name string) int {
	value, _ := g.view().vars.Get(name)
	return value
}

// SetVar returns the game with a variable set. Variables are a rule's memory:
// they are rewound and saved with the game. All rules share them, so start each
// name with that of its rule. Setting one to 0 unsets it.
func (g Game) SetVar(name string, value int) Game {
	if g.Var(name) == value {
		return g
	}
	return g.edit(func(d *draft) {
		if value == 0 {
			d.vars = d.vars.Delete(name)
		} else {
			d.vars = d.vars.Put(name, value)
		}
	})
}

// RandomInt returns a random number in [0, n), or 0 if n is less than 1. Go on
// with the game that it returns: g itself would draw the same number again.
func (g Game) RandomInt(n int) (Game, int) {
	drawn := 0
	if n >= 1 {
		g = g.edit(func(d *draft) { drawn = d.random.intN(n) })
	}
	return g, drawn
}

// RandomCell returns a random empty cell, each equally likely, and false if
// there is none. As with [Game.RandomInt], go on with the game that it returns.
func (g Game) RandomCell() (Game, Point, bool) {
	var cell Point
	var ok bool
	g = g.edit(func(d *draft) { cell, ok = d.randomCell() })
	return g, cell, ok
}

// Reseed returns the game with its random numbers restarted from seed. A search
// that steps a reseeded copy cannot see where the real apples will fall.
// Food that is on the board stays; for a fresh game, use [New] and [WithSeed].
func (g Game) Reseed(seed uint64) Game {
	return g.edit(func(d *draft) { d.random = newSource(seed) })
}
