package level

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/snake"
)

const (
	maxFood     = 4096
	maxStarts   = 16
	defaultSide = 20
)

// A layout is a source on its way to being options.
type layout struct {
	source
	settings
	means         func(rune) meaning
	walls, apples []snake.Point
	food          []snake.Food // that is not an apple
	marks         []snake.Mark
	portals       []snake.Portal
	starts        []Start       // that are drawn
	startAt       position      // of the glyph or the key that gave the start
	arrow         bool          // that glyph shows a heading
	segments      []snake.Point // that are drawn, row by row
	body          []snake.Point // head first; nil if the snake starts coiled
}

func (src source) level() (Level, error) {
	s, err := src.settings()
	if err != nil {
		return Level{}, err
	}
	if err := src.checkGlyphs(s.legend); err != nil {
		return Level{}, err
	}
	l := layout{source: src, settings: s, means: src.glyphs(s.legend)}
	stages := []func() error{l.measure, l.readMap, l.readPortals, l.checkStart, l.sealFloor, l.readBody, l.checkLength}
	for _, stage := range stages {
		if err := stage(); err != nil {
			return Level{}, err
		}
	}
	options := append(l.options,
		snake.WithSize(l.size.X, l.size.Y), snake.WithWrap(l.wrap), snake.WithWalls(l.walls...),
		l.snakeOption(), snake.WithApplesAt(l.apples...),
		snake.WithPortals(l.portals...), snake.WithMarks(l.marks...), snake.WithFood(l.food...),
		snake.WithWinOnClear(len(l.apples) > 0 && !l.has("apples")),
	)
	return Level{Name: src.keys["name"].value, source: src, options: options, starts: l.starts, marks: l.marks}, nil
}

func (l *layout) snakeOption() snake.Option {
	if l.body == nil {
		return snake.WithStart(l.start, l.heading, l.length)
	}
	coil := slices.Repeat(l.body[len(l.body)-1:], l.length-len(l.body))
	return snake.WithBody(slices.Concat(l.body, coil)...)
}

func (src source) has(key string) bool {
	_, ok := src.keys[key]
	return ok
}

// given returns key if the level has it, and "" if not.
func (src source) given(key string) string {
	if src.has(key) {
		return key
	}
	return ""
}

// blame returns an error at the value of a key.
func (src source) blame(key, format string, args ...any) error {
	return src.keys[key].keyErrorf(key, format, args...)
}

func (l *layout) measure() error {
	drawn := snake.Point{Y: len(l.rows)}
	for _, r := range l.rows {
		drawn.X = max(drawn.X, len(r.cells))
	}
	switch {
	case l.has("size"):
		if drawn.X > l.size.X || drawn.Y > l.size.Y {
			return l.blame("size", "size %dx%d is smaller than the %dx%d map", l.size.X, l.size.Y, drawn.X, drawn.Y)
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
	keyHeading := l.heading // which the first start replaces
	for p, glyph := range l.cells() {
		switch m := l.means(glyph); {
		case m.tile == wallTile, m.tile == portalTile:
			l.walls = append(l.walls, p)
		case m.tile == bodyTile:
			l.segments = append(l.segments, p)
		case m.tile == markTile:
			l.marks = append(l.marks, snake.Mark{At: p, Kind: m.kind})
		case m.tile == foodTile && m.kind == "":
			l.apples = append(l.apples, p)
		case m.tile == foodTile:
			l.food = append(l.food, snake.Food{At: p, Kind: m.kind})
		case m.tile == startTile:
			if err := l.readStart(p, glyph, cmp.Or(m.heading, keyHeading)); err != nil {
				return err
			}
		}
		if len(l.apples)+len(l.food) > maxFood {
			return l.where(p).errorf("the map has more than the limit of %d apples and other foods", maxFood)
		}
	}
	return nil
}

func (l *layout) readStart(p snake.Point, glyph rune, heading snake.Direction) error {
	at := l.where(p)
	l.starts = append(l.starts, Start{p, heading})
	switch {
	case len(l.starts) > maxStarts:
		return at.errorf("the map has more than the limit of %d starts", maxStarts)
	case len(l.starts) > 1:
		return nil // The keys speak of the first start only.
	case l.has("start") && l.start != p:
		return l.blame("start", "start %d,%d contradicts the map, which starts at %d,%d",
			l.start.X, l.start.Y, p.X, p.Y)
	case l.has("heading") && l.heading != heading:
		return l.blame("heading", "heading %v contradicts the map's %q, which heads %v", l.heading, glyph, heading)
	}
	l.start, l.heading, l.startAt = p, heading, at
	l.arrow = glyph != '@' && l.means(glyph).heading != snake.Straight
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
	p, problem := l.start, ""
	switch {
	case p.X >= l.size.X || p.Y >= l.size.Y:
		problem = fmt.Sprintf("off the %dx%d board", l.size.X, l.size.Y)
	case slices.ContainsFunc(l.portals, func(portal snake.Portal) bool { return portal.A == p || portal.B == p }):
		problem = "on a portal"
	case slices.Contains(l.walls, p):
		problem = "on a wall"
	case slices.Contains(l.apples, p):
		problem = "on an apple"
	case slices.ContainsFunc(l.food, func(f snake.Food) bool { return f.At == p }):
		problem = "on food"
	default:
		return nil
	}
	return l.startAt.keyErrorf(l.given("start"), "%s %d,%d is %s", name, p.X, p.Y, problem)
}
