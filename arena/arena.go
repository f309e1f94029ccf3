package arena

import (
	"math"

	"example.com/snake"
)

// The limits of a game.
const (
	MaxSnakes = 16
	MaxSide   = 256 // cells along one side of the board
	MaxHealth = 100
)

// A Game is one moment in a game of several snakes. It is an immutable value:
// pass it by value, keep it, step it again, share it between goroutines.
//
// The zero Game is over and has no cells and no snakes; no method panics on it.
// Games do not support ==. Use [Game.Equal]. To store one, use [Game.Save]:
// package json sees no fields in it.
type Game struct {
	world  *world // what most turns leave alone; nil in the zero Game
	cells  cells
	bodies bodies
	dead   *grave // the latest snake to die, which leads to the others
	steps  int32
	alive  group
	snakes uint8
}

// Step moves every living snake at once, and returns the next game and what
// happened. The events are nil if nothing did. g itself does not change.
//
// The moves go by snake, and those of dead snakes are ignored. A missing or
// unknown move is [snake.Straight], which keeps the heading. A reversal is not
// filtered: the snake runs into its own neck.
//
// A game that is over returns itself.
func (g Game) Step(moves ...snake.Direction) (Game, []snake.Event) {
	if g.over() {
		return g, nil
	}
	var t turn
	t.begin(&g)

	t.move(moves)
	t.hurt()
	t.feed()
	t.eliminate()
	t.collide()

	t.steps = min(t.steps, math.MaxInt32-1) + 1
	if t.world.Constrictor {
		t.constrict()
	}
	if every := t.world.ShrinkEvery; every > 0 && int(t.steps)%every == 0 {
		t.shrink()
	}
	t.spawnFood()
	if winner, ok := t.winner(); ok {
		t.report(Won{winner})
	}
	return t.Game, t.events
}

// move takes each head one cell on and each tail after it, at the cost of a
// point of health. A snake that runs into a wall stays where it is for now.
func (t *turn) move(moves []snake.Direction) {
	bodies, blocks, terrain, hunger := t.bodies.all(), t.cells.blocks(), t.world.terrain, t.world.hunger()
	for i := range t.alive.all {
		s := &bodies[i]
		t.ways[i] = s.heading
		if i < len(moves) && isCompass(moves[i]) {
			t.ways[i] = toWay(moves[i])
		}
		if !s.advance(t.ways[i], blocks, terrain) {
			t.crashed.add(i)
		} else if blocks.hasFood(s.head) {
			t.fed.add(i)
		}
		if s.health -= hunger; s.health == 0 {
			t.starved.add(i)
		}
	}
}

// hurt takes health for the hazards under each head. Food shields its cell.
func (t *turn) hurt() {
	if t.world.hazards.cells == 0 {
		return
	}
	for i := range (t.alive &^ t.crashed &^ t.fed).all {
		s := t.bodies.at(i)
		if depth := t.world.hazards.at(s.head); depth > 0 {
			t.starved.remove(i) // The hazard either heals it or gets the blame.
			if s.health = t.world.afterHazards(s.health, depth); s.health == 0 {
				t.kill(i, HitHazard, nobody)
			}
		}
	}
}

// feed restores and lengthens each snake on food. Several may share one meal.
func (t *turn) feed() {
	for i := range t.fed.all {
		s := t.bodies.at(i)
		s.health = MaxHealth
		s.coil++
		t.starved.remove(i)
		t.cells.blocks().removeFood(s.head)
		t.report(Ate{i, t.world.foodAt(s.head)})
	}
}

// eliminate removes the snakes that starved or hit a wall. They are gone before
// collisions are judged, so they block nobody.
func (t *turn) eliminate() {
	for i := range (t.starved | t.crashed).all {
		if t.starved.has(i) {
			t.kill(i, Starved, nobody)
		} else {
			t.kill(i, snake.HitWall, nobody)
		}
	}
}

// collide removes the snakes that ran into a snake. All are judged before any
// is removed, so a snake that dies here still blocks, and still kills.
func (t *turn) collide() {
	if t.landHeads() {
		return // Each head has a cell to itself, as in most turns.
	}
	var causes [MaxSnakes]snake.Cause
	var killers [MaxSnakes]int
	for i := range t.alive.all {
		causes[i], killers[i] = t.judge(i)
	}
	for i := range t.alive.all {
		if causes[i] != "" {
			t.kill(i, causes[i], killers[i])
		}
	}
	t.landHeads()
}

// judge returns what snake i dies of and who killed it, or "" if it lives.
func (t *turn) judge(i int) (snake.Cause, int) {
	me := t.bodies.at(i)
	bodies, heads := t.meeting(i)
	switch {
	case bodies.has(i):
		return snake.HitSelf, i
	case bodies != 0:
		return HitSnake, t.longest(bodies)
	case heads != 0 && t.bodies.at(t.longest(heads)).length() >= me.length():
		return HeadOn, t.longest(heads)
	}
	return "", nobody
}

// constrict feeds every snake without food, so that no tail ever moves.
func (t *turn) constrict() {
	t.cells.blocks().clearFood()
	for i := range t.alive.all {
		s := t.bodies.at(i)
		s.health, s.coil = MaxHealth, max(s.coil, 1)
	}
}

// over reports whether too few snakes are left to play on.
func (g *Game) over() bool { return g.alive == 0 || g.alive.single() && !g.world.Solo }

// winner returns the last snake alive, if the game ends with one.
func (g *Game) winner() (int, bool) {
	if g.alive != 0 && g.over() {
		return g.alive.first(), true
	}
	return nobody, false
}
