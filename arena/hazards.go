package arena

import (
	"fmt"
	"math"

	"example.com/snake"
	"example.com/snake/internal/engine/mix"
)

const maxHazardDepth = math.MaxUint8

// hazards are the cells that hurt. They are shared, and never written to.
type hazards struct {
	depths []uint8 // by cell, how many are stacked there; nil if there is none at all
	cells  int     // how many have a hazard
	hash   mix.Hash
}

func newHazards(depths []uint8) hazards {
	h := hazards{depths: depths}
	for c, depth := range depths {
		if depth > 0 {
			h.cells++
			h.hash = h.hash.Word(uint64(c)<<8 | uint64(depth))
		}
	}
	return h
}

func (h *hazards) at(c cell) int {
	if int(c) < len(h.depths) {
		return int(h.depths[c])
	}
	return 0
}

// A hazardStack collects the depths of hazards that are laid out by hand.
type hazardStack struct {
	terrain *terrain
	depths  []uint8
}

func (s *hazardStack) add(at snake.Point, count int) error {
	c, err := s.terrain.locate(at)
	if err != nil {
		return err
	}
	if s.depths == nil {
		s.depths = make([]uint8, len(s.terrain.places))
	}
	if count < 1 || count > maxHazardDepth-int(s.depths[c]) {
		return fmt.Errorf("the number stacked at %s must be 1 to %d", coords(at), maxHazardDepth)
	}
	s.depths[c] += uint8(count)
	return nil
}

// afterHazards returns the health that is left on a stack of hazards.
func (w *world) afterHazards(health uint8, depth int) uint8 {
	damage := min(max(w.HazardDamage, -MaxHealth), MaxHealth)
	return uint8(min(max(int(health)-depth*damage, 0), MaxHealth))
}

// shrink covers one side of the safe rectangle with hazards. That rectangle is
// read from the hazards themselves, so a position laid out by hand shrinks on
// from where it is.
func (t *turn) shrink() {
	least, most, ok := t.world.safeRectangle()
	if !ok {
		return
	}
	draws := t.world.draws(forShrinking, t.steps)
	side := way(draws.IntN(4)).direction()
	switch side {
	case snake.Up:
		most.Y = least.Y
	case snake.Right:
		least.X = most.X
	case snake.Down:
		least.Y = most.Y
	case snake.Left:
		most.X = least.X
	}
	w := *t.world
	depths := make([]uint8, len(w.places))
	copy(depths, w.hazards.depths)
	for y := least.Y; y <= most.Y; y++ {
		for x := least.X; x <= most.X; x++ {
			if c, open := w.openCell(snake.Point{X: x, Y: y}); open {
				depths[c] = max(depths[c], 1)
			}
		}
	}
	w.hazards = newHazards(depths)
	t.world = &w
	t.report(Shrank{side})
}

// safeRectangle returns the corners of the smallest rectangle round the open
// cells that have no hazard, or false if there are none.
func (w *world) safeRectangle() (least, most snake.Point, ok bool) {
	if w.hazards.cells == w.board.OpenCells() {
		return least, most, false
	}
	least = snake.Point{X: w.width, Y: w.height}
	for i, word := range w.open {
		for c := range cellsIn(i, word) {
			if p := w.point(c); w.hazards.at(c) == 0 {
				least = snake.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}
				most = snake.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
			}
		}
	}
	return least, most, true
}
