package level

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"

	"example.com/snake"
)

// A Draft is a level file in an editor. Unlike a [Level] it need not start: it may
// have half a portal, or an apple that is walled in. Its text keeps the comments, and
// the lines of the keys that were not set. Make one with [Level.Draft].
type Draft struct {
	legend legend
	cells  [][]rune // every row is as wide as the board

	newline  string
	head     []string   // the lines before the map
	rest     []string   // the others, which stand until the map changes
	comments [][]string // those among the rest that follow each row
}

// A Cell is a place on the map of a [Draft].
type Cell struct {
	At      snake.Point
	Glyph   rune
	Meaning string          // as a legend spells it, like "wall" or "mark:mine"
	Heading snake.Direction // of a start, if its glyph has one
}

// Draft opens the text of a file that builds on l, as for [Level.Parse]. It fails only if the
// text cannot be cut into keys and rows, or is an nSnake file. The error is an [*Error].
func (l Level) Draft(text string) (*Draft, error) {
	src, err := scan(text, l.source)
	if err != nil {
		return nil, err
	} else if src.nsnake {
		return nil, position{}.errorf("an nSnake file can be changed only as text")
	}
	d := &Draft{newline: "\n"}
	d.legend, err = parseLegend(src.keys["legend"].value)
	if err != nil {
		return nil, src.keys["legend"].wrong("legend", err)
	}
	if strings.Contains(text, "\r\n") {
		d.newline = "\r\n"
	}
	for line := range strings.Lines(plainLines(text)) {
		d.head = append(d.head, strings.TrimSuffix(line, "\n"))
	}
	d.readRows(src.rows)
	return d, nil
}

// readRows moves the lines of the map out of the head, and pads it to the board's size.
func (d *Draft) readRows(rows []row) {
	var given settings
	if given.set("size", d.Key("size"), nil) != nil {
		given.size = snake.Point{}
	}
	size := given.size
	if size.X == 0 && len(rows) == 0 {
		size = snake.Point{X: defaultSide, Y: defaultSide}
	}
	for y, r := range rows {
		end := len(d.head)
		if y+1 < len(rows) {
			end = rows[y+1].line - 1
		}
		d.comments = append(d.comments, d.head[r.line:end])
		d.cells = append(d.cells, r.cells)
		size = snake.Point{X: max(size.X, len(r.cells)), Y: max(size.Y, y+1)}
	}
	if len(rows) > 0 {
		first := rows[0].line - 1
		d.head, d.rest = slices.Clone(d.head[:first]), d.head[first:]
	}
	d.cells = append(d.cells, make([][]rune, size.Y-len(rows))...)
	for y, cells := range d.cells {
		d.cells[y] = append(cells, slices.Repeat([]rune{' '}, size.X-len(cells))...)
	}
}

// String returns the text of the file.
func (d *Draft) String() string {
	text := strings.Join(slices.Concat(d.head, d.rest), d.newline)
	if text == "" {
		return ""
	}
	return text + d.newline
}

// MarshalJSON always fails, since a draft's text leaves out the level that it builds on.
// Store [Draft.String], and open it again with [Level.Draft].
func (Draft) MarshalJSON() ([]byte, error) { return nil, errDraftJSON }

// UnmarshalJSON always fails, as [Draft.MarshalJSON] does.
func (*Draft) UnmarshalJSON([]byte) error { return errDraftJSON }

var errDraftJSON = errors.New("level: a Draft has no JSON form: store its String")

// Keys yields every key that a level may have, with its value in the draft or "".
func (d *Draft) Keys() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, key := range keyNames {
			if !yield(key, d.Key(key)) {
				return
			}
		}
	}
}

// Key returns the value of a key, or "" if the draft lacks it.
func (d *Draft) Key(name string) string {
	_, value := d.findKey(plainKey(name))
	return value
}

// findKey returns the place of a key in the head, or -1.
func (d *Draft) findKey(key string) (i int, value string) {
	for i, line := range d.head {
		if cut := strings.IndexAny(line, ":="); cut >= 0 && plainKey(line[:cut]) == key {
			return i, strings.TrimSpace(line[cut+1:])
		}
	}
	return -1, ""
}

// SetKey gives a key a value, which it does not check, or removes the key if the value
// is "". To have a new size or legend apply to the map, open the text again.
func (d *Draft) SetKey(name, value string) error {
	key := plainKey(name)
	if err := checkKey(key, position{}); err != nil {
		return err
	}
	d.setKey(key, strings.Join(strings.Fields(value), " "))
	return nil
}

func (d *Draft) setKey(key, value string) {
	switch i, old := d.findKey(key); {
	case value == "" && i >= 0:
		d.head = slices.Delete(d.head, i, i+1)
	case value == old:
	case i >= 0:
		d.head[i] = key + ": " + value
	default:
		end := len(d.head)
		for end > 0 && strings.TrimSpace(d.head[end-1]) == "" {
			end--
		}
		d.head = slices.Insert(d.head, end, key+": "+value)
	}
}

// Size returns the width and the height of the board.
func (d *Draft) Size() (width, height int) {
	if len(d.cells) == 0 {
		return 0, 0
	}
	return len(d.cells[0]), len(d.cells)
}

// Cells yields the cells of the board, row by row. An unknown glyph has no Meaning.
func (d *Draft) Cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for y, cells := range d.cells {
			for x, glyph := range cells {
				m := d.legend.meaning(glyph)
				if !yield(Cell{snake.Point{X: x, Y: y}, glyph, m.String(), m.heading}) {
					return
				}
			}
		}
	}
}

// Meanings returns the marks and the foods that have a glyph, like "mark:mine", sorted.
func (d *Draft) Meanings() (meanings []string) {
	for _, m := range d.legend {
		if m.kind != "" {
			meanings = append(meanings, m.String())
		}
	}
	slices.Sort(meanings)
	return slices.Compact(meanings)
}

// Snake returns a game that has only the draft's snake, on an empty board of its size.
// It is the zero Game if the draft has no clear snake.
func (d *Draft) Snake() snake.Game {
	bare := source{keys: map[string]setting{"apples": {value: "0"}, "legend": {value: "S=start"}}}
	for _, key := range []string{"wrap", "start", "heading", "length", "body"} {
		if d.Key(key) != "" {
			bare.keys[key] = setting{value: d.Key(key)}
		}
	}
	for y, cells := range d.cells {
		r := row{line: y + 1}
		for _, glyph := range cells {
			plain := cmp.Or(snakeGlyphs[d.legend.meaning(glyph)], '.')
			if plain == '>' && glyph == '@' { // it is no arrow, so a body may turn it
				plain = glyph
			}
			r.cells = append(r.cells, plain)
		}
		bare.rows = append(bare.rows, r)
	}
	l, err := bare.level()
	if err != nil {
		return snake.Game{}
	}
	g, _ := snake.New(l.options...) // a level always starts
	return g
}

var snakeGlyphs = map[meaning]rune{
	{tile: startTile}: 'S', {tile: bodyTile}: 'o',
	{tile: startTile, heading: snake.Up}: '^', {tile: startTile, heading: snake.Right}: '>',
	{tile: startTile, heading: snake.Down}: 'v', {tile: startTile, heading: snake.Left}: '<',
}

// String undoes [parseMeaning].
func (m meaning) String() string {
	switch {
	case m.tile == markTile:
		return "mark:" + m.kind
	case m.kind != "":
		return "food:" + m.kind
	}
	return tileNames[m.tile]
}

var tileNames = map[tile]string{
	floorTile: "floor", wallTile: "wall", startTile: "start", bodyTile: "body", foodTile: "apple", portalTile: "portal",
}
