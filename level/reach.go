package level

import (
	"cmp"
	"slices"

	"example.com/snake"
)

// sealFloor turns the floor that the snake cannot reach into wall, unless the key
// "reach" keeps it.
func (l *layout) sealFloor() error {
	if l.reachAny {
		return nil
	}
	reached, open := l.flood()
	if l.nsnake && (l.wrap || !l.has("wrap")) && open+len(l.walls) < len(reached) {
		if inner, ok := l.teleporting(); ok {
			// The rows no longer line up with the board, and have nothing more to tell.
			inner.rows = nil
			*l = inner
			reached, _ = l.flood()
		}
	}
	if err := l.checkReach(reached); err != nil {
		return err
	}
	if l.startsOutsideTheMap(reached) {
		return l.startAt.errorf("no start is marked, and the centre %d,%d is walled off from the map's floor",
			l.start.X, l.start.Y)
	}
	l.walls = nil
	for i, ok := range reached {
		if !ok {
			l.walls = append(l.walls, snake.Point{X: i % l.size.X, Y: i / l.size.X})
		}
	}
	return nil
}

// checkLength refuses a snake that leaves none of the open cells free.
func (l *layout) checkLength() error {
	open := l.size.X*l.size.Y - len(l.walls)
	if l.length < open {
		return nil
	}
	at := cmp.Or(l.keys["length"].position, l.startAt, l.keys["size"].position)
	key := cmp.Or(l.given("length"), l.given("size"))
	return at.keyErrorf(key, "a snake of length %d needs %d open cells, and can reach only %d",
		l.length, l.length+1, open)
}

// index returns the place of a cell in a list of them all, row by row.
func (l *layout) index(p snake.Point) int { return p.Y*l.size.X + p.X }

// checkReach refuses food, a mark or a start that would be lost inside a wall.
func (l *layout) checkReach(reached []bool) error {
	const advice = `open a way to it, or add "reach: any" if a rule does`
	for _, s := range l.starts {
		if !reached[l.index(s.At)] {
			return l.where(s.At).errorf("this start is walled off from the first: %s", advice)
		}
	}
	if l.nsnake {
		// To nSnake a * is floor, so one that is walled in is mere decoration.
		l.apples = slices.DeleteFunc(l.apples, func(p snake.Point) bool { return !reached[l.index(p)] })
		return nil
	}
	for p, glyph := range l.cells() {
		switch m := l.means(glyph); {
		case reached[l.index(p)]:
		case m.tile == markTile:
			return l.where(p).errorf("this mark is out of the snake's reach: %s", advice)
		case m.tile == foodTile && m.kind == "":
			return l.where(p).errorf("this apple is out of the snake's reach: %s", advice)
		case m.tile == foodTile:
			return l.where(p).errorf("this food is out of the snake's reach: %s", advice)
		}
	}
	return nil
}

// startsOutsideTheMap reports whether the default start fell in the padding, and
// cannot get to any of the floor that was drawn.
func (l *layout) startsOutsideTheMap(reached []bool) bool {
	drawn := false
	for p, glyph := range l.cells() {
		if reached[l.index(p)] {
			return false
		}
		t := l.means(glyph).tile
		drawn = drawn || t != wallTile && t != portalTile
	}
	return drawn && !l.has("start")
}

// flood returns the cells that the snake can reach, row by row, and their number.
func (l *layout) flood() (reached []bool, count int) {
	// A board with no walls but the portals tells where each move leads. Its size
	// and portals have been checked.
	board, _ := snake.NewBoard(snake.WithSize(l.size.X, l.size.Y), snake.WithWrap(l.wrap),
		snake.WithPortals(l.portals...))
	reached = make([]bool, l.size.X*l.size.Y)
	walls := make([]bool, len(reached))
	for _, p := range l.walls {
		walls[l.index(p)] = true
	}
	reached[l.index(l.start)] = true
	for queue := []snake.Point{l.start}; len(queue) > 0; queue, count = queue[1:], count+1 {
		for dir := snake.Up; dir <= snake.Left; dir++ {
			if p, ok := board.Next(queue[0], dir); ok && !walls[l.index(p)] && !reached[l.index(p)] {
				reached[l.index(p)], queue = true, append(queue, p)
			}
		}
	}
	return reached, count
}
