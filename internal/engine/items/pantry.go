// Package items stores what lies on a board besides the snake: food and marks.
package items

import (
	"math"
	"slices"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/mix"
	"example.com/snake/internal/engine/ordered"
)

// Food is what a [Pantry] holds for a cell. The zero Food is a plain apple.
type Food struct {
	Kind      string
	ExpiresAt int
}

// A Pantry is the food on a board. The zero Pantry is empty, and a plain copy
// is a snapshot. Points given to it must be on the board.
//
// Most games have a few plain apples and nothing else. The Pantry holds those
// itself, so that eating one needs no allocation. All other food is in a cellar.
type Pantry struct {
	cellar *cellar  // nil if it would be empty
	near   [3]int32 // the keys of the cells of nNear plain apples, sorted
	nNear  int32
}

// A cellar is immutable. Its maps know a cell by its key.
type cellar struct {
	byCell        ordered.Map[int, Food]
	byExpiry      ordered.Map[int, ordered.Map[int, Food]] // by ExpiresAt and then by cell
	lasting       mix.Sum                                  // of the food that never expires
	count, apples int
}

// Len returns the number of foods of all kinds.
func (p *Pantry) Len() int {
	if p.cellar == nil {
		return int(p.nNear)
	}
	return int(p.nNear) + p.cellar.count
}

// Apples returns the number of apples.
func (p *Pantry) Apples() int {
	if p.cellar == nil {
		return int(p.nNear)
	}
	return int(p.nNear) + p.cellar.apples
}

// At returns the food on a cell, if there is any.
func (p *Pantry) At(cell grid.Point) (Food, bool) {
	if slices.Contains(p.near[:p.nNear], int32(cell.Key())) {
		return Food{}, true
	}
	if p.cellar == nil {
		return Food{}, false
	}
	return p.cellar.byCell.Get(cell.Key())
}

// Add puts f on a cell that has no food.
func (p *Pantry) Add(cell grid.Point, f Food) {
	if f.Kind != "" || f.ExpiresAt != 0 || int(p.nNear) == len(p.near) {
		p.changeCellar(cell.Key(), f, true)
		return
	}
	i, key := p.nNear, int32(cell.Key())
	for ; i > 0 && p.near[i-1] > key; i-- {
		p.near[i] = p.near[i-1]
	}
	p.near[i] = key
	p.nNear++
}

// Remove takes the food off a cell that has some, and returns it.
func (p *Pantry) Remove(cell grid.Point) (f Food) {
	i := slices.Index(p.near[:p.nNear], int32(cell.Key()))
	if i < 0 {
		f, _ = p.cellar.byCell.Get(cell.Key())
		p.changeCellar(cell.Key(), f, false)
		return f
	}
	for p.nNear--; i < int(p.nNear); i++ {
		p.near[i] = p.near[i+1]
	}
	return f
}

// changeCellar replaces the cellar by one with f in it, or out of it.
func (p *Pantry) changeCellar(key int, f Food, in bool) {
	if !in && p.cellar.count == 1 {
		p.cellar = nil
		return
	}
	var c cellar
	if p.cellar != nil {
		c = *p.cellar
	}
	change := -1
	if in {
		change = 1
	}
	if c.count += change; f.Kind == "" {
		c.apples += change
	}
	c.byCell = c.byCell.Set(key, f, in)
	if f.ExpiresAt == 0 {
		c.lasting = c.lasting.Put(cellHash(key, f.Kind), in)
	} else {
		due, _ := c.byExpiry.Get(f.ExpiresAt)
		due = due.Set(key, f, in)
		c.byExpiry = c.byExpiry.Set(f.ExpiresAt, due, !due.Empty())
	}
	p.cellar = &c
}

// All yields the food row by row.
func (p *Pantry) All(yield func(grid.Point, Food) bool) {
	near := p.near[:p.nNear]
	if p.cellar != nil {
		for key, f := range p.cellar.byCell.All {
			for ; len(near) > 0 && int(near[0]) < key; near = near[1:] {
				if !yield(grid.PointOf(int(near[0])), Food{}) {
					return
				}
			}
			if !yield(grid.PointOf(key), f) {
				return
			}
		}
	}
	for _, key := range near {
		if !yield(grid.PointOf(int(key)), Food{}) {
			return
		}
	}
}

// NextExpiry returns the first step at which any food expires.
func (p *Pantry) NextExpiry() int64 {
	if p.cellar != nil {
		if step, ok := p.cellar.byExpiry.First(); ok {
			return int64(step)
		}
	}
	return math.MaxInt64
}

// Expired returns the cells, row by row, whose food has had its time by the
// given step.
func (p *Pantry) Expired(step int64) (cells []grid.Point) {
	if p.NextExpiry() > step {
		return nil
	}
	for key, f := range p.cellar.expiring {
		if int64(f.ExpiresAt) > step {
			break
		}
		cells = append(cells, grid.PointOf(key))
	}
	slices.SortFunc(cells, func(a, b grid.Point) int { return a.Key() - b.Key() })
	return cells
}

// expiring yields the food that expires, the soonest first.
func (c *cellar) expiring(yield func(int, Food) bool) {
	for _, due := range c.byExpiry.All {
		for key, f := range due.All {
			if !yield(key, f) {
				return
			}
		}
	}
}

// Hash sums up the food, with the steps that it has left at the given step.
func (p *Pantry) Hash(step int64) (sum mix.Sum) {
	if p.cellar != nil {
		sum = p.cellar.hash(step)
	}
	for _, key := range p.near[:p.nNear] {
		sum = sum.Put(cellHash(int(key), ""), true)
	}
	return sum
}

func (c *cellar) hash(step int64) mix.Sum {
	sum := c.lasting
	for key, f := range c.expiring {
		left := max(int64(f.ExpiresAt)-step, 0)
		sum = sum.Put(cellHash(key, f.Kind).Word(uint64(left)), true)
	}
	return sum
}

func cellHash(key int, kind string) mix.Hash { return mix.Hash(0).Int(key).Text(kind) }

// Equal reports whether two pantries have the same food, wherever they keep it.
func (p *Pantry) Equal(o *Pantry) bool {
	if *p == *o || p.Len() != o.Len() {
		return p.Len() == o.Len()
	}
	for cell, f := range p.All {
		if other, ok := o.At(cell); !ok || other != f {
			return false
		}
	}
	return true
}
