package arena

import (
	"fmt"
	"math"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/engine/mix"
)

const (
	maxStack   = math.MaxUint16
	maxHazards = 1 << 24 // on a board, since a Position lists each one
)

// hazards are the cells that hurt. Games share them, so unshare comes before set.
// They are kept in pages, and a change copies only the pages that it touches.
type hazards struct {
	pages  []*hazardPage // one for each block of cells
	shared []*hazardPage // what other games still use
	total  int
	sum    mix.Sum
}

type hazardPage struct {
	used   uint64 // a bit for each cell that has any
	stacks [blockCells]uint16
}

func (p *hazardPage) equal(o *hazardPage) bool { return *p == *o }

// newHazards returns those of an empty board, whose pages are all one blank page.
func newHazards(gr *graph) hazards {
	return hazards{pages: slices.Repeat([]*hazardPage{{}}, gr.blocks())}
}

func (h *hazards) at(c cell) int { return int(h.pages[c/blockCells].stacks[c%blockCells]) }

// all yields the cells that have hazards, row by row, and how many each has.
func (h *hazards) all(yield func(cell, int) bool) {
	for n, page := range h.pages {
		for used := page.used; used != 0; used &= used - 1 {
			if c := firstCell(n, used); !yield(c, int(page.stacks[c%blockCells])) {
				return
			}
		}
	}
}

func (h *hazards) unshare() { h.shared, h.pages = h.pages, slices.Clone(h.pages) }

// set stacks count hazards on c, or as many as the limits allow.
func (h *hazards) set(c cell, count int) {
	page, old := h.pages[c/blockCells], h.at(c)
	if page == h.shared[c/blockCells] {
		own := *page
		page, h.pages[c/blockCells] = &own, &own
	}
	count = min(max(count, 0), maxStack, maxHazards-h.total+old)
	page.stacks[c%blockCells] = uint16(count)
	page.used = page.used&^c.bit() | c.bit()*uint64(min(count, 1))

	// Each hazard adds the hash of its cell to the sum, so one product updates it.
	h.sum += mix.Sum(mix.Hash(0).Int(int(c)).Word(0)) * mix.Sum(count-old)
	h.total += count - old
}

// addHazards adds one for each time that a cell is listed.
func (st *state) addHazards(list []snake.Point) error {
	st.hazards.unshare()
	for _, at := range list {
		c, err := st.locate(at)
		if err != nil {
			return fmt.Errorf("hazards: %w", err)
		}
		st.hazards.set(c, st.hazards.at(c)+1)
	}
	return nil
}

// addStacks is for files and diagrams, so it refuses what is past a limit.
func (st *state) addStacks(stacks []hazardStack) error {
	st.hazards.unshare()
	for _, stack := range stacks {
		c, err := st.locate(snake.Point(stack.At))
		switch {
		case err != nil:
			return fmt.Errorf("hazards: %w", err)
		case stack.Count < 1 || stack.Count > maxStack-st.hazards.at(c):
			return fmt.Errorf("hazards: the number stacked at %s must be 1 to %d", coords(st.point(c)), maxStack)
		case stack.Count > maxHazards-st.hazards.total:
			return fmt.Errorf("the board has more than %d hazards", maxHazards)
		}
		st.hazards.set(c, st.hazards.at(c)+stack.Count)
	}
	return nil
}

// afterHazards returns the health that is left on a stack of hazards.
func (st *state) afterHazards(health uint8, count int) uint8 {
	damage := min(max(st.HazardDamage, -MaxHealth), MaxHealth)
	return uint8(min(max(int(health)-count*damage, 0), MaxHealth))
}

// isDeadly reports whether the hazards on c kill a snake in full health.
func (st *state) isDeadly(c cell) bool {
	return st.afterHazards(MaxHealth-st.hungerCost(), st.hazards.at(c)) == 0
}

// shrink puts hazards on the safe cells that lie farthest toward one side. It reads
// the hazards themselves, so a position laid out by hand shrinks on from where it is.
func (t *turn) shrink() {
	st := t.state
	draws := st.draws(forShrinking, t.steps)
	side := compass(draws.IntN(4)).direction()
	toward, farthest, edge := side.Delta(), math.MinInt, make([]cell, 0, MaxSide)
	for c, p := range st.places {
		switch reach := int(p.x)*toward.X + int(p.y)*toward.Y; {
		case reach < farthest || !p.open || st.hazards.at(cell(c)) > 0:
		case reach > farthest:
			farthest, edge = reach, append(edge[:0], cell(c))
		default:
			edge = append(edge, cell(c))
		}
	}
	if len(edge) == 0 {
		return
	}
	t.copyState().hazards.unshare()
	for _, c := range edge {
		t.state.hazards.set(c, 1)
	}
	t.report(Shrank{side})
}
