package snake

import (
	"cmp"
	"math"
	"slices"

	"example.com/snake/internal/grid"
	"example.com/snake/internal/ordered"
)

// Food is something to eat. An apple scores a point and makes the snake grow.
// Other kinds do nothing until a [Rule] gives them a meaning.
type Food struct {
	At        Point
	Kind      string // "" for an apple
	ExpiresAt int    // the value of [Game.Steps] at which it goes; 0 for never
}

func (f Food) isApple() bool { return f.Kind == "" }

func (f Food) describe() string { return cmp.Or(f.Kind, "apple") + " at " + coords(f.At) }

// A pantry is the food on a board. Its methods replace its maps, so a plain
// copy is a snapshot.
type pantry struct {
	byCell        ordered.Map[int, Food]
	byExpiry      ordered.Map[int64, Food] // only the food that expires
	count, apples int32
}

const maxCells = grid.MaxSide * grid.MaxSide

// cellKey sorts cells row by row.
func cellKey(p Point) int { return p.Y*grid.MaxSide + p.X }

// expiryKey sorts food by time. Times too late to tell apart sort as one, so
// that a key says only that the food expires no sooner.
func expiryKey(f Food) int64 {
	return min(int64(f.ExpiresAt), math.MaxInt64/maxCells)*maxCells + int64(cellKey(f.At))
}

func (p *pantry) at(cell Point) (Food, bool) { return p.byCell.Get(cellKey(cell)) }

func (p *pantry) add(f Food) {
	p.byCell = p.byCell.Put(cellKey(f.At), f)
	if f.ExpiresAt > 0 {
		p.byExpiry = p.byExpiry.Put(expiryKey(f), f)
	}
	p.tally(f, 1)
}

func (p *pantry) remove(f Food) {
	p.byCell = p.byCell.Delete(cellKey(f.At))
	if f.ExpiresAt > 0 {
		p.byExpiry = p.byExpiry.Delete(expiryKey(f))
	}
	p.tally(f, -1)
}

func (p *pantry) tally(f Food, change int32) {
	p.count += change
	if f.isApple() {
		p.apples += change
	}
}

// nextExpiry returns a step before which no food expires.
func (p *pantry) nextExpiry() int64 {
	if key, ok := p.byExpiry.First(); ok {
		return key / maxCells
	}
	return math.MaxInt64
}

// expiredBy returns the food whose time is up at the given step, row by row.
func (p *pantry) expiredBy(step int64) []Food {
	var due []Food
	for key, f := range p.byExpiry.All() {
		if key/maxCells > step {
			break
		}
		if int64(f.ExpiresAt) <= step {
			due = append(due, f)
		}
	}
	slices.SortFunc(due, func(a, b Food) int { return cellKey(a.At) - cellKey(b.At) })
	return due
}
