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

// start puts the snakes and the first food on an empty game. Unless starts are given, they
// are those of Battlesnake's standard map, or fair ones on a board where those would not be.
func (s *setup) start(g *Game) (err error) {
	st := g.state
	draws := st.draws(forStart, 0)
	square := st.width == st.height && st.width >= minFixedSide && !st.hasWalls()
	ownBoard := s.board != snake.Board{}
	switch {
	case len(s.starts) >= s.snakes:
		return g.startAsGiven(s.starts[:s.snakes], &draws)
	case s.lanes || len(s.marks) > 0 || ownBoard && !(square && st.width%2 == 1 && s.snakes <= 8):
		err = g.startFairly(s.lanes, &draws)
	case square && s.snakes <= 8:
		g.startOnRing(&draws)
	case square && st.width >= 11:
		g.startInQuadrants(&draws)
	default:
		err = g.startAnywhere(&draws)
	}
	if err == nil && s.openHeadings && !s.lanes {
		g.faceOpenSpace(st.survey(), g.alive)
	}
	return err
}

func (g *Game) startAsGiven(starts []givenStart, draws *random.Source) error {
	var undecided snakeSet // those whose starts have no heading
	for i, start := range starts {
		c, err := g.state.locate(start.at)
		switch {
		case err != nil:
			return fmt.Errorf("the start of snake %d: %w", i, err)
		case g.cells.blocks().hasBody(c):
			return fmt.Errorf("two snakes start at %s", coords(start.at))
		}
		g.startAt(i, c)
		if isCompass(start.heading) {
			g.bodies.at(i).face(toCompass(start.heading))
		} else {
			undecided.add(i)
		}
	}
	s := g.state.survey()
	g.addFoodNearby(s, draws)
	g.faceOpenSpace(s, undecided)
	return nil
}

func (g *Game) startAt(i int, c cell) {
	*g.bodies.at(i) = body{head: c, tail: c, coil: startLength - 1, health: MaxHealth}
	g.cells.blocks().addBody(c)
	g.alive.add(i)
}

// fromBottom counts the rows from the bottom, as Battlesnake does.
func (gr *graph) fromBottom(x, y int) cell { return gr.cell(snake.Point{X: x, Y: gr.height - 1 - y}) }

func (gr *graph) centre() cell { return gr.fromBottom((gr.width-1)/2, (gr.height-1)/2) }

// startOnRing hands out the corners and the middles of the sides, one cell in
// from the edge. One of those sets is used up before the other.
func (g *Game) startOnRing(draws *random.Source) {
	at := g.state.fromBottom
	lo, mid, hi := 1, (g.state.width-1)/2, g.state.width-2
	corners := [4]cell{at(lo, lo), at(lo, hi), at(hi, lo), at(hi, hi)}
	middles := [4]cell{at(lo, mid), at(mid, lo), at(mid, hi), at(hi, mid)}
	g.handOut(draws, [][4]cell{corners, middles}, 4)
}

// startInQuadrants goes round the quadrants, which have four starts each.
func (g *Game) startInQuadrants(draws *random.Source) {
	at, side := g.state.fromBottom, g.state.width
	near, far := side/2/3, side/2-side/2/3
	halves := [2][2]int{{near, far}, {side - 1 - near, side - 1 - far}}
	var sets [4][4]cell
	for q := range sets {
		x, y := halves[q%2], halves[q/2]
		sets[q] = [4]cell{at(x[0], y[0]), at(x[0], y[1]), at(x[1], y[0]), at(x[1], y[1])}
	}
	g.handOut(draws, sets[:], 1)
}

// handOut gives each snake a random unused cell. It begins with a random set, and goes on
// to the next after so many snakes. Then it adds the first food.
func (g *Game) handOut(draws *random.Source, sets [][4]cell, snakesEach int) {
	first := draws.IntN(len(sets))
	var used [4]int
	for i := range int(g.snakes) {
		set := (first + i/snakesEach) % len(sets)
		g.startAt(i, take(sets[set][:4-used[set]], draws))
		used[set]++
	}
	g.addFirstFood(draws)
}

// startAnywhere puts the snakes on random cells of one colour of a chessboard.
func (g *Game) startAnywhere(draws *random.Source) error {
	st, snakes := g.state, int(g.snakes)
	var free []cell
	for y := range st.height {
		for x := y % 2; x < st.width; x += 2 {
			if c := st.fromBottom(x, y); c != st.centre() {
				free = append(free, c)
			}
		}
	}
	if len(free) < snakes || st.width == st.height && st.width < minFixedSide && snakes > 8 {
		return errNoRoom(st.graph, snakes)
	}
	for i := range snakes {
		g.startAt(i, take(free[:len(free)-i], draws))
	}
	g.addFirstFood(draws)
	return nil
}

func errNoRoom(gr *graph, snakes int) error {
	return fmt.Errorf("the %dx%d board has no room for %d snakes", gr.width, gr.height, snakes)
}

// addFirstFood puts food beside each snake and in the centre, or anywhere if the board is not square.
func (g *Game) addFirstFood(draws *random.Source) {
	st, snakes := g.state, int(g.snakes)
	switch {
	case !st.hasFood():
		return
	case st.width != st.height || st.width < minFixedSide:
		g.drawCells(snakes, g.alive, draws, g.cells.blocks().addFood)
		return
	case st.width >= 11 || snakes <= 4:
		for i := range snakes {
			g.addFoodBeside(st.point(g.bodies.at(i).head), draws)
		}
	}
	if g.isFree(st.centre()) {
		g.cells.blocks().addFood(st.centre())
	}
}

// addFoodBeside puts food diagonally next to a head, on its outer side and not in a corner.
func (g *Game) addFoodBeside(head snake.Point, draws *random.Source) {
	st := g.state
	centre := st.point(st.centre())
	choices := make([]cell, 0, 4)
	for _, d := range [4]snake.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		p := snake.Point{X: head.X + d.X, Y: head.Y + d.Y}
		outward := d.X*(head.X-centre.X) > 0 || d.Y*(head.Y-centre.Y) > 0
		corner := (p.X == 0 || p.X == st.width-1) && (p.Y == 0 || p.Y == st.height-1)
		if c, open := st.openCell(p); open && outward && !corner && g.isFree(c) {
			choices = append(choices, c)
		}
	}
	if len(choices) > 0 {
		g.cells.blocks().addFood(take(choices, draws))
	}
}
