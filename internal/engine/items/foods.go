// Package items stores what a game holds besides its board and snake: food,
// marks and variables.
package items

import (
	"maps"
	"math"
	"slices"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/label"
	"example.com/snake/internal/engine/mix"
	"example.com/snake/internal/engine/ordered"
)

// Food is what [Foods] holds for a cell. The zero Food is a plain apple.
type Food struct {
	Kind      string
	ExpiresAt int
}

// Foods is the food on a board. The zero Foods is empty, and a plain copy is a
// snapshot. Points given to it must be on the board.
//
// Most games have a few plain apples and nothing else. Foods holds those itself,
// so that eating one needs no allocation. The rest is in maps.
type Foods struct {
	rest   *foodMaps // nil until it is needed
	plain  [3]int32  // the keys of the cells of nPlain plain apples, sorted
	nPlain int32
}

// foodMaps are immutable. They know a cell by its key.
type foodMaps struct {
	byCell        ordered.Map[int, storedFood]
	byExpiry      ordered.Map[int, ordered.Map[int, storedFood]] // and then by cell
	lasting       mix.Sum                                        // of the food that never expires
	count, apples int
}

// noMaps is what a Foods without maps reads from. It is never written to.
var noMaps foodMaps

func (fs *Foods) others() *foodMaps {
	if fs.rest == nil {
		return &noMaps
	}
	return fs.rest
}

type storedFood struct {
	kind      label.Label
	expiresAt int
}

func (f storedFood) food() Food { return Food{f.kind.String(), f.expiresAt} }

// Len returns the number of foods of all kinds.
func (fs *Foods) Len() int { return int(fs.nPlain) + fs.others().count }

// Apples returns the number of apples.
func (fs *Foods) Apples() int { return int(fs.nPlain) + fs.others().apples }

// Has reports whether a cell has food.
func (fs *Foods) Has(cell grid.Point) bool {
	_, ok := fs.At(cell)
	return ok
}

// At returns the food on a cell, if there is any.
func (fs *Foods) At(cell grid.Point) (Food, bool) {
	if isPlain := slices.Contains(fs.plain[:fs.nPlain], int32(cell.Key())); isPlain || fs.rest == nil {
		return Food{}, isPlain
	}
	f, ok := fs.rest.byCell.Get(cell.Key())
	return f.food(), ok
}

// Add puts f on a cell that has no food. A caller that adds many passes the same
// kinds each time; others pass nil.
func (fs *Foods) Add(cell grid.Point, f Food, kinds *label.Cache) {
	if f.Kind != "" || f.ExpiresAt != 0 || int(fs.nPlain) == len(fs.plain) {
		fs.changeRest(cell.Key(), storedFood{kinds.Of(f.Kind), f.ExpiresAt}, true)
		return
	}
	i, key := fs.nPlain, int32(cell.Key())
	for ; i > 0 && fs.plain[i-1] > key; i-- {
		fs.plain[i] = fs.plain[i-1]
	}
	fs.plain[i] = key
	fs.nPlain++
}

// Remove takes the food off a cell that has some, and returns it.
func (fs *Foods) Remove(cell grid.Point) Food {
	i := slices.Index(fs.plain[:fs.nPlain], int32(cell.Key()))
	if i < 0 {
		f, _ := fs.rest.byCell.Get(cell.Key())
		fs.changeRest(cell.Key(), f, false)
		return f.food()
	}
	copy(fs.plain[i:], fs.plain[i+1:])
	fs.nPlain--
	return Food{}
}

// changeRest replaces the maps by ones with f in them, or out of them.
func (fs *Foods) changeRest(key int, f storedFood, in bool) {
	m, change := *fs.others(), -1
	if in {
		change = 1
	}
	m.count += change
	if f.kind.String() == "" {
		m.apples += change
	}
	m.byCell = m.byCell.Set(key, f, in)
	if f.expiresAt == 0 {
		m.lasting = m.lasting.Put(cellHash(key, f.kind), in)
	} else {
		due, _ := m.byExpiry.Get(f.expiresAt)
		due = due.Set(key, f, in)
		m.byExpiry = m.byExpiry.Set(f.expiresAt, due, !due.Empty())
	}
	fs.rest = &m
}

// All yields the food row by row.
func (fs *Foods) All(yield func(grid.Point, Food) bool) {
	plain := fs.plain[:fs.nPlain]
	yieldPlainBefore := func(key int) bool {
		for ; len(plain) > 0 && int(plain[0]) < key; plain = plain[1:] {
			if !yield(grid.PointOf(int(plain[0])), Food{}) {
				return false
			}
		}
		return true
	}
	for key, f := range fs.others().byCell.All {
		if !yieldPlainBefore(key) || !yield(grid.PointOf(key), f.food()) {
			return
		}
	}
	yieldPlainBefore(math.MaxInt)
}

// NextExpiry returns the first step at which any food expires.
func (fs *Foods) NextExpiry() int64 {
	if fs.rest == nil || fs.rest.byExpiry.Empty() {
		return math.MaxInt64
	}
	return int64(fs.rest.byExpiry.First())
}

// Expired returns the cells, row by row, whose food has had its time by the
// given step.
func (fs *Foods) Expired(step int64) (cells []grid.Point) {
	if fs.NextExpiry() > step {
		return nil
	}
	for expiresAt, due := range fs.rest.byExpiry.All {
		if int64(expiresAt) > step {
			break
		}
		for key := range due.All {
			cells = append(cells, grid.PointOf(key))
		}
	}
	slices.SortFunc(cells, func(a, b grid.Point) int { return a.Key() - b.Key() })
	return cells
}

// Hash sums up the food, with the steps that it has left at the given step.
func (fs *Foods) Hash(step int64) mix.Sum {
	sum := fs.others().lasting
	for _, key := range fs.plain[:fs.nPlain] {
		sum = sum.Put(cellHash(int(key), label.Label{}), true)
	}
	for expiresAt, due := range fs.others().byExpiry.All {
		left := max(int64(expiresAt)-step, 0)
		for key, f := range due.All {
			sum = sum.Put(cellHash(key, f.kind).Word(uint64(left)), true)
		}
	}
	return sum
}

func cellHash(key int, kind label.Label) mix.Hash {
	return mix.Hash(0).Int(key).Word(uint64(kind.Hash()))
}

// Equal reports whether two boards have the same food, wherever they keep it.
func (fs *Foods) Equal(o *Foods) bool {
	return *fs == *o || fs.Len() == o.Len() && maps.Equal(maps.Collect(fs.All), maps.Collect(o.All))
}
