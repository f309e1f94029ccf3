package level

import (
	"cmp"
	"slices"

	"example.com/snake"
)

const (
	maxApples   = 4096
	defaultSide = 20
)

// A layout is a source on its way to being options.
type layout struct {
	source
	settings
	walls, apples []snake.Point
	startAt       position // of the glyph or the key that gave the start
}

func (src source) level() (Level, error) {
	s, err := src.settings()
	if err != nil {
		return Level{}, err
	}
	l := layout{source: src, settings: s}
	for _, stage := range []func() error{l.measure, l.readMap, l.checkStart, l.sealFloor} {
		if err := stage(); err != nil {
			return Level{}, err
		}
	}
	options := append(l.options,
		snake.WithSize(l.size.X, l.size.Y), snake.WithWrap(l.wrap), snake.WithWalls(l.walls...),
		snake.WithStart(l.start, l.heading, l.length), snake.WithApplesAt(l.apples...),
		snake.WithWinOnClear(len(l.apples) > 0 && !l.has("apples")),
	)
	return Level{src.keys["name"].value, src, options}, nil
}

func (l *layout) has(key string) bool {
	_, ok := l.keys[key]
	return ok
}

// given returns key if the level has it, and "" if not.
func (l *layout) given(key string) string {
	if l.has(key) {
		return key
	}
	return ""
}

// where returns the place in the file of a cell of the map.
func (l *layout) where(p snake.Point) position {
	if len(l.rows) == 0 {
		return position{}
	}
	return position{l.rows[min(p.Y, len(l.rows)-1)].line, p.X + 1}
}

func (l *layout) measure() error {
	drawn := snake.Point{Y: len(l.rows)}
	for _, r := range l.rows {
		drawn.X = max(drawn.X, len(r.cells))
	}
	switch {
	case l.has("size"):
		if drawn.X > l.size.X || drawn.Y > l.size.Y {
			return l.keys["size"].keyErrorf("size", "size %dx%d is smaller than the %dx%d map", l.size.X, l.size.Y, drawn.X, drawn.Y)
		}
	case len(l.rows) == 0:
		l.size = snake.Point{X: defaultSide, Y: defaultSide}
	case min(drawn.X, drawn.Y) < 2:
		return l.where(snake.Point{}).errorf("the map is %dx%d, and each side must be at least 2", drawn.X, drawn.Y)
	default:
		l.size = drawn
	}
	return nil
}

func (l *layout) readMap() error {
	for y, r := range l.rows {
		for x, glyph := range r.cells {
			switch p := (snake.Point{X: x, Y: y}); glyph {
			case '.', ' ':
			case '#':
				l.walls = append(l.walls, p)
			case '*':
				if l.apples = append(l.apples, p); len(l.apples) > maxApples {
					return l.where(p).errorf("the map has more than the limit of %d apples", maxApples)
				}
			default:
				if err := l.readStart(p, glyph); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (l *layout) readStart(p snake.Point, glyph rune) error {
	headings := map[rune]snake.Direction{'^': snake.Up, '>': snake.Right, '@': snake.Right, 'v': snake.Down, '<': snake.Left}
	at, heading := l.where(p), headings[glyph]
	switch {
	case l.startAt != position{}:
		return at.errorf("a second start: the first is at line %d, column %d", l.startAt.line, l.startAt.column)
	case l.has("start") && l.start != p:
		return l.keys["start"].keyErrorf("start", "start %d,%d contradicts the map, which starts at %d,%d", l.start.X, l.start.Y, p.X, p.Y)
	case l.has("heading") && l.heading != heading:
		return l.keys["heading"].keyErrorf("heading", "heading %v contradicts the map's %q, which heads %v", l.heading, glyph, heading)
	}
	l.start, l.heading, l.startAt = p, heading, at
	return nil
}

func (l *layout) checkStart() error {
	if l.startAt != (position{}) {
		return nil
	}
	l.startAt = l.keys["start"].position
	name := "the start"
	if !l.has("start") {
		l.start = snake.Point{X: l.size.X / 2, Y: l.size.Y / 2}
		l.startAt, name = l.where(l.start), "no start is marked, and the centre"
	}
	switch p := l.start; {
	case p.X >= l.size.X || p.Y >= l.size.Y:
		return l.startAt.keyErrorf(l.given("start"), "%s %d,%d is off the %dx%d board", name, p.X, p.Y, l.size.X, l.size.Y)
	case slices.Contains(l.walls, p):
		return l.startAt.keyErrorf(l.given("start"), "%s %d,%d is on a wall", name, p.X, p.Y)
	case slices.Contains(l.apples, p):
		return l.startAt.keyErrorf(l.given("start"), "%s %d,%d is on an apple", name, p.X, p.Y)
	}
	return nil
}

// sealFloor turns the floor that the snake cannot reach into wall.
func (l *layout) sealFloor() error {
	reached, open := l.flood()
	if l.nsnake && (l.wrap || !l.has("wrap")) && open+len(l.walls) < len(reached) {
		if inner, ok := l.teleporting(); ok {
			*l = inner
			reached, open = l.flood()
		}
	}
	for _, p := range l.apples {
		if !reached[p.Y*l.size.X+p.X] {
			return l.where(p).errorf("this apple is out of the snake's reach")
		}
	}
	if l.startsOutsideTheMap(reached) {
		return l.startAt.errorf("no start is marked, and the centre %d,%d is walled off from the map's floor", l.start.X, l.start.Y)
	}
	if l.length >= open {
		at := cmp.Or(l.keys["length"].position, l.startAt, l.keys["size"].position)
		return at.keyErrorf(cmp.Or(l.given("length"), l.given("size")), "a snake of length %d needs %d open cells, and can reach only %d", l.length, l.length+1, open)
	}
	l.walls = nil
	for i, ok := range reached {
		if !ok {
			l.walls = append(l.walls, snake.Point{X: i % l.size.X, Y: i / l.size.X})
		}
	}
	return nil
}

// startsOutsideTheMap reports whether the default start fell in the padding, and
// cannot get to any of the floor that was drawn.
func (l *layout) startsOutsideTheMap(reached []bool) bool {
	drawn := false
	for y, r := range l.rows {
		for x, glyph := range r.cells {
			if reached[y*l.size.X+x] {
				return false
			}
			drawn = drawn || glyph != '#'
		}
	}
	return drawn && !l.has("start")
}

// flood returns the cells that the snake can reach, row by row, and their number.
func (l *layout) flood() (reached []bool, count int) {
	g, _ := snake.New(snake.WithSize(l.size.X, l.size.Y), snake.WithWrap(l.wrap), snake.WithAppleCount(0))
	board, index := g.Board(), func(p snake.Point) int { return p.Y*l.size.X + p.X }
	reached = make([]bool, l.size.X*l.size.Y)
	walls := make([]bool, len(reached))
	for _, p := range l.walls {
		walls[index(p)] = true
	}
	reached[index(l.start)] = true
	for queue := []snake.Point{l.start}; len(queue) > 0; queue, count = queue[1:], count+1 {
		for dir := snake.Up; dir <= snake.Left; dir++ {
			if p, ok := board.Next(queue[0], dir); ok && !walls[index(p)] && !reached[index(p)] {
				reached[index(p)], queue = true, append(queue, p)
			}
		}
	}
	return reached, count
}

// teleporting returns the layout as nSnake's teleport setting plays it: without
// the outer ring, and wrapped. It reports whether all floor is then in reach.
func (l *layout) teleporting() (layout, bool) {
	inner := *l
	inner.size, inner.wrap = snake.Point{X: l.size.X - 2, Y: l.size.Y - 2}, true
	within := func(cells ...snake.Point) (kept []snake.Point) {
		for _, p := range cells {
			if p.X > 0 && p.Y > 0 && p.X <= inner.size.X && p.Y <= inner.size.Y {
				kept = append(kept, snake.Point{X: p.X - 1, Y: p.Y - 1})
			}
		}
		return kept
	}
	start := within(l.start)
	inner.walls, inner.apples = within(l.walls...), within(l.apples...)
	if min(inner.size.X, inner.size.Y) < 2 || len(start) == 0 || len(inner.apples) < len(l.apples) {
		return layout{}, false
	}
	inner.start = start[0]
	reached, open := inner.flood()
	return inner, open+len(inner.walls) == len(reached)
}
