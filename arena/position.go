package arena

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/engine/label"
)

// A Position is all that lies on a board, as plain data. [WithPosition] makes a
// game of one, and [Game.Position] does the reverse.
type Position struct {
	_       struct{}
	Snakes  []Placement
	Food    []snake.Point // the apples that never expire; may lie under a snake
	Hazards []snake.Point // a cell that is listed k times hurts k times; see [Game.SetHazard] for limits
	Steps   int           // the turns played so far

	// The rest is for games with a [Rule], and zero in Battlesnake's.

	OtherFood []snake.Food // of other kinds, or due to expire
	Marks     []snake.Mark
	Vars      map[string]int
	Drawn     uint64 // how often [Game.RandomInt] and [Game.RandomCell] have drawn
	Won       bool   // whether [Game.Win] ended the game
	Winner    int    // read only if Won
}

// A Placement is one snake of a [Position].
type Placement struct {
	_ struct{}

	// Body has the segments, head first, each joined to the next by
	// [snake.Board.Next]. The tail may repeat, for segments that are stacked
	// there. Living snakes may not overlap. A dead snake's Body may be empty,
	// and may lie under walls.
	Body []snake.Point

	// Health is from 1 to [MaxHealth], and 0 stands for MaxHealth. It is
	// ignored if the snake is dead.
	Health int

	// Cause is "" for a living snake. KilledBy and Heading are for dead ones.
	Cause snake.Cause

	// KilledBy is read only for [HitSnake] and [HeadOn]. It is -1 if unknown.
	KilledBy int

	// Heading is the way of the fatal move. Straight is away from the neck.
	Heading snake.Direction

	// Facing turns a living snake that is on one cell, as a start or an edit can.
	// With Straight it heads up for as long as it is on one cell.
	Facing snake.Direction
}

// Position returns a copy of what lies on the board, for the caller to keep or
// to edit. Food, hazards and marks come row by row.
func (g Game) Position() Position {
	p := Position{Steps: g.Steps(), Marks: slices.Collect(g.Marks()), Drawn: g.view().drawn}
	for i := range g.Snakes() {
		s := g.Snake(i)
		by, _ := s.KilledBy()
		p.Snakes = append(p.Snakes, Placement{
			Body: slices.Collect(s.Body()), Health: s.Health(), Facing: s.facing(),
			Cause: s.Cause(), KilledBy: by, Heading: s.Heading(),
		})
	}
	for f := range g.Food() {
		if f == (snake.Food{At: f.At}) {
			p.Food = append(p.Food, f.At)
		} else {
			p.OtherFood = append(p.OtherFood, f)
		}
	}
	p.Hazards = slices.Grow(p.Hazards, g.view().hazards.total)
	for at, count := range g.Hazards() {
		for range count {
			p.Hazards = append(p.Hazards, at)
		}
	}
	if !g.view().vars.Empty() {
		p.Vars = maps.Collect(g.Vars())
	}
	if g.won != 0 {
		p.Won, p.Winner = true, g.declared()
	}
	return p
}

// facing returns [Placement].Facing.
func (s Snake) facing() snake.Direction {
	if s.Alive() && s.body.turned {
		return s.Heading()
	}
	return snake.Straight
}

// place checks p, and lays it and more hazards out on an empty game, whose state is its own.
func (g *Game) place(p Position, stacks []hazardStack) error {
	switch snakes := g.Snakes(); {
	case len(p.Snakes) != snakes:
		return fmt.Errorf("the game has %d snakes, but the position has %d", snakes, len(p.Snakes))
	case p.Steps < 0 || int64(p.Steps) > math.MaxInt32:
		return fmt.Errorf("the position is at step %d, which is not from 0 to %d", p.Steps, math.MaxInt32)
	case p.Won && !g.hasSnake(p.Winner):
		return fmt.Errorf("the winner is %d, which is none of the %d snakes", p.Winner, snakes)
	case p.Won:
		*g = g.Win(p.Winner)
	}
	g.state.vars, g.state.drawn, g.steps = items.NewVars(p.Vars), p.Drawn, int32(p.Steps)
	for i, s := range p.Snakes {
		add := g.addLiving
		if s.Cause != "" {
			add = g.addDead
		}
		if err := add(i, s); err != nil {
			return fmt.Errorf("snake %d: %w", i, err)
		}
	}
	return cmp.Or(g.layFood(p), g.state.addHazards(p.Hazards), g.state.addStacks(stacks), g.state.addMarks(p.Marks))
}

func (g *Game) layFood(p Position) error {
	for _, at := range p.Food {
		c, err := g.state.locate(at)
		if err != nil {
			return fmt.Errorf("food: %w", err)
		}
		g.cells.blocks().addFood(c)
	}
	var kinds label.Cache
	for _, f := range p.OtherFood {
		if err := g.addFood(f, &kinds); err != nil {
			return fmt.Errorf("food: %w", err)
		}
	}
	return nil
}

func (g *Game) addLiving(i int, p Placement) error {
	if p.Health < 0 || p.Health > MaxHealth {
		return fmt.Errorf("its health is %d, which is not from 1 to %d", p.Health, MaxHealth)
	}
	s, err := g.cells.blocks().lay(p.Body, g.state.graph)
	s.health = uint8(cmp.Or(p.Health, MaxHealth))
	if isCompass(p.Facing) && s.links == 0 {
		s.heading, s.turned = toCompass(p.Facing), true
	}
	*g.bodies.at(i) = s
	g.alive.add(i)
	return err
}

func (g *Game) addDead(i int, p Placement) (err error) {
	c := &corpse{Died: Died{Snake: i, Cause: p.Cause, By: nobody}, earlier: g.dead}
	switch p.Cause {
	case snake.HitSelf:
		c.By = i
	case HitSnake, HeadOn:
		c.By = p.KilledBy
		if c.By < nobody || c.By >= int(g.snakes) || c.By == i {
			return fmt.Errorf("its killer is %d, which is neither another snake nor -1", c.By)
		}
	}
	if len(p.Body) > 0 {
		// A corpse has cells of its own, since the dead may overlap anything. That
		// includes walls, which a rule may have built after the death.
		isFloor := func(at snake.Point) bool { return !g.state.plan.IsPlainWall(grid.Point(at)) }
		c.graph = g.state.withWalls(false, slices.DeleteFunc(slices.Clone(p.Body), isFloor)...)
		c.At, c.cells = p.Body[0], newCells(c.graph)
		c.body, err = c.cells.blocks().lay(p.Body, c.graph)
	}
	c.facing = c.body.heading
	if isCompass(p.Heading) {
		c.facing = toCompass(p.Heading)
	}
	g.dead = c
	return err
}
