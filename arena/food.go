package arena

import (
	"fmt"

	"example.com/snake"
	"example.com/snake/internal/engine/items"
	"example.com/snake/internal/engine/label"
	"example.com/snake/internal/engine/random"
)

// apple is the Kind of the food that feeds a snake.
const apple = ""

// foodAt describes the food on a cell that has some.
func (st *state) foodAt(c cell) snake.Food {
	f := snake.Food{At: st.point(c)}
	if st.otherFood.Len() > 0 {
		other, _ := st.otherFood.At(st.gridPoint(c))
		f.Kind, f.ExpiresAt = other.Kind, other.ExpiresAt
	}
	return f
}

func (g *Game) hasApple(c cell) bool {
	return g.cells.blocks().hasFood(c) && g.state.foodAt(c).Kind == apple
}

// addFood puts f on the board. kinds may be nil.
func (g *Game) addFood(f snake.Food, kinds *label.Cache) error {
	c, err := g.state.locate(f.At)
	switch {
	case err != nil:
		return err
	case g.cells.blocks().hasFood(c):
		return fmt.Errorf("%s has two", coords(f.At))
	case f.ExpiresAt < 0:
		return fmt.Errorf("the food at %s expires at step %d, which is negative", coords(f.At), f.ExpiresAt)
	case f.Kind != apple || f.ExpiresAt != 0:
		g.copyState().otherFood.Add(g.state.gridPoint(c), items.Food{Kind: f.Kind, ExpiresAt: f.ExpiresAt}, kinds)
	}
	g.cells.blocks().addFood(c)
	return nil
}

func (g *Game) removeFood(c cell) {
	g.cells.blocks().removeFood(c)
	if g.state.otherFood.Len() > 0 && g.state.otherFood.Has(g.state.gridPoint(c)) {
		g.copyState().otherFood.Remove(g.state.gridPoint(c))
	}
}

func (t *turn) expireFood() {
	for _, at := range t.state.otherFood.Expired(int64(t.steps)) {
		c := t.state.cell(snake.Point(at))
		t.report(snake.Expired{Food: t.state.foodAt(c)})
		t.unshare()
		t.removeFood(c)
	}
}

// hasFood reports whether food ever appears by itself.
func (s *Settings) hasFood() bool { return !s.Constrictor && (s.MinFood > 0 || s.FoodChance > 0) }

// spawnFood makes up the minimum of apples, or else adds one by chance.
func (t *turn) spawnFood() {
	st := t.state
	if !st.hasFood() {
		return
	}
	draws := st.draws(forFood, t.steps)
	notApples := st.otherFood.Len() - st.otherFood.Apples()
	wanted := t.cells.blocks().lacksFood(st.MinFood + notApples)
	if wanted <= 0 {
		// The odds are one point under the setting, as they are in Battlesnake.
		if draws.IntN(100) >= st.FoodChance-1 {
			return
		}
		wanted = 1
	}
	t.unshare()
	t.drawCells(wanted, t.alive, &draws, func(c cell) {
		t.cells.blocks().addFood(c)
		if int(c) < len(st.spawned) {
			t.report(st.spawned[c])
		} else {
			t.report(snake.Spawned{Food: snake.Food{At: st.point(c)}})
		}
	})
}

// drawCells has fill take n random free cells, or all of them if there are fewer. None is
// beside the head of a shunned snake, and marked cells come last.
func (g *Game) drawCells(n int, shunned snakeSet, draws *random.Source, fill func(cell)) {
	const guesses = 16 // Most of a board is free most of the time, so a few find a cell.
	for missed := 0; n > 0 && missed < guesses; {
		c := cell(draws.IntN(len(g.state.places)))
		if g.isFree(c) && !g.besideHead(c, shunned) && !g.state.isMarked(c) {
			fill(c)
			n--
		} else {
			missed++
		}
	}
	if n == 0 {
		return
	}
	var plain, marked []cell
	for c := range g.state.openCells {
		switch {
		case !g.isFree(c) || g.besideHead(c, shunned):
		case g.state.isMarked(c):
			marked = append(marked, c)
		default:
			plain = append(plain, c)
		}
	}
	for _, free := range [][]cell{plain, marked} {
		for ; n > 0 && len(free) > 0; n-- {
			fill(take(free, draws))
			free = free[:len(free)-1]
		}
	}
}

// isFree reports whether c is empty, and not ruled out by [WithSafeFood].
func (g *Game) isFree(c cell) bool {
	b := g.cells.blocks().of(c)
	return g.state.isOpen(c) && (b.body|b.food)&c.bit() == 0 && !(g.state.SafeFood && g.state.isDeadly(c))
}

// besideHead ignores wrapping: in Battlesnake, cells do not touch across an edge.
func (g *Game) besideHead(c cell, snakes snakeSet) bool {
	p := g.state.point(c)
	for i := range snakes.all {
		if distance(p, g.state.point(g.bodies.at(i).head)) == 1 {
			return true
		}
	}
	return false
}

// distance returns the moves from p to q on an empty board that does not wrap.
func distance(p, q snake.Point) int { return abs(p.X-q.X) + abs(p.Y-q.Y) }

func abs(n int) int { return max(n, -n) }
