package arena

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/snake"
)

// A Position is all that lies on a board, as plain data. [WithPosition] makes a
// game of one, and [Game.Position] does the reverse.
type Position struct {
	_       struct{}
	Snakes  []Placement
	Food    []snake.Point // may lie under a snake
	Hazards []snake.Point // a cell that is listed k times hurts k times, up to 255
	Steps   int           // the turns played so far
}

// A Placement is one snake of a [Position].
type Placement struct {
	_ struct{}

	// Body has the segments, head first, each joined to the next by
	// [snake.Board.Next]. The tail may repeat, for segments that are stacked
	// there. Living snakes may not overlap. A dead snake's Body may be empty.
	Body []snake.Point

	// Health is from 1 to [MaxHealth], and 0 stands for MaxHealth. It is
	// ignored if the snake is dead.
	Health int

	// Cause is "" for a living snake. The fields after it are for dead ones.
	Cause snake.Cause

	// KilledBy is read only for [HitSnake] and [HeadOn]. It is -1 if unknown.
	KilledBy int

	// Heading is the way of the fatal move. Straight is away from the neck.
	Heading snake.Direction
}

// Position returns a copy of what lies on the board, for the caller to keep or
// to edit. Food and hazards come row by row.
func (g Game) Position() Position {
	p := Position{Steps: g.Steps()}
	for i := range g.Snakes() {
		s := g.Snake(i)
		by, _ := s.KilledBy()
		p.Snakes = append(p.Snakes, Placement{
			Body: slices.Collect(s.Body()), Health: s.Health(), Cause: s.Cause(), KilledBy: by, Heading: s.Heading(),
		})
	}
	for f := range g.Food() {
		p.Food = append(p.Food, f.At)
	}
	for at, depth := range g.Hazards() {
		for range depth {
			p.Hazards = append(p.Hazards, at)
		}
	}
	return p
}

// layOut checks p, and returns it as a game in the new world w.
func (p Position) layOut(w *world, snakes int) (_ Game, err error) {
	switch {
	case len(p.Snakes) != snakes:
		return Game{}, fmt.Errorf("the game has %d snakes, but the position has %d", snakes, len(p.Snakes))
	case p.Steps < 0 || int64(p.Steps) > math.MaxInt32:
		return Game{}, fmt.Errorf("the position is at step %d, which is not from 0 to %d", p.Steps, math.MaxInt32)
	}
	g := emptyGame(w, snakes)
	g.steps = int32(p.Steps)
	for i, s := range p.Snakes {
		if s.Cause == "" {
			err = g.addLiving(i, s)
		} else {
			err = g.addDead(i, s)
		}
		if err != nil {
			return Game{}, fmt.Errorf("snake %d: %w", i, err)
		}
	}
	for _, at := range p.Food {
		c, err := w.locate(at)
		if err != nil {
			return Game{}, fmt.Errorf("food: %w", err)
		}
		g.cells.blocks().addFood(c)
	}
	stack := hazardStack{terrain: w.terrain}
	for _, at := range p.Hazards {
		if err := stack.add(at, 1); err != nil {
			return Game{}, fmt.Errorf("hazards: %w", err)
		}
	}
	w.hazards = newHazards(stack.depths)
	return g, nil
}

func (g *Game) addLiving(i int, p Placement) error {
	if p.Health < 0 || p.Health > MaxHealth {
		return fmt.Errorf("its health is %d, which is not from 1 to %d", p.Health, MaxHealth)
	}
	s, err := g.cells.blocks().lay(p.Body, g.world.terrain)
	s.health = uint8(cmp.Or(p.Health, MaxHealth))
	*g.bodies.at(i) = s
	g.alive.add(i)
	return err
}

func (g *Game) addDead(i int, p Placement) (err error) {
	d := &grave{earlier: g.dead, index: i, cause: p.Cause, by: nobody, empty: len(p.Body) == 0}
	switch p.Cause {
	case snake.HitSelf:
		d.by = i
	case HitSnake, HeadOn:
		if d.by = p.KilledBy; d.by < nobody || d.by >= int(g.snakes) || d.by == i {
			return fmt.Errorf("its killer is %d, which is neither another snake nor -1", d.by)
		}
	}
	if !d.empty {
		d.cells = newCells(g.world.terrain) // its own, since the dead may overlap anything
		if d.body, err = d.cells.blocks().lay(p.Body, g.world.terrain); err != nil {
			return err
		}
	}
	if d.facing = d.body.heading; isCompass(p.Heading) {
		d.facing = toWay(p.Heading)
	}
	g.dead = d
	return nil
}

// lay marks the cells of a new snake, and returns its ends.
func (bs blocks) lay(segments []snake.Point, t *terrain) (s body, err error) {
	switch n := len(segments); {
	case n == 0:
		return s, errors.New("its body has no segments")
	case n > maxLength:
		return s, fmt.Errorf("its body has %d segments, and the limit is %d", n, maxLength)
	}
	for n := len(segments); n > 1 && segments[n-1] == segments[n-2]; n-- {
		if s.coil == math.MaxUint16 {
			return s, fmt.Errorf("more than %d segments are stacked under its tail", s.coil)
		}
		s.coil++
	}
	for i, at := range segments[:len(segments)-int(s.coil)] {
		c, err := t.locate(at)
		switch {
		case err != nil:
			return s, err
		case i > 0 && c == s.tail:
			return s, fmt.Errorf("segments are stacked at %s, and only the tail may be", coords(at))
		case bs.hasBody(c):
			return s, fmt.Errorf("%s is covered twice", coords(at))
		case i == 0:
			s.head, s.tail = c, c
		case !bs.extend(&s, c, t):
			return s, fmt.Errorf("%s is not joined to %s", coords(at), coords(segments[i-1]))
		}
		bs.addBody(c)
	}
	return s, nil
}

// extend makes c the tail of s, or reports false if it is not next to the tail.
func (bs blocks) extend(s *body, c cell, t *terrain) bool {
	w := slices.Index(t.places[c].next[:], s.tail)
	if w < 0 {
		return false
	}
	if s.links == 0 {
		s.heading = way(w)
	} else {
		bs.flipBend(s.tail, way(w)^s.exit)
	}
	s.tail, s.exit = c, way(w)
	s.links++
	return true
}

// locate returns the cell at p, or says why nothing can lie there.
func (t *terrain) locate(p snake.Point) (cell, error) {
	c, open := t.openCell(p)
	switch {
	case open:
		return c, nil
	case t.contains(p):
		return 0, fmt.Errorf("%s is a wall", coords(p))
	}
	return 0, fmt.Errorf("%s is off the %dx%d board", coords(p), t.width, t.height)
}

// maxLength is a snake that fills the largest board, with the largest coil.
const maxLength = maxCells + math.MaxUint16
