// Package items stores what lies on a board besides the snake: food and marks.
package items

import (
	"iter"
	"math"
	"slices"

	"example.com/snake/internal/grid"
	"example.com/snake/internal/mix"
	"example.com/snake/internal/ordered"
)

// Food has the fields of snake.Food.
type Food struct {
	At        grid.Point
	Kind      string
	ExpiresAt int
}

// A Pantry is the food on a board. The zero Pantry is empty, and a plain copy
// is a snapshot.
//
// Most games have a few plain apples and nothing else. The Pantry holds those
// itself, so that eating one needs no allocation. All other food is in a cellar.
type Pantry struct {
	cellar        *cellar  // nil if it would be empty
	near          [5]int32 // the keys of the first nNear apples, sorted
	count, apples int16    // wherever they are kept
	nNear         int16
}

// A cellar is immutable.
type cellar struct {
	byCell   ordered.Map[int, Food]
	byExpiry ordered.Map[int, ordered.Map[int, Food]] // by ExpiresAt and then by cell
	lasting  mix.Sum                                  // of the food that never expires
}

// Len returns the number of foods of all kinds.
func (p *Pantry) Len() int { return int(p.count) }

// Apples returns the number of apples.
func (p *Pantry) Apples() int { return int(p.apples) }

// At returns the food on a cell of the board, if there is any.
func (p *Pantry) At(cell grid.Point) (Food, bool) {
	if slices.Contains(p.near[:p.nNear], int32(cell.Key())) {
		return Food{At: cell}, true
	}
	if p.cellar == nil {
		return Food{}, false
	}
	return p.cellar.byCell.Get(cell.Key())
}

// Add puts f on a cell that has no food.
func (p *Pantry) Add(f Food) {
	p.tally(f, 1)
	if f.Kind != "" || f.ExpiresAt != 0 || int(p.nNear) == len(p.near) {
		p.changeCellar(f, true)
		return
	}
	i, key := p.nNear, int32(f.At.Key())
	for ; i > 0 && p.near[i-1] > key; i-- {
		p.near[i] = p.near[i-1]
	}
	p.near[i] = key
	p.nNear++
}

// Remove takes out food that is there.
func (p *Pantry) Remove(f Food) {
	p.tally(f, -1)
	i := slices.Index(p.near[:p.nNear], int32(f.At.Key()))
	if i < 0 {
		p.changeCellar(f, false)
		return
	}
	for p.nNear--; i < int(p.nNear); i++ {
		p.near[i] = p.near[i+1]
	}
}

func (p *Pantry) tally(f Food, change int16) {
	p.count += change
	if f.Kind == "" {
		p.apples += change
	}
}

// changeCellar replaces the cellar by one with f in it, or out of it.
func (p *Pantry) changeCellar(f Food, in bool) {
	if p.count == p.nNear {
		p.cellar = nil
		return
	}
	var c cellar
	if p.cellar != nil {
		c = *p.cellar
	}
	c.byCell = c.byCell.Set(f.At.Key(), f, in)
	if f.ExpiresAt == 0 {
		c.lasting = c.lasting.Put(f.hash(), in)
	} else {
		due, _ := c.byExpiry.Get(f.ExpiresAt)
		due = due.Set(f.At.Key(), f, in)
		c.byExpiry = c.byExpiry.Set(f.ExpiresAt, due, !due.Empty())
	}
	p.cellar = &c
}

// All yields the food row by row.
func (p *Pantry) All() iter.Seq[Food] {
	return func(yield func(Food) bool) {
		near := p.near[:p.nNear]
		if p.cellar != nil {
			for key, f := range p.cellar.byCell.All() {
				for ; len(near) > 0 && int(near[0]) < key; near = near[1:] {
					if !yield(apple(near[0])) {
						return
					}
				}
				if !yield(f) {
					return
				}
			}
		}
		for _, key := range near {
			if !yield(apple(key)) {
				return
			}
		}
	}
}

func apple(key int32) Food { return Food{At: grid.PointOf(int(key))} }

// NextExpiry returns the first step at which any food expires.
func (p *Pantry) NextExpiry() int64 {
	if p.cellar != nil {
		if step, ok := p.cellar.byExpiry.First(); ok {
			return int64(step)
		}
	}
	return math.MaxInt64
}

// ExpiredBy returns the food whose time is up at the given step, row by row.
func (p *Pantry) ExpiredBy(step int64) (expired []Food) {
	for f := range p.expiring() {
		if int64(f.ExpiresAt) > step {
			break
		}
		expired = append(expired, f)
	}
	slices.SortFunc(expired, func(a, b Food) int { return a.At.Key() - b.At.Key() })
	return expired
}

// expiring yields the food that expires, the soonest first.
func (p *Pantry) expiring() iter.Seq[Food] {
	return func(yield func(Food) bool) {
		if p.cellar == nil {
			return
		}
		for _, due := range p.cellar.byExpiry.All() {
			for _, f := range due.All() {
				if !yield(f) {
					return
				}
			}
		}
	}
}

// Hash sums up the food, with the steps that it has left at the given step.
func (p *Pantry) Hash(step int64) (sum mix.Sum) {
	if p.cellar != nil {
		sum = p.cellar.lasting
		for f := range p.expiring() {
			sum = sum.Put(f.hash().Word(uint64(max(int64(f.ExpiresAt)-step, 0))), true)
		}
	}
	for _, key := range p.near[:p.nNear] {
		sum = sum.Put(apple(key).hash(), true)
	}
	return sum
}

func (f Food) hash() mix.Hash { return mix.Hash(0).Int(f.At.Key()).Text(f.Kind) }

// Equal reports whether two pantries have the same food, wherever they keep it.
func (p *Pantry) Equal(o *Pantry) bool {
	return *p == *o || p.count == o.count && slices.Equal(slices.Collect(p.All()), slices.Collect(o.All()))
}
