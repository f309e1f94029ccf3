package items

import (
	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/label"
	"example.com/snake/internal/engine/mix"
	"example.com/snake/internal/engine/ordered"
)

// Marks are the labels on a board's cells. They are immutable, and nil stands
// for none. Points given to them must be on the board.
type Marks struct {
	kinds ordered.Map[int, label.Label] // by the key of the cell
	sum   mix.Sum
	cells grid.Set
}

// NewMarks returns the marks with the given kinds, by the key of the cell. The kind "" is no mark.
func NewMarks(b *grid.Board, kinds map[int]string) *Marks {
	m := &Marks{cells: grid.NewSet(b)}
	cells, labels := m.cells.Edit(), make(map[int]label.Label, len(kinds))
	var cache label.Cache
	for key, text := range kinds {
		if kind := cache.Of(text); text != "" {
			labels[key] = kind
			cells.Put(grid.PointOf(key), true)
			m.sum = m.sum.Put(cellHash(key, kind), true)
		}
	}
	m.kinds = ordered.From(labels)
	return m.orNil()
}

func (m *Marks) orNil() *Marks {
	if m.kinds.Empty() {
		return nil
	}
	return m
}

// At returns the kind of the mark at p, or "".
func (m *Marks) At(p grid.Point) string {
	if m == nil || !m.cells.Has(p) {
		return ""
	}
	kind, _ := m.kinds.Get(p.Key())
	return kind.String()
}

// With returns the marks with the given kind at p, or with none there for "".
func (m *Marks) With(b *grid.Board, p grid.Point, text string) *Marks {
	if m == nil {
		m = &Marks{cells: grid.NewSet(b)}
	}
	next := *m
	if old, ok := next.kinds.Get(p.Key()); ok {
		next.sum = next.sum.Put(cellHash(p.Key(), old), false)
	}
	kind, marked := label.Of(text), text != ""
	if marked {
		next.sum = next.sum.Put(cellHash(p.Key(), kind), true)
	}
	cells := next.cells.Edit()
	cells.Put(p, marked)
	next.kinds = next.kinds.Set(p.Key(), kind, marked)
	return next.orNil()
}

// All yields the marked cells and their kinds, row by row.
func (m *Marks) All(yield func(grid.Point, string) bool) {
	if m != nil {
		m.kinds.All(func(key int, kind label.Label) bool { return yield(grid.PointOf(key), kind.String()) })
	}
}

// Cells returns the marked cells, to be read. m must not be nil.
func (m *Marks) Cells() *grid.Set { return &m.cells }

// Hash sums up the marks.
func (m *Marks) Hash() mix.Sum {
	if m == nil {
		return 0
	}
	return m.sum
}

// Equal reports whether two boards have the same marks.
func (m *Marks) Equal(o *Marks) bool {
	return m == o || m != nil && o != nil && m.sum == o.sum && m.kinds.Equal(o.kinds)
}
