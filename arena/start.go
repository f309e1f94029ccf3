package arena

import (
	"fmt"

	"example.com/snake"
	"example.com/snake/internal/engine/random"
)

const (
	startLength  = 3
	minFixedSide = 7 // the smallest square that has fixed starts
)

// start returns a new game in the world w. The starts are those of Battlesnake's
// standard map, unless the board is one's own and they would not be fair on it.
func start(w *world, snakes int, ownBoard bool) (Game, error) {
	g := emptyGame(w, snakes)
	draws := w.draws(forStart, 0)
	square := w.width == w.height && w.width >= minFixedSide && !w.hasWalls()

	var err error
	switch {
	case ownBoard && !(square && w.width%2 == 1 && snakes <= 8):
		err = g.startFairly(&draws)
	case square && snakes <= 8:
		g.startOnRing(&draws)
	case square && w.width >= 11:
		g.startInQuadrants(&draws)
	default:
		err = g.startAnywhere(&draws)
	}
	if err != nil {
		return Game{}, err
	}
	return g, nil
}

func emptyGame(w *world, snakes int) Game {
	return Game{world: w, cells: newCells(w.terrain), bodies: newBodies(snakes), snakes: uint8(snakes)}
}

// hatch puts snake i on a cell, with all of its segments stacked.
func (g *Game) hatch(i int, c cell) {
	*g.bodies.at(i) = body{head: c, tail: c, coil: startLength - 1, health: MaxHealth}
	g.cells.blocks().addBody(c)
	g.alive.add(i)
}

// fromBottom returns the cell in column x and row y, where the rows are counted
// from the bottom as Battlesnake counts them.
func (t *terrain) fromBottom(x, y int) cell { return t.cell(snake.Point{X: x, Y: t.height - 1 - y}) }

func (t *terrain) centre() cell { return t.fromBottom((t.width-1)/2, (t.height-1)/2) }

// startOnRing hands out the corners and the middles of the sides, one cell in
// from the edge. One of those sets is used up before the other.
func (g *Game) startOnRing(draws *random.Source) {
	at := g.world.fromBottom
	lo, mid, hi := 1, (g.world.width-1)/2, g.world.width-2
	sets := [2][4]cell{
		{at(lo, lo), at(lo, hi), at(hi, lo), at(hi, hi)},
		{at(lo, mid), at(mid, lo), at(mid, hi), at(hi, mid)},
	}
	g.handOut(draws, sets[:], func(i int) int { return i / 4 })
}

// startInQuadrants goes round the quadrants, which have four starts each.
func (g *Game) startInQuadrants(draws *random.Source) {
	side := g.world.width
	near, far := side/2/3, side/2-side/2/3
	var sets [4][4]cell
	for q := range sets {
		for i, p := range [4][2]int{{near, near}, {near, far}, {far, near}, {far, far}} {
			x, y := p[0], p[1]
			if q%2 == 1 {
				x = side - 1 - x
			}
			if q >= 2 {
				y = side - 1 - y
			}
			sets[q][i] = g.world.fromBottom(x, y)
		}
	}
	g.handOut(draws, sets[:], func(i int) int { return i })
}

// handOut gives snake i a random unused cell of the set that lies offset(i)
// after a random first set. Then it adds the first food.
func (g *Game) handOut(draws *random.Source, sets [][4]cell, offset func(i int) int) {
	first := draws.IntN(len(sets))
	var used [4]int
	for i := range int(g.snakes) {
		set := (first + offset(i)) % len(sets)
		g.hatch(i, take(sets[set][:4-used[set]], draws))
		used[set]++
	}
	g.addFirstFood(draws)
}

// startAnywhere puts the snakes on random cells of one colour of a chessboard.
func (g *Game) startAnywhere(draws *random.Source) error {
	w, snakes := g.world, int(g.snakes)
	var free []cell
	for y := range w.height {
		for x := y % 2; x < w.width; x += 2 {
			if c := w.fromBottom(x, y); c != w.centre() {
				free = append(free, c)
			}
		}
	}
	if len(free) < snakes || w.width == w.height && w.width < minFixedSide && snakes > 8 {
		return errNoRoom(w.terrain, snakes)
	}
	for i := range snakes {
		g.hatch(i, take(free[:len(free)-i], draws))
	}
	g.addFirstFood(draws)
	return nil
}

func errNoRoom(t *terrain, snakes int) error {
	return fmt.Errorf("the %dx%d board has no room for %d snakes", t.width, t.height, snakes)
}

// addFirstFood gives a square board food beside each snake and in its centre,
// and any other board food for each snake anywhere.
func (g *Game) addFirstFood(draws *random.Source) {
	w, snakes := g.world, int(g.snakes)
	switch {
	case !w.hasFood():
		return
	case w.width != w.height || w.width < minFixedSide:
		g.scatterFood(snakes, draws, func(cell) {})
		return
	case w.width >= 11 || snakes <= 4:
		for i := range snakes {
			g.addFoodBeside(w.point(g.bodies.at(i).head), draws)
		}
	}
	if g.isEmpty(w.centre()) {
		g.cells.blocks().addFood(w.centre())
	}
}

// addFoodBeside puts food diagonally next to a head, away from the centre and
// not in a corner.
func (g *Game) addFoodBeside(head snake.Point, draws *random.Source) {
	w := g.world
	centre := w.point(w.centre())
	choices := make([]cell, 0, 4)
	for _, d := range [4]snake.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		p := snake.Point{X: head.X + d.X, Y: head.Y + d.Y}
		outward := d.X*(head.X-centre.X) > 0 || d.Y*(head.Y-centre.Y) > 0
		corner := (p.X == 0 || p.X == w.width-1) && (p.Y == 0 || p.Y == w.height-1)
		if c, open := w.openCell(p); open && outward && !corner && p != centre && g.isEmpty(c) {
			choices = append(choices, c)
		}
	}
	if len(choices) > 0 {
		g.cells.blocks().addFood(take(choices, draws))
	}
}
