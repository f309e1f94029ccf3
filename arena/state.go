package arena

import (
	"fmt"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
)

// A state is the part of a game that most turns leave alone. Many games share
// one, so only a fresh copy is ever written to.
type state struct {
	Settings
	*graph
	hazards   hazards
	rules     []Rule
	outermost func(Game, []snake.Direction, StepFunc) (Game, []snake.Event) // the first Step among the rules
	inner     StepFunc                                                      // the next that it is given

	// otherFood describes the food that is not a lasting apple. Its cells are
	// marked as food among a game's cells, like any other.
	otherFood items.Foods
	marks     *items.Marks
	vars      items.Vars

	seed  uint64
	key   uint64 // the seed's first draw, from which all others follow
	drawn uint64 // counts the calls of RandomInt and RandomCell
}

// noState is what the zero Game reads from. It is never written to.
var noState = state{graph: &graph{}}

func (g *Game) view() *state {
	if g.state == nil {
		return &noState
	}
	return g.state
}

// copyState gives g a state of its own, and returns it to be written to.
func (g *Game) copyState() *state {
	own := *g.state
	g.state = &own
	return &own
}

func (st *state) hungerCost() uint8 {
	if st.Hunger {
		return 1
	}
	return 0
}

func (st *state) isMarked(c cell) bool {
	return st.marks != nil && st.marks.Cells().Has(st.gridPoint(c))
}

// addMarks lays marks over those that are there. Of two on a cell, the later stays.
func (st *state) addMarks(marks []snake.Mark) error {
	if len(marks) == 0 {
		return nil
	}
	kinds := make(map[int]string)
	for p, kind := range st.marks.All {
		kinds[p.Key()] = kind
	}
	for _, m := range marks {
		if err := st.plan.CheckOnBoard(grid.Point(m.At)); err != nil {
			return fmt.Errorf("marks: %w", err)
		}
		kinds[grid.Point(m.At).Key()] = m.Kind
	}
	st.marks = items.NewMarks(&st.plan, kinds)
	return nil
}
