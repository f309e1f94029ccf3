package level

import (
	"cmp"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
)

const (
	maxFileSize = 8 << 20
	maxList     = 4096 // the bytes of "legend" or "vars"
	maxSide     = 1024
	maxFood     = 4096
	maxStarts   = 16
	defaultSide = 20
)

// A layout is a source on its way to being options.
type layout struct {
	source
	Pieces
	width, height  int
	wrap, reachAny bool
	board          snake.Board // before the floor that is out of reach becomes wall
	open           int         // the cells that the snake may use
	start          snake.Point
	startAt        position // of the glyph or the key that gave the start
	heading        snake.Direction
	headed         bool // an arrow or a key gave the heading; if not, the body does
	length         int
	links          []snake.Direction // of the body, from the head
	body           []snake.Point     // head first; nil if the snake starts coiled
	options        []snake.Option    // for the keys that do not bear on the map
}

func (src source) level() (Level, error) {
	l := &layout{source: src, heading: snake.Right, headed: src.has("heading"), length: 3}
	for _, stage := range []func() error{
		l.readKeys, l.checkGlyphs, l.measure, l.readMap, l.buildBoard, l.readStart,
		l.sealFloor, l.findLinks, l.readBody, l.checkLength,
	} {
		if err := stage(); err != nil {
			return Level{}, err
		}
	}
	options := slices.Concat(l.options, l.boardOptions(), l.pieceOptions())
	return Level{Name: src.keys["name"].value, source: src, options: options, starts: l.Starts, marks: l.Marks}, nil
}

func (l *layout) boardOptions() []snake.Option {
	return []snake.Option{
		snake.WithSize(l.width, l.height), snake.WithWrap(l.wrap),
		snake.WithWalls(l.Walls...), snake.WithPortals(l.Portals...),
	}
}

func (l *layout) pieceOptions() []snake.Option {
	withSnake := snake.WithStart(l.start, l.heading, l.length)
	if l.body != nil {
		coil := slices.Repeat(l.body[len(l.body)-1:], l.length-len(l.body))
		withSnake = snake.WithBody(slices.Concat(l.body, coil)...)
	}
	var apples []snake.Point
	var others []snake.Food
	for _, f := range l.Food {
		if f.Kind == "" {
			apples = append(apples, f.At)
		} else {
			others = append(others, f)
		}
	}
	return []snake.Option{
		withSnake, snake.WithMarks(l.Marks...), snake.WithApplesAt(apples...), snake.WithFood(others...),
		snake.WithWinOnClear(len(apples) > 0 && !l.has("apples")),
	}
}

func (l *layout) measure() error {
	switch width, height := l.Size(); {
	case l.has("size") && (width > l.width || height > l.height):
		return l.blame("size", "size %dx%d is smaller than the %dx%d map", l.width, l.height, width, height)
	case l.has("size"): // it pads the map
	case height == 0:
		l.width, l.height = defaultSide, defaultSide
	case min(width, height) < 2:
		return l.where(snake.Point{}).errorf("the map is %dx%d, and each side must be at least 2", width, height)
	default:
		l.width, l.height = width, height
	}
	return nil
}

func (l *layout) readMap() error {
	l.Pieces = l.drawing.Pieces()
	if len(l.Food) > maxFood {
		at := l.where(l.Food[maxFood].At)
		return at.errorf("the map has more than the limit of %d apples and other foods", maxFood)
	}
	if len(l.Starts) > maxStarts {
		return l.where(l.Starts[maxStarts].At).errorf("the map has more than the limit of %d starts", maxStarts)
	}
	for i, s := range l.Starts {
		l.Starts[i].Heading = cmp.Or(s.Heading, l.heading)
	}
	return nil
}

// buildBoard first adds the portals to a board one at a time, to tell which one it refuses.
// It tries without wrapping too, to tell whether the key is to blame.
func (l *layout) buildBoard() error {
	for _, wrap := range []bool{false, l.wrap} {
		var board grid.Board
		board.Init(l.width, l.height, wrap)
		for _, p := range l.Portals {
			err := board.AddPortals(grid.Portal{A: grid.Point(p.A), B: grid.Point(p.B)})
			if err != nil && wrap {
				return l.where(p.A).keyErrorf("wrap", "the portal %q, on a board that wraps: %v", l.glyph(p.A), err)
			} else if err != nil {
				return l.where(p.A).errorf("the portal %q: %v", l.glyph(p.A), err)
			}
		}
	}
	l.board, _ = snake.NewBoard(l.boardOptions()...) // the size and the walls come from a checked map
	l.open = l.board.OpenCells()
	return nil
}

// readStart takes the first start that is drawn, which is the one that the keys speak of.
func (l *layout) readStart() error {
	if len(l.Starts) == 0 {
		return l.placeUndrawnStart()
	}
	p, heading := l.Starts[0].At, l.Starts[0].Heading
	glyph := l.glyph(p)
	if l.has("start") && l.start != p {
		return l.blame("start", "start %d,%d contradicts the map, which starts at %d,%d",
			l.start.X, l.start.Y, p.X, p.Y)
	}
	if l.has("heading") && l.heading != heading {
		return l.blame("heading", "heading %v contradicts the map's %q, which heads %v", l.heading, glyph, heading)
	}
	l.start, l.heading, l.startAt = p, heading, l.where(p)
	l.headed = l.headed || glyph != '@' && l.legend.heading(glyph) != snake.Straight
	return nil
}

func (l *layout) placeUndrawnStart() error {
	l.startAt = l.keys["start"].position
	name := "the start"
	if !l.has("start") {
		l.start = snake.Point{X: l.width / 2, Y: l.height / 2}
		l.startAt, name = l.where(l.start), "no start is marked, and the centre"
	}
	p := l.start
	if p.X >= l.width || p.Y >= l.height {
		return l.blame("start", "the start %d,%d is off the %dx%d board", p.X, p.Y, l.width, l.height)
	}
	if thing := l.obstacle(p); thing != "" {
		return l.startAt.keyErrorf(l.given("start"), "%s %d,%d is on %s", name, p.X, p.Y, thing)
	}
	return nil
}

// obstacle names what keeps the snake from lying on a cell, or returns "".
func (l *layout) obstacle(p snake.Point) string {
	sort, _ := l.at(p).split()
	return obstacles[sort]
}

var obstacles = map[meaning]string{wall: "a wall", portal: "a portal", apple: "an apple", food: "food"}
