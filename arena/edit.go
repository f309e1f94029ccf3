package arena

import (
	"cmp"
	"errors"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/file/fault"
)

// PlaceFood returns the game with f on the board. Only apples feed a snake, shield
// it from hazards and count toward the minimum of [WithFood]. Other kinds are
// eaten too, and do what a [Rule] makes of their [Ate].
//
// The error wraps [snake.ErrOccupied] if the cell is not empty, and
// [snake.ErrInvalid] if f.ExpiresAt is negative.
func (g Game) PlaceFood(f snake.Food) (Game, error) {
	if err := g.checkEmpty(f.At); err != nil {
		return g, err
	}
	g.cells.unshare()
	err := g.addFood(f, nil)
	return g, invalid(err)
}

// PlaceWall returns the game with a wall at p, in place of any hazards. The error
// wraps [snake.ErrOccupied] if the cell is not empty, and [snake.ErrInvalid] if it is
// the last that is open. Changing a wall takes time in proportion to the board's area.
func (g Game) PlaceWall(p snake.Point) (Game, error) {
	if err := g.checkEmpty(p); err != nil {
		return g, err
	}
	if g.Board().OpenCells() == 1 {
		return g, invalid(errors.New("every cell is a wall"))
	}
	g = g.SetHazard(p, 0)
	st := g.copyState()
	st.graph = st.withWalls(true, p)
	return g, nil
}

func (g Game) checkEmpty(p snake.Point) error {
	cell := g.At(p)
	if cell == snake.CellEmpty {
		return nil
	}
	why := [...]string{
		snake.CellWall: "is a wall", snake.CellFood: "already holds food", snake.CellSnake: "is under a snake",
	}[cell]
	if !g.view().contains(p) {
		why = "is off the board"
	}
	return named(fault.New(snake.ErrOccupied, "%s %s", coords(p), why))
}

// Clear returns the game without the food or wall at p, if there is one. It leaves
// the end of a portal, a mark and hazards.
func (g Game) Clear(p snake.Point) Game {
	if _, ok := g.FoodAt(p); ok {
		g.cells.unshare()
		g.removeFood(g.state.cell(p))
	} else if st := g.view(); st.plan.IsPlainWall(grid.Point(p)) {
		g.copyState().graph = st.withWalls(false, p)
	}
	return g
}

// SetMark returns the game with a [snake.Mark] of the given kind at p, in place of
// any other. The kind "" removes the mark. Off the board it does nothing.
func (g Game) SetMark(p snake.Point, kind string) Game {
	if g.view().contains(p) && g.MarkAt(p) != kind {
		st := g.copyState()
		st.marks = st.marks.With(&st.plan, grid.Point(p), kind)
	}
	return g
}

// SetHazard returns the game with so many hazards stacked at p, or none if count is
// 0 or less. On a wall or off the board it does nothing. A stack stops at 65,535,
// and all of them together at 2^24.
func (g Game) SetHazard(p snake.Point, count int) Game {
	c, open := g.view().openCell(p)
	if open && g.Hazard(p) != count {
		st := g.copyState()
		st.hazards.unshare()
		st.hazards.set(c, count)
	}
	return g
}

// SetVar returns the game with a variable set. Variables are a rule's memory: they
// are rewound and saved with the game. All rules share them, so start each name
// with that of its rule. Setting one to 0 unsets it.
func (g Game) SetVar(name string, value int) Game {
	if g.state != nil && g.Var(name) != value {
		st := g.copyState()
		st.vars = st.vars.With(name, value)
	}
	return g
}

// PlaceSnake returns the game with snake i on the given cells, head first, as in a
// [Placement]. Food under it goes. It heads away from its neck, and keeps its
// heading if it is on one cell.
//
// A living snake keeps its health, and a dead one lives again in full health. That
// can make a game go on that was over, but it does not undo [Game.Win].
//
// The error wraps [snake.ErrOccupied] if another snake is in the way, and
// [snake.ErrInvalid] for a wrong index or body.
func (g Game) PlaceSnake(i int, body ...snake.Point) (Game, error) {
	if !g.hasSnake(i) {
		return g, named(fault.New(snake.ErrInvalid, "the game has no snake %d", i))
	}
	placed, old := g, g.Snake(i)
	placed.cells.unshare()
	placed.bodies.unshare()
	if old.Alive() {
		old.body.erase(placed.cells.blocks(), g.cells.blocks(), g.state.graph)
	}
	for _, p := range body {
		if placed.At(p) == snake.CellSnake {
			return g, named(fault.New(snake.ErrOccupied, "%s is under another snake", coords(p)))
		}
	}
	if err := placed.addLiving(i, Placement{Body: body, Health: old.Health()}); err != nil {
		return g, named(fault.New(snake.ErrInvalid, "snake %d: %v", i, err))
	}
	s := placed.bodies.at(i)
	s.face(toCompass(old.Heading()))
	for _, p := range body[:int(s.links)+1] {
		placed.removeFood(g.state.cell(p))
	}
	if len(g.state.rules) == 0 {
		placed.forgetRevived()
	}
	return placed, nil
}

// Grow returns the game with more segments stacked under the tail of snake i. A
// negative number shrinks the snake, stacked segments first. It keeps its head, and
// does not grow past [snake.Board.OpenCells]. A dead snake stays as it is.
func (g Game) Grow(i, segments int) Game {
	if !g.alive.has(i) {
		return g
	}
	g.bodies.unshare()
	s := g.bodies.at(i)
	room := max(g.state.board.OpenCells()-s.length(), 0)
	coil := int(s.coil) + min(max(segments, 1-s.length()), room)
	s.coil = uint16(max(coil, 0))
	if coil < 0 {
		g.cells.unshare()
		for range -coil {
			s.pullTail(g.cells.blocks(), g.state.graph)
		}
		s.links -= uint16(-coil)
		s.face(s.heading)
	}
	return g
}

// SetHealth returns the game with the health of snake i set, to [MaxHealth] at
// most. With 0 or less it dies of [Starved]. A dead snake stays as it is.
func (g Game) SetHealth(i, health int) Game {
	if !g.alive.has(i) {
		return g
	}
	if health <= 0 {
		return g.Kill(i, Starved)
	}
	g.bodies.unshare()
	g.bodies.at(i).health = uint8(min(health, MaxHealth))
	return g
}

// Kill returns the game with snake i dead, even if it had won. An empty cause
// becomes "killed", and a snake that was dead gets the new cause. If a rule kills,
// [Died].At is the head.
func (g Game) Kill(i int, cause snake.Cause) Game {
	if !g.hasSnake(i) {
		return g
	}
	cause = cmp.Or(cause, killed)
	if g.declared() == i {
		g.won = 0
	}
	died := Died{Snake: i, At: g.Snake(i).Head(), Cause: cause, By: nobody}
	if cause == snake.HitSelf {
		died.By = i
	}
	if !g.alive.has(i) {
		old := g.corpse(i)
		blamed := *old
		blamed.Died, blamed.earlier = died, g.dead.without(old)
		g.dead = &blamed
		return g
	}
	c := &corpse{Died: died, cells: g.cells, body: *g.bodies.at(i), facing: g.bodies.at(i).heading}
	g.cells.unshare()
	g.bodies.unshare()
	g.bury(c)
	return g
}

// Win returns the game over, and won by snake i, even if it is dead or the game is
// solo. The other snakes stay as they are.
func (g Game) Win(i int) Game {
	if g.hasSnake(i) {
		g.won = uint8(i + 1)
	}
	return g
}

func (g *Game) hasSnake(i int) bool { return 0 <= i && i < int(g.snakes) }
