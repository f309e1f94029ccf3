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
// Games do not support ==. Use [Game.Equal].
type Game struct {
	state  *state // what most turns leave alone; nil in the zero Game
	cells  cells
	bodies bodies
	dead   *corpse // the latest snake to die, which leads to the others
	steps  int32
	alive  snakeSet
	snakes uint8
	won    uint8 // one more than the snake that Win has named, or 0
}

// Step moves every living snake at once, and returns the next game and what
// happened. The events are nil if nothing did. g itself does not change.
//
// The moves go by snake, and those of dead snakes are ignored. A missing or
// unknown move is [snake.Straight], which keeps the heading. So does
// [snake.Action], until a [Rule] gives it a meaning. A reversal is not filtered:
// the snake runs into its own neck.
//
// A game that is over returns itself.
func (g Game) Step(moves ...snake.Direction) (Game, []snake.Event) {
	if g.over() {
		return g, nil
	}
	var t turn
	if st := g.state; len(st.rules) == 0 {
		t.Game = g
		t.countStep()
		t.play(&g, moves)
		t.tendBoard() // Battlesnake does so even after the last turn.
	} else {
		g.countStep()
		g.forgetRevived()
		t.Game, t.events = st.outermost(g, g.movesForRule(moves), st.inner)
		t.adoptEvents(g.alive)
		if !t.over() {
			t.tendBoard()
		}
	}
	if winner, ok := t.winner(); ok {
		t.report(Won{winner})
	}
	return t.Game, t.events
}

func (g *Game) countStep() { g.steps = min(g.steps, math.MaxInt32-1) + 1 }

// play makes stages 1 to 5 of a turn, which are the part that rules wrap.
// The dead are kept as they were in before.
func (t *turn) play(before *Game, moves []snake.Direction) {
	t.unshare()
	t.move(moves)
	if t.state.hazards.total > 0 {
		t.hurt(before)
	}
	if t.onFood != 0 {
		t.feed()
	}
	if t.starved|t.crashed != 0 {
		t.eliminate(before)
	}
	if !t.landHeads() { // In most turns each head has a cell to itself.
		t.collide(before)
	}
}

// tendBoard makes stage 6.
func (t *turn) tendBoard() {
	if t.state.Constrictor {
		t.constrict()
	}
	if every := t.state.ShrinkEvery; every > 0 && int(t.steps)%every == 0 {
		t.shrink()
	}
	if t.state.otherFood.Len() > 0 {
		t.expireFood()
	}
	t.spawnFood()
}

// move makes stage 1. A snake that runs into a wall stays where it is for now.
func (t *turn) move(moves []snake.Direction) {
	bodies, blocks, graph, hunger := t.bodies.all(), t.cells.blocks(), t.state.graph, t.state.hungerCost()
	for i := range t.alive.all {
		s := &bodies[i]
		t.headings[i] = s.heading
		if i < len(moves) && isCompass(moves[i]) {
			t.headings[i] = toCompass(moves[i])
		}
		if !s.advance(t.headings[i], blocks, graph) {
			t.crashed.add(i)
		} else if blocks.hasFood(s.head) {
			t.onFood.add(i)
		}
		s.health -= hunger
		if s.health == 0 {
			t.starved.add(i)
		}
	}
}

// hurt makes stage 2, in which an apple shields its cell from hazards.
func (t *turn) hurt(before *Game) {
	for i := range (t.alive &^ t.crashed).all {
		s := t.bodies.at(i)
		count := t.state.hazards.at(s.head)
		if count == 0 || t.onFood.has(i) && t.hasApple(s.head) {
			continue
		}
		t.starved.remove(i) // The hazard either heals it or gets the blame.
		s.health = t.state.afterHazards(s.health, count)
		if s.health == 0 {
			t.kill(before, i, HitHazard, nobody)
			t.onFood.remove(i)
		}
	}
}

// feed makes stage 3. Several snakes may share one meal.
func (t *turn) feed() {
	served := t.state // It still describes a meal that another snake has taken.
	for i := range t.onFood.all {
		s := t.bodies.at(i)
		food := served.foodAt(s.head)
		if food.Kind == apple {
			s.health = MaxHealth
			s.coil++
			t.starved.remove(i)
		}
		t.removeFood(s.head)
		t.report(Ate{i, food})
	}
}

// eliminate makes stage 4. It comes before collide, so its dead block nobody.
func (t *turn) eliminate(before *Game) {
	for i := range (t.starved | t.crashed).all {
		if t.starved.has(i) {
			t.kill(before, i, Starved, nobody)
		} else {
			t.kill(before, i, snake.HitWall, nobody)
		}
	}
}

// collide makes stage 5. It judges all before it removes any, so its dead still block and kill.
func (t *turn) collide(before *Game) {
	var causes [MaxSnakes]snake.Cause
	var killers [MaxSnakes]int
	for i := range t.alive.all {
		causes[i], killers[i] = t.judge(i)
	}
	for i := range t.alive.all {
		if causes[i] != "" {
			t.kill(before, i, causes[i], killers[i])
		}
	}
	t.landHeads()
}

// judge returns what snake i dies of and who killed it, or "" if it lives.
func (t *turn) judge(i int) (snake.Cause, int) {
	me, blocks, gr := t.bodies.at(i), t.cells.blocks(), t.state.graph
	at, covered := me.head, blocks.hasBody(me.head)
	hits := func(s *body) bool { return s.tail == at && s.length() > 1 || covered && s.trails(at, blocks, gr) }
	if hits(me) {
		return snake.HitSelf, i
	}
	var bodies, heads snakeSet // the other snakes that it has run into
	for j := range (t.alive &^ (1 << i)).all {
		if s := t.bodies.at(j); hits(s) {
			bodies.add(j)
		} else if s.head == at {
			heads.add(j)
		}
	}
	switch {
	case bodies != 0:
		return HitSnake, t.longest(bodies)
	case heads != 0 && t.bodies.at(t.longest(heads)).length() >= me.length():
		return HeadOn, t.longest(heads)
	}
	return "", nobody
}

// constrict feeds every snake without food, so that no tail ever moves.
func (t *turn) constrict() {
	t.unshare()
	for f := range t.Food() {
		if f.Kind == apple {
			t.removeFood(t.state.cell(f.At))
		}
	}
	for i := range t.alive.all {
		s := t.bodies.at(i)
		s.health, s.coil = MaxHealth, max(s.coil, 1)
	}
}

func (g *Game) over() bool {
	return g.alive == 0 || g.won != 0 || g.alive.single() && !g.state.Solo
}

func (g *Game) winner() (int, bool) {
	switch {
	case g.won != 0:
		return g.declared(), true
	case g.alive.single() && !g.state.Solo:
		return g.alive.first(), true
	}
	return nobody, false
}

// declared returns the snake that Win has named, or nobody.
func (g *Game) declared() int { return int(g.won) - 1 }
