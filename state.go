package snake

import (
	"math"

	"example.com/snake/internal/grid"
	"example.com/snake/internal/ordered"
)

// settings are what no step or edit changes.
type settings struct {
	growth     int
	appleCount int
	goal       int
	winOnClear bool
	speed      SpeedCurve
	rules      []Rule
	move       StepFunc // the plain move inside the rules, composed once
}

// state is the part of a game that a plain move leaves alone. Many games share
// one, so only a fresh copy is ever written to.
type state struct {
	grid grid.Grid

	// For calmFor ticks of the trail, a step that leaves the state alone has
	// no win, expiry or spawn to look for. glideFor is 0 if there are rules,
	// and otherwise the same.
	calmFor, glideFor uint32

	*facts
}

// facts are the part of a state that a commit of the trail leaves alone.
type facts struct {
	*settings
	board  Board
	food   pantry
	vars   ordered.Map[string, int]
	random source
	steps  int64 // less the ticks of the trail
	score  int32
	won    bool
	died   Died // unless the trail has crashed; At is no part of a save
}

func (g Game) calm() bool { return g.trail.Ticks <= g.state.calmFor && g.state.calmFor > 0 }

// A draft is a private copy of a game, which may be changed in place until its
// game method is called.
type draft struct {
	*state
	trail grid.Trail
}

func (g Game) draft() draft {
	own := &struct { // one allocation for both
		s state
		f facts
	}{*g.state, *g.state.facts}
	own.s.facts = &own.f
	own.f.steps, own.f.died = g.steps(), g.death()
	g.trail.Ticks = 0
	return draft{&own.s, g.trail.Unmarked()}
}

// game ends the draft.
func (d *draft) game() Game {
	d.calmFor, d.glideFor = 0, 0
	mayFill := d.grid.Len() == d.board.OpenCells()
	if !d.won && d.died.Cause == "" && !mayFill && !d.hasWon() && !d.lacksApples() {
		// One tick is kept in hand, so that the count cannot overflow.
		d.calmFor = uint32(min(max(d.food.nextExpiry()-d.steps-1, 0), math.MaxUint32-1))
	}
	if len(d.rules) == 0 {
		d.glideFor = d.calmFor
	}
	return Game{state: d.state, trail: d.trail}
}

func (d *draft) hasWon() bool {
	return d.grid.Cells(d.trail) == d.board.OpenCells() ||
		d.goal > 0 && int(d.score) >= d.goal ||
		d.winOnClear && d.food.apples == 0
}

func (d *draft) lacksApples() bool {
	return !d.winOnClear && int(d.food.apples) < d.appleCount && d.food.count < maxFood
}

func (d *draft) expireFood(events []Event) []Event {
	for _, f := range d.food.expiredBy(d.steps) {
		d.removeFood(f)
		events = append(events, Expired{f})
	}
	return events
}

func (d *draft) topUpApples(events []Event) []Event {
	for d.lacksApples() {
		p, ok := d.randomCell()
		if !ok {
			break
		}
		d.addFood(Food{At: p})
		events = append(events, Spawned{Food{At: p}})
	}
	return events
}

// randomCell draws one of the empty cells, numbered row by row.
func (d *draft) randomCell() (Point, bool) {
	d.trail = d.grid.Commit(d.trail)
	empty := d.grid.Free()
	if empty == 0 {
		return Point{}, false
	}
	return Point(d.grid.NthFree(d.random.intN(empty))), true
}

func (d *draft) addFood(f Food) {
	d.food.add(f)
	d.trail = d.grid.Take(d.trail, grid.Point(f.At), true)
}

func (d *draft) removeFood(f Food) {
	d.food.remove(f)
	d.trail = d.grid.Take(d.trail, grid.Point(f.At), false)
}

func (d *draft) setWall(p Point, wall bool) {
	d.board = d.board.withWall(p, wall)
	d.trail = d.grid.Take(d.trail, grid.Point(p), wall)
	if open := d.board.OpenCells(); d.grid.Len() > open {
		d.trail = d.grid.Resize(d.trail, open)
	}
}

func (d *draft) addScore(points int) {
	d.score = int32(clampedSum(int(d.score), points, 0, math.MaxInt32))
}

// clampedSum returns n+change within [least, most], without overflow. n must be
// in that range.
func clampedSum(n, change, least, most int) int { return n + min(max(change, least-n), most-n) }
