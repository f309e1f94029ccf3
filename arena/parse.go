package arena

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.com/snake"
	"example.com/snake/internal/file/fault"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/textfile"
)

// Parse returns the game in a diagram, such as [Game.Diagram] draws:
//
//	. > > A . *
//	. ^ . . . .
//	. . . B < <
//	B: health 12
//
// A to P are heads, and each other segment is an arrow toward its head. A is snake
// 0. The other glyphs are those of [Game.String]. Spaces and blank lines do not matter.
//
// Lines with a colon are optional, and carry what the grid cannot. A cell is (x,y)
// from the top left, and a name that is not one plain word goes in quotes.
//
//	A: health 90, length 5     the segments not drawn are stacked under the tail
//	A: heading left, won       heading is for a snake on one cell
//	C: dead of head-on, by A, heading left, head (2,1), body UR
//	food: (1,2) (3,4) until 9  apples under a snake, or that expire
//	food shield: (1,2)         the kind of each $
//	hazards 3: (1,2) (3,4)     stacks, and hazards under something else
//	marks ice: (1,2) (3,4)
//	portal: (0,0) (5,2)
//	vars: fuse 3, keys 2
//	settings: wrap, hunger off, damage 100, shrink 25, constrictor, solo, snail
//	rules: feast, snail        outermost first
//	drawn: 7                   as in [Position]
//	turn: 12                   the game is under way, so no rule's Start runs
//
// The seed is 0, and the other defaults are those of [New]. opts override all of
// these, but not the size or the position. They must bring each rule that the diagram
// names, but for [Snail], and those run in the diagram's order.
//
// An error names the line if there is one to blame, and wraps [snake.ErrInvalid]. The
// text may have up to 64 MiB.
func Parse(diagram string, opts ...Option) (Game, error) {
	g, err := parse(diagram, opts)
	if err != nil {
		return Game{}, named(fault.New(snake.ErrInvalid, "diagram: %.300w", err))
	}
	return g, nil
}

func parse(text string, opts []Option) (Game, error) {
	d, err := readDiagram(text)
	if err != nil {
		return Game{}, err
	}
	s, w, h := defaults(d.count), len(d.rows[0]), len(d.rows)
	s.seed, s.width, s.height = 0, w, h
	s.apply(d.settings)
	if s.board, err = s.newBoard(d.walls, d.portals); err != nil {
		return Game{}, err
	}
	s.apply(opts)
	if s.width != w || s.height != h {
		return Game{}, fmt.Errorf("the grid is %dx%d, but an option asks for %dx%d", w, h, s.width, s.height)
	}
	if s.rules, err = d.orderRules(s.rules); err != nil {
		return Game{}, err
	}
	if err := d.setPosition(&s); err != nil {
		return Game{}, err
	}
	if d.underWay {
		return s.layOut()
	}
	return s.build()
}

// A diagram is the text as read, before its parts are checked against each other.
type diagram struct {
	rows     [][]byte
	lines    []int // the number of each row's line
	snakes   [MaxSnakes]diagramSnake
	count    int // of snakes
	food     map[snake.Point]snake.Food
	hazards  map[snake.Point]int
	walls    []snake.Point
	portals  []snake.Portal
	position Position // what the notes say of it
	settings []Option
	snail    bool // as a setting
	rules    []string
	underWay bool
}

// A diagramSnake has what the notes say of a snake, as a save would hold it.
type diagramSnake struct {
	snakeJSON
	line  int             // of its notes, or else of its head
	drawn *savefile.Point // its head in the grid
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func readDiagram(text string) (*diagram, error) {
	plain, err := textfile.Read(strings.NewReader(text), savefile.MaxSize)
	if err != nil {
		return nil, err
	}
	d := &diagram{food: make(map[snake.Point]snake.Food), hazards: make(map[snake.Point]int)}
	d.position.Vars = make(map[string]int)
	number := 0
	for line := range strings.Lines(lineEnds.Replace(string(plain))) {
		number++
		if strings.Contains(line, ":") {
			err = d.readNotes(line, number)
		} else if strings.TrimSpace(line) != "" {
			err = d.readRow(line, number)
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", number, err)
		}
	}
	switch {
	case len(d.rows) == 0:
		return nil, errors.New("it has no grid")
	case d.count == 0:
		return nil, errors.New("it has no snake: draw a head as A")
	}
	return d, nil
}

func (d *diagram) readRow(line string, number int) error {
	var row []byte
	for _, glyph := range strings.ReplaceAll(line, "V", "v") {
		at := snake.Point{X: len(row), Y: len(d.rows)}
		switch {
		case unicode.IsSpace(glyph):
			continue
		case max(at.X, at.Y) == MaxSide:
			return fmt.Errorf("the grid has more than %d cells on a side", MaxSide)
		case 'A' <= glyph && glyph < 'A'+MaxSnakes:
			s := d.snake(int(glyph - 'A'))
			if s.drawn != nil {
				return fmt.Errorf("there is a second %c", glyph)
			}
			s.drawn, s.line = &savefile.Point{X: at.X, Y: at.Y}, cmp.Or(s.line, number)
		case glyph == '#':
			d.walls = append(d.walls, at)
		case glyph == '*':
			d.food[at] = cmp.Or(d.food[at], snake.Food{At: at})
		case glyph == '~':
			d.hazards[at] = cmp.Or(d.hazards[at], 1)
		case !strings.ContainsRune(".$"+arrows, glyph):
			const legend = "a head is A to P, the rest of a snake is ^ > v <, and other cells are . # * $ ~"
			return fmt.Errorf("unknown glyph %q at %s: %s", glyph, coords(at), legend)
		}
		row = append(row, byte(glyph))
	}
	if len(d.rows) > 0 && len(row) != len(d.rows[0]) {
		return fmt.Errorf("the row has %d cells, but the first has %d", len(row), len(d.rows[0]))
	}
	d.rows, d.lines = append(d.rows, row), append(d.lines, number)
	return nil
}

// snake returns snake i, and counts it.
func (d *diagram) snake(i int) *diagramSnake {
	d.count = max(d.count, i+1)
	return &d.snakes[i]
}

// orderRules puts the rules that the diagram names in its order. The others keep their places.
func (d *diagram) orderRules(given []Rule) ([]Rule, error) {
	find := func(name string) int { return slices.IndexFunc(given, func(r Rule) bool { return r.Name == name }) }
	if (d.snail || slices.Contains(d.rules, snailName)) && find(snailName) < 0 {
		given = append(given, Snail())
	}
	var places []int
	for _, name := range d.rules {
		switch i := find(name); {
		case i < 0:
			return nil, savefile.MissingRuleError{Name: name}
		case slices.Contains(places, i):
			return nil, fmt.Errorf("it names the rule %.80q twice", name)
		default:
			places = append(places, i)
		}
	}
	ordered := slices.Clone(given)
	for n, place := range slices.Sorted(slices.Values(places)) {
		ordered[place] = given[places[n]]
	}
	return ordered, nil
}

func (d *diagram) setPosition(s *setup) error {
	gr, err := s.graph(nil)
	if err != nil {
		return err
	}
	s.position = &d.position
	for i, noted := range d.snakes[:d.count] {
		if noted.line == 0 {
			return fmt.Errorf(`snake %s is missing: draw it, or add the line "%[1]s: dead"`, letterOf(i))
		}
		placement, err := d.placeSnake(noted, gr.board)
		if err != nil {
			return fmt.Errorf("line %d: snake %s: %w", noted.line, letterOf(i), err)
		}
		s.position.Snakes = append(s.position.Snakes, placement)
	}
	for _, at := range sortedCells(d.food) {
		s.position.OtherFood = append(s.position.OtherFood, d.food[at])
	}
	for _, at := range sortedCells(d.hazards) {
		s.stacks = append(s.stacks, hazardStack{savefile.Point(at), d.hazards[at]})
	}
	return d.checkLeftovers()
}

func (d *diagram) placeSnake(s diagramSnake, b snake.Board) (_ Placement, err error) {
	switch dead := s.Cause != ""; {
	case dead && (s.drawn != nil || s.Health != 0):
		return Placement{}, errors.New("it is dead, so it has no health and no place in the grid")
	case dead:
		s.Heading = cmp.Or(s.Heading, snake.Up)
	case s.drawn == nil:
		return Placement{}, errors.New("it is neither in the grid nor dead")
	case s.Head != nil || s.Body != "" || s.KilledBy != nil:
		return Placement{}, errors.New(`"head", "body" and "by" are for a dead snake`)
	default:
		if s.Body, err = d.traceBody(snake.Point(*s.drawn), b); err != nil {
			return Placement{}, err
		}
		if s.Body != "" && s.Heading != snake.Straight {
			return Placement{}, errors.New(`it heads away from its neck, so "heading" is for a snake on one cell`)
		}
		s.Head, s.Health = s.drawn, cmp.Or(s.Health, MaxHealth)
		s.Facing, s.Heading = s.Heading, snake.Straight
	}
	if s.Head != nil {
		s.Length = cmp.Or(s.Length, len(s.Body)+1)
	}
	return s.decode(b)
}

// traceBody takes the arrows behind a head off the grid, and returns the body as a save spells it.
func (d *diagram) traceBody(at snake.Point, b snake.Board) (string, error) {
	var backs []snake.Direction
	for {
		var found []snake.Direction
		for back := snake.Up; back <= snake.Left; back++ {
			if p, open := b.Next(at, back); open && d.rows[p.Y][p.X] == arrows[toCompass(back.Opposite())] {
				found = append(found, back)
			}
		}
		switch len(found) {
		case 0:
			return savefile.MoveLetters(backs), nil
		case 1:
			backs = append(backs, found[0])
			at, _ = b.Next(at, found[0])
			d.rows[at.Y][at.X] = '.'
		default:
			return "", fmt.Errorf("%d arrows point at %s", len(found), coords(at))
		}
	}
}

// checkLeftovers looks for glyphs that nothing has given a meaning.
func (d *diagram) checkLeftovers() error {
	for y, row := range d.rows {
		for x, glyph := range row {
			at := snake.Point{X: x, Y: y}
			if strings.IndexByte(arrows, glyph) >= 0 {
				const hint = `to cross an edge, add "settings: wrap"`
				return fmt.Errorf("line %d: the arrow at %s leads to no head (%s)", d.lines[y], coords(at), hint)
			}
			if glyph == '$' && d.food[at].Kind == apple {
				return fmt.Errorf(`line %d: the $ needs a line like "food shield: %s"`, d.lines[y], coords(at))
			}
		}
	}
	return nil
}

// sortedCells returns the keys row by row, so that an error is always the same one.
func sortedCells[V any](m map[snake.Point]V) []snake.Point {
	return slices.SortedFunc(maps.Keys(m), func(p, q snake.Point) int { return cmp.Or(p.Y-q.Y, p.X-q.X) })
}
