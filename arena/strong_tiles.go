package arena

import (
	"slices"

	"example.com/snake"
)

// An atlas is what a search knows of the board. It numbers the cells row by row.
type atlas struct {
	board         snake.Board
	width, height int
	wraps         bool
	tiles         []tile

	settings     Settings
	hunger       int  // the health that a move costs
	livable      int  // the cells that are neither walls nor deadly
	hazardous    bool // there are hazards, or soon will be
	snail        bool // they are the trails of [Snail]
	unknownRules bool // some other rule may do anything to the game
}

// A tile is one cell.
type tile struct {
	next   [4]uint16 // the neighbours; the cell itself where a wall is in the way
	x, y   uint8
	edge   bool  // it has a wall beside it
	damage int8  // the health that it costs to enter
	toFood uint8 // the moves to the nearest apple if no snake were in the way, up to farAway
	apple  bool  // set only during a race
}

// farAway is a distance that a snake in full health has no fear of.
const farAway = 80

func (t *tile) deadly() bool { return t.damage == MaxHealth }

func (a *atlas) index(p snake.Point) uint16 { return uint16(p.Y*a.width + p.X) }

func (a *atlas) point(c uint16) snake.Point {
	return snake.Point{X: int(a.tiles[c].x), Y: int(a.tiles[c].y)}
}

// gap returns the moves between two cells if nothing were in the way.
func (a *atlas) gap(from, to uint16) int {
	p, q := a.point(from), a.point(to)
	dx, dy := max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if a.wraps {
		dx, dy = min(dx, a.width-dx), min(dy, a.height-dy)
	}
	return dx + dy
}

// learnBoard lays out the tiles, and reports whether there was time to. If not, it
// goes on from where it stopped when it is next called.
func (a *atlas) learnBoard(b snake.Board, t *timer) bool {
	cells := b.Width() * b.Height()
	if b != a.board {
		a.board, a.width, a.height, a.wraps = b, b.Width(), b.Height(), b.Wraps()
		a.tiles = slices.Grow(a.tiles[:0], cells)
	}
	for c := len(a.tiles); c < cells; c++ {
		at := snake.Point{X: c % a.width, Y: c / a.width}
		here := tile{x: uint8(at.X), y: uint8(at.Y)}
		for i := range here.next {
			to, open := b.Next(at, snake.Up+snake.Direction(i))
			if !open {
				to, here.edge = at, true
			}
			here.next[i] = a.index(to)
		}
		a.tiles = append(a.tiles, here)
		if !t.spend(len(here.next)) {
			return false
		}
	}
	return true
}

// learnRules notes what each cell costs in g.
func (a *atlas) learnRules(g *Game) {
	rules := g.Rules()
	a.snail = slices.Contains(rules, Snail().Name)
	a.unknownRules = len(rules) > 1 || len(rules) == 1 && !a.snail
	a.settings, a.hunger = g.Settings(), 0
	a.settings.HazardDamage = min(max(a.settings.HazardDamage, -MaxHealth), MaxHealth)
	if a.settings.Hunger && !a.settings.Constrictor {
		a.hunger = 1
	}
	for c := range a.tiles {
		a.tiles[c].damage = int8(a.hunger)
	}
	a.livable, a.hazardous = a.board.OpenCells(), a.snail
	if a.snail {
		return // Its hazards change in every turn, so each race reads them.
	}
	for p, count := range g.Hazards() {
		damage := a.hunger + count*a.settings.HazardDamage
		a.tiles[a.index(p)].damage = int8(min(max(damage, -MaxHealth), MaxHealth))
		a.hazardous = true
		if damage >= MaxHealth {
			a.livable--
		}
	}
}

// learnFood fills in toFood, by a breadth-first search from all the apples at once.
// It borrows a queue that has a place for each cell.
func (a *atlas) learnFood(g *Game, queue []runner) {
	for c := range a.tiles {
		a.tiles[c].toFood = farAway
	}
	queue = queue[:0]
	for f := range g.Food() {
		if f.Kind == "" {
			a.tiles[a.index(f.At)].toFood = 0
			queue = append(queue, runner{at: a.index(f.At)})
		}
	}
	for i := 0; i < len(queue); i++ {
		here := &a.tiles[queue[i].at]
		for _, c := range here.next {
			if there := &a.tiles[c]; here.toFood+1 < there.toFood && !there.deadly() {
				there.toFood = here.toFood + 1
				queue = append(queue, runner{at: c})
			}
		}
	}
}
