package snake

import (
	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/engine/label"
)

// A draft is a game that is being changed, and the events of the changes so far.
// It shares its state with other games until it calls own.
type draft struct {
	Game
	events []Event
	owned  bool
}

// own returns a state that the draft may write to. Only the first call copies.
func (d *draft) own() *state {
	if d.owned {
		return d.state
	}
	s, room := grid.NewWithRoom[state](d.state.grid.Board())
	*s = *d.state
	s.grid.Own(room)
	// What the trail has noted moves to the state, since an edit could change
	// the wall from which death works out its answer.
	s.steps, s.quietSteps = d.steps(), 0
	if d.trail.Crashed() {
		died := d.death()
		s.ending = &died
	}
	d.state, d.trail, d.owned = s, d.trail.WithoutNotes(), true
	return s
}

// finish returns the changed game. The draft must not be changed after it.
func (d *draft) finish() Game {
	if d.owned {
		d.planQuietSteps()
	}
	return d.Game
}

func (g Game) edit(change func(s *state)) Game {
	if g.state == nil {
		return g
	}
	d := draft{Game: g}
	change(d.own())
	return d.finish()
}

func (d *draft) report(e Event) {
	if d.events == nil {
		d.events = new([2]Event)[:0] // The usual meal is Ate and Spawned.
	}
	d.events = append(d.events, e)
}

func (d *draft) countStep() {
	if d.trail.Ticks() == grid.MaxTicks {
		d.own() // The draft is new, so this copies the state, and moves the ticks there.
	}
	d.trail = d.trail.Tick()
}

func (d *draft) end(e *Died) { d.own().ending = e }

// advance moves the head into a vacant cell.
func (d *draft) advance(to Point, dir Direction) {
	if d.state.grid.Full(d.trail) {
		d.own().grid.Commit(&d.trail)
	}
	d.trail = d.state.grid.Advance(d.trail, dir.toGrid(), grid.Point(to))
}

// crash leaves the snake dead where it last lived, facing what it hit. Searches
// meet many deaths, so this is only a note in the trail and copies nothing.
func (d *draft) crash(dir Direction) { d.trail = d.trail.Crash(dir.toGrid()) }

// takeFood takes food off the list, and leaves its cell to the caller.
func (d *draft) takeFood(at Point) Food { return foodAt(at, d.own().food.Remove(grid.Point(at))) }

// swallow moves the head into the cell of taken food, and sets the length.
func (d *draft) swallow(at Point, dir Direction, length int) {
	d.own().grid.Swallow(&d.trail, dir.toGrid(), grid.Point(at), length)
}

func (d *draft) addFood(at Point, food items.Food, kinds *label.Cache) {
	d.own().food.Add(grid.Point(at), food, kinds)
	d.state.grid.Take(&d.trail, grid.Point(at), true)
}

func (d *draft) removeFood(at Point) Food {
	food := d.takeFood(at)
	d.state.grid.Take(&d.trail, grid.Point(at), false)
	return food
}
