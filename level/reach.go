package level

import (
	"cmp"
	"slices"

	"example.com/snake"
)

// sealFloor turns the floor that the snake cannot reach into wall.
func (l *layout) sealFloor() error {
	if l.reachAny {
		return nil
	}
	reached, count := l.flood()
	if count < l.open && l.nsnake && (l.wrap || !l.has("wrap")) && l.teleport() {
		return nil
	}
	if l.nsnake {
		// To nSnake a * is floor, so one that is walled in is mere decoration.
		l.Food = slices.DeleteFunc(l.Food, func(f snake.Food) bool { return !reached[l.index(f.At)] })
	}
	if err := l.checkReach(reached); err != nil {
		return err
	}
	l.Walls, l.open = nil, count
	for i, ok := range reached {
		if !ok {
			l.Walls = append(l.Walls, snake.Point{X: i % l.width, Y: i / l.width})
		}
	}
	return nil
}

func (l *layout) index(p snake.Point) int { return p.Y*l.width + p.X }

func (l *layout) flood() (reached []bool, count int) {
	reached = make([]bool, l.width*l.height)
	reached[l.index(l.start)] = true
	for queue := []snake.Point{l.start}; len(queue) > 0; queue = queue[1:] {
		count++
		for dir := snake.Up; dir <= snake.Left; dir++ {
			if p, open := l.board.Next(queue[0], dir); open && !reached[l.index(p)] {
				reached[l.index(p)], queue = true, append(queue, p)
			}
		}
	}
	return reached, count
}

// checkReach refuses food, a mark or a start that would be lost inside a wall. It also refuses a
// default start that fell in the padding, and cannot get to any of the floor that was drawn.
func (l *layout) checkReach(reached []bool) error {
	const advice = `open a way to it, or add "reach: any" if a rule does`
	anyReached, anyOpen := false, false
	for p, glyph := range l.cells {
		switch sort, _ := l.legend.meaning(glyph).split(); {
		case reached[l.index(p)]:
			anyReached = true
		case sort == start:
			return l.where(p).errorf("this start is walled off from the first: %s", advice)
		case sort == mark, sort == food, sort == apple && !l.nsnake:
			return l.where(p).errorf("this %s is out of the snake's reach: %s", sort, advice)
		case sort != wall && sort != portal:
			anyOpen = true
		}
	}
	if anyOpen && !anyReached && !l.has("start") {
		return l.startAt.errorf("no start is marked, and the centre %d,%d is walled off from the map's floor",
			l.start.X, l.start.Y)
	}
	return nil
}

func (l *layout) checkLength() error {
	if l.length < l.open {
		return nil
	}
	at := cmp.Or(l.keys["length"].position, l.startAt, l.keys["size"].position)
	return at.keyErrorf(cmp.Or(l.given("length"), l.given("size")),
		"a snake of length %d needs %d open cells, and can reach only %d", l.length, l.length+1, l.open)
}
