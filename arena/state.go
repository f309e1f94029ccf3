package arena

import (
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/engine/items"
)

// A state is the part of a game that most turns leave alone. Many games share
// one, so only a fresh copy is ever written to.
type state struct {
	Settings
	*graph
	rules   *ruleChain // nil without rules
	hazards hazards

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

// bare returns a new state with the board, settings, rules and seed of w, and
// nothing of its position.
func (w *state) bare() *state {
	return &state{Settings: w.Settings, graph: w.graph, rules: w.rules, seed: w.seed, key: w.key}
}

func (w *state) equal(o *state) bool {
	return w == o || w.Settings == o.Settings && w.seed == o.seed && w.drawn == o.drawn &&
		w.graph.equal(o.graph) && w.hazards.equal(&o.hazards) &&
		w.otherFood.Equal(&o.otherFood) && w.marks.Equal(o.marks) && w.vars.Equal(o.vars) &&
		slices.EqualFunc(w.rules.all(), o.rules.all(), func(a, b Rule) bool { return a.Name == b.Name })
}

// hunger returns the health that a move costs.
func (w *state) hunger() uint8 {
	if w.Hunger {
		return 1
	}
	return 0
}

// hasExtras reports whether there is anything that Battlesnake does not have.
func (w *state) hasExtras() bool {
	return w.otherFood.Len() > 0 || w.marks != nil || !w.vars.Empty()
}

func (w *state) isMarked(c cell) bool { return w.marks != nil && w.marks.Cells().Has(w.gridPoint(c)) }

// addMarks lays marks over those that are there. Of two on a cell, the later stays.
func (w *state) addMarks(marks []snake.Mark) error {
	if len(marks) == 0 {
		return nil
	}
	kinds := make(map[int]string)
	for p, kind := range w.marks.All {
		kinds[p.Key()] = kind
	}
	for _, m := range marks {
		if !w.contains(m.At) {
			return fmt.Errorf("marks: %w", w.errOffBoard(m.At))
		}
		key := w.gridPoint(w.cell(m.At)).Key()
		kinds[key] = m.Kind
		if m.Kind == "" {
			delete(kinds, key)
		}
	}
	w.marks = items.NewMarks(&w.outline, kinds)
	return nil
}
