package level

import (
	"errors"
	"slices"
	"strings"

	"example.com/snake"
)

// A Draft is a level file in an editor. Unlike a [Level] it need not start: it may
// have half a portal, or an apple that is walled in. Its text keeps the comments, and
// the lines of the keys that were not set. Make one with [Level.Draft].
type Draft struct {
	drawing // padded to the size of the board

	newline  string
	head     []string         // the lines before the map
	rest     []string         // the others, which stand until the map changes
	comments map[int][]string // those among the rest that follow each row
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
	d := &Draft{drawing: src.drawing, newline: "\n", comments: map[int][]string{}}
	if strings.Contains(text, "\r\n") {
		d.newline = "\r\n"
	}
	for line := range strings.Lines(plainLines(text)) {
		d.head = append(d.head, strings.TrimSuffix(line, "\n"))
	}
	lines := d.head
	for y, r := range slices.Backward(d.rows) {
		d.comments[y] = d.head[r.line:]
		d.head, d.rest = slices.Clip(lines[:r.line-1]), lines[r.line-1:]
	}

	width, height := d.Size()
	leastWidth, leastHeight, err := parseSize(d.Key("size"))
	if err != nil && height == 0 {
		width, height = defaultSide, defaultSide
	}
	d.redraw(max(width, leastWidth), max(height, leastHeight), d.glyph)
	return d, nil
}

func (d *Draft) redraw(width, height int, glyph func(snake.Point) rune) {
	rows := make([]row, height)
	for y := range height {
		for x := range width {
			rows[y].cells = append(rows[y].cells, glyph(snake.Point{X: x, Y: y}))
		}
	}
	d.rows = rows
}

// String returns the text of the file.
func (d *Draft) String() string {
	return strings.Join(slices.Concat(d.head, d.rest, []string{""}), d.newline)
}

// MarshalJSON always fails, since a draft's text leaves out the level that it builds on.
// Store [Draft.String], and open it again with [Level.Draft].
func (Draft) MarshalJSON() ([]byte, error) { return nil, errDraftJSON }

// UnmarshalJSON always fails, as [Draft.MarshalJSON] does.
func (*Draft) UnmarshalJSON([]byte) error { return errDraftJSON }

var errDraftJSON = errors.New("level: a Draft has no JSON form: store its String")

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

// Meanings returns the marks and the foods that have a glyph, like "mark:mine", sorted.
func (d *Draft) Meanings() (meanings []string) {
	for _, m := range d.legend {
		if _, kind := m.split(); kind != "" {
			meanings = append(meanings, string(m))
		}
	}
	slices.Sort(meanings)
	return slices.Compact(meanings)
}

// Snake returns a game that has only the draft's snake, on an empty board of its size.
// It is the zero Game if the draft has no clear snake.
func (d *Draft) Snake() snake.Game {
	bare := source{drawing: d.only(d.isSnake), keys: map[string]setting{"apples": {value: "0"}}}
	for _, key := range []string{"wrap", "start", "heading", "length", "body"} {
		if d.Key(key) != "" {
			bare.keys[key] = setting{value: d.Key(key)}
		}
	}
	l, err := bare.level()
	if err != nil {
		return snake.Game{}
	}
	g, _ := snake.New(l.options...) // a level always starts
	return g
}

func (d *Draft) isSnake(glyph rune) bool {
	m := d.legend.meaning(glyph)
	return m == start || m == body
}
