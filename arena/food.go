package arena

import (
	"example.com/snake"
	"example.com/snake/internal/engine/random"
)

func (t *terrain) foodAt(c cell) snake.Food { return snake.Food{At: t.point(c)} }

// spawnedAt returns the event for new food on c.
func (t *terrain) spawnedAt(c cell) snake.Event {
	if int(c) < len(t.spawned) {
		return t.spawned[c]
	}
	return snake.Spawned{Food: t.foodAt(c)}
}

// hasFood reports whether food ever appears by itself.
func (s *Settings) hasFood() bool { return !s.Constrictor && (s.MinFood > 0 || s.FoodChance > 0) }

// spawnFood makes up the minimum of food, or else adds one by chance.
func (t *turn) spawnFood() {
	if !t.world.hasFood() {
		return
	}
	draws := t.world.draws(forFood, t.steps)
	wanted := t.cells.blocks().lacksFood(t.world.MinFood)
	if wanted <= 0 {
		// The odds are one point under the setting, as they are in Battlesnake.
		if draws.IntN(100) >= t.world.FoodChance-1 {
			return
		}
		wanted = 1
	}
	t.scatterFood(wanted, &draws, func(c cell) { t.report(t.world.spawnedAt(c)) })
}

// scatterFood puts food on n of the cells that may have it, or on all of them if
// there are fewer, and calls placed for each. Every such cell is equally likely.
func (g *Game) scatterFood(n int, draws *random.Source, placed func(cell)) {
	// Most of a board is free most of the time, so guessing soon finds a cell.
	const guesses = 16
	for missed := 0; n > 0 && missed < guesses; {
		if c := cell(draws.IntN(len(g.world.places))); g.isEmpty(c) && !g.besideHead(c) {
			g.cells.blocks().addFood(c)
			placed(c)
			n--
		} else {
			missed++
		}
	}
	if n == 0 {
		return
	}
	var free []cell
	for i, open := range g.world.open {
		b := g.cells.blocks()[i]
		for c := range cellsIn(i, open&^b.body&^b.food) {
			if !g.besideHead(c) {
				free = append(free, c)
			}
		}
	}
	for i := range min(n, len(free)) {
		c := take(free[:len(free)-i], draws)
		g.cells.blocks().addFood(c)
		placed(c)
	}
}

func (g *Game) isEmpty(c cell) bool {
	return g.world.isOpen(c) && !g.cells.blocks().hasBody(c) && !g.cells.blocks().hasFood(c)
}

// besideHead reports whether c touches a living head. As in Battlesnake, cells
// do not touch across an edge.
func (g *Game) besideHead(c cell) bool {
	p := g.world.point(c)
	for i := range g.alive.all {
		if distance(p, g.world.point(g.bodies.at(i).head)) == 1 {
			return true
		}
	}
	return false
}

// distance returns the moves from p to q on an empty board that does not wrap.
func distance(p, q snake.Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

func abs(n int) int { return max(n, -n) }

// take returns a random cell of a list, and moves the last cell to its place.
// The list without its last cell then holds the others.
func take(list []cell, draws *random.Source) cell {
	i := draws.IntN(len(list))
	taken := list[i]
	list[i] = list[len(list)-1]
	return taken
}
