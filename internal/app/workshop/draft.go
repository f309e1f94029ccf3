// Package workshop edits an app's levels. A draft is the text of a level file and nothing
// more, so undo, saving and links all deal in one string. A [Stroke] makes the next
// draft, [Solve] judges one, and a [Folder] keeps them.
package workshop

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/level"
)

const (
	// MaxText bounds a draft, in bytes.
	MaxText = 64 << 10
	maxSide = 100
	maxDrag = 4 * maxSide
)

// Blank is the draft that a new level starts as.
const Blank = `speed: turn-based

#########
#.......#
#.oo>.*.#
#.......#
#.......#
#.......#
#########
`

// A Stroke is a draft, and a change to make in it. With no change, it asks only for a look.
type Stroke struct {
	Text   string            `json:"text"`
	Tool   string            `json:"tool"` // what to paint on the cells
	Cells  []snake.Point     `json:"cells"`
	Keys   map[string]string `json:"keys"`
	Resize *snake.Point      `json:"resize"` // the columns and the rows to add
}

// Open reads a draft with the legend that the app shares among its levels.
func Open(app *setup.App, text string) (*level.Draft, error) {
	d, err := app.Shared().Draft(text)
	if err != nil {
		return nil, err
	}
	return d, checkSize(d.Size())
}

func checkSize(width, height int) error {
	if max(width, height) > maxSide {
		return fmt.Errorf("the workshop draws boards of up to %dx%d", maxSide, maxSide)
	}
	return nil
}

// Apply returns the draft after the stroke.
func (s Stroke) Apply(app *setup.App) (string, error) {
	if len(s.Cells)+len(s.Keys) == 0 && s.Resize == nil {
		return s.Text, nil
	} else if len(s.Cells) > maxDrag {
		return "", fmt.Errorf("a stroke has at most %d cells", maxDrag)
	}
	d, err := Open(app, s.Text)
	if err != nil {
		return "", err
	}
	for _, p := range s.Cells {
		err = cmp.Or(err, d.Paint(p, s.Tool))
	}
	for _, key := range slices.Sorted(maps.Keys(s.Keys)) {
		err = cmp.Or(err, d.SetKey(key, s.Keys[key]))
	}
	if err == nil && s.Resize != nil {
		width, height := d.Size()
		width, height = width+s.Resize.X, height+s.Resize.Y
		err = cmp.Or(checkSize(width, height), d.Resize(width, height))
	}
	return d.String(), err
}

// Tools returns what can be painted. Only a legend tells a mark from a food, so a kind
// that has a look and no glyph is offered as both.
func Tools(app *setup.App, d *level.Draft) []string {
	kinds := d.Meanings()
	for _, kind := range slices.Sorted(maps.Keys(app.Looks)) {
		if kind != "" && !slices.Contains(kinds, "mark:"+kind) && !slices.Contains(kinds, "food:"+kind) {
			kinds = append(kinds, "mark:"+kind, "food:"+kind)
		}
	}
	slices.SortStableFunc(kinds, func(a, b string) int { return strings.Compare(KindOf(a), KindOf(b)) })
	return append([]string{"wall", "floor", "start", "apple", "portal"}, kinds...)
}

// KindOf returns the kind in a meaning like "mark:mine", as a picture has it.
func KindOf(meaning string) string {
	_, kind, _ := strings.Cut(meaning, ":")
	return picture.ShortKind(kind)
}

// Picture shows a draft as it is drawn, whether or not it starts.
func Picture(d *level.Draft) picture.Picture {
	g, drawn := d.Snake(), d.Pieces()
	width, height := d.Size()
	board, _ := snake.NewBoard(snake.WithSize(max(width, 2), max(height, 2)), snake.WithWrap(g.Board().Wraps()),
		snake.WithWalls(drawn.Walls...)) // a draft's cells are on its board
	p := picture.Picture{Board: board, Portals: drawn.Portals, Snakes: picture.Of(g).Snakes}
	for _, m := range drawn.Marks {
		p.Marks = append(p.Marks, picture.Thing{At: m.At, Kind: picture.ShortKind(m.Kind)})
	}
	for _, f := range drawn.Food {
		p.Food = append(p.Food, picture.Thing{At: f.At, Kind: picture.ShortKind(f.Kind)})
	}
	showLoose := func(at snake.Point, front snake.Direction, dead bool) {
		if g.At(at) != snake.CellSnake {
			segments := []picture.Segment{{At: at, Front: cmp.Or(front, snake.Right)}}
			p.Snakes = append(p.Snakes, picture.Snake{Segments: segments, Dead: dead})
		}
	}
	for _, start := range drawn.Starts {
		showLoose(start.At, start.Heading, false)
	}
	for _, at := range drawn.Segments {
		showLoose(at, snake.Straight, true)
	}
	return p
}
