package console

import (
	"fmt"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/play"
)

const (
	// Round the board go its frame, a status line and a line of keys.
	extraColumns, extraRows = 2, 4
	minColumns              = 40
)

var (
	bold    = term.Style{Bold: true}
	faint   = term.Style{Ink: grey}
	notable = term.Style{Ink: black, Paper: gold}
)

// A view is all that the screen shows.
type view struct {
	match.View
	*tileSet
	title string // "" for the stock game, which needs no introduction
	grid  picture.Grid
}

func newView(a term.Abilities, catalog *setup.Catalog) *view {
	v := &view{tileSet: newTileSet(a, paint.Theme{}, catalog.Looks)}
	if catalog.Title != setup.Stock().Title {
		v.title = catalog.Title
	}
	return v
}

func (v *view) set(now match.View) {
	now = now.AtKeyboard()
	v.View = now
	v.grid.Show(now.Picture)
}

// A box is where the board goes, inside its frame.
type box struct {
	left, top, width, height int
	wide                     bool // each cell has two columns, and not half of one
}

// draw lays out a window of the given size, and reports whether the board fits.
func (v *view) draw(columns, rows int) (term.Screen, bool) {
	s := term.NewScreen(columns, rows)
	if v.Dumb {
		columns-- // writing in the last column might start a new line
	}
	b := box{width: 2 * v.grid.Width(), height: v.grid.Height(), wide: true}
	if b.width+extraColumns > columns || b.height+extraRows > rows {
		b = box{width: v.grid.Width(), height: (v.grid.Height() + 1) / 2}
	}
	if need := max(b.width+extraColumns, minColumns); need > columns || b.height+extraRows > rows {
		haveColumns, _ := s.Size()
		for i, line := range []string{
			"Window too small:",
			fmt.Sprintf("need %dx%d,", need+haveColumns-columns, (v.grid.Height()+1)/2+extraRows),
			fmt.Sprintf("have %dx%d.", haveColumns, rows),
			"Q quits.",
		} {
			centre(s, max(0, rows/2-2)+i, line, term.Style{})
		}
		return s, false
	}

	panel := v.panelWidth(columns-b.width-extraColumns, rows)
	b.left, b.top = (columns-b.width-panel)/2, (rows-b.height-extraRows)/2+2
	v.drawFrame(s, b)
	v.drawBoard(s, b)
	top, bottom := b.top-1, b.top+b.height
	if panel > 0 {
		first, last := v.drawPanel(s, b, panel)
		top, bottom = min(top, first), max(bottom, last)
	}
	switch hasRoll := v.Picture.Arena && panel == 0; {
	case !hasRoll && v.title != "" && term.Width(v.title)+4 <= b.width: // it fits in the frame
		s.Put(b.left+(b.width-term.Width(v.title))/2-1, b.top-1, " "+v.title+" ", bold)
		v.drawStatus(s, top-1, "")
	case !hasRoll:
		v.drawStatus(s, top-1, v.title)
	case top > 1:
		v.drawStatus(s, top-2, v.title)
		v.drawRoll(s, top-1)
	default: // the roll covers the top of the frame
		v.drawStatus(s, 0, v.title)
		v.drawRoll(s, 1)
	}
	v.drawFoot(s, bottom, panel > 0)
	return s, true
}

func (v *view) drawBoard(s term.Screen, b box) {
	at := func(x, y int) tile { return v.tileAt(&v.grid, snake.Point{X: x, Y: y}, v.Picture.Arena) }
	for y := range b.height {
		for x := range v.grid.Width() {
			if b.wide {
				t := at(x, y)
				s.PutPair(b.left+2*x, b.top+y, t.text, t.style)
				continue
			}
			var lower tile // nothing, below a last odd row
			if 2*y+1 < v.grid.Height() {
				lower = at(x, 2*y+1)
			}
			text, st := v.stacked(at(x, 2*y), lower)
			s.Put(b.left+x, b.top+y, text, st)
		}
	}
}

// drawFrame draws solid edges if they kill, and dotted ones if they wrap.
func (v *view) drawFrame(s term.Screen, b box) {
	solid, dotted := "++++-|", ".....:" // the corners, clockwise, then across and down
	if v.Unicode {
		solid, dotted = "┌┐┘└─│", "····┄┆"
	}
	f := strings.Split(solid, "")
	if v.Picture.Board.Wraps() {
		f = strings.Split(dotted, "")
	}
	across := strings.Repeat(f[4], b.width)
	s.Put(b.left-1, b.top-1, f[0]+across+f[1], faint)
	s.Put(b.left-1, b.top+b.height, f[3]+across+f[2], faint)
	for y := range b.height {
		s.Put(b.left-1, b.top+y, f[5], faint)
		s.Put(b.left+b.width, b.top+y, f[5], faint)
	}
}

// drawFoot draws the message and the keys below the row bottom. If there is no
// room for that, the message covers that row, and as few above it as it can.
func (v *view) drawFoot(s term.Screen, bottom int, hasPanel bool) {
	columns, rows := s.Size()
	lines, room := wrap(v.message(v.Ending), columns-2), max(rows-bottom-2, 1)
	if hasPanel && len(lines) > room { // the panel tells how each snake died
		lines = wrap(v.message(v.Verdict), columns-2)
	}
	if most := max(rows/3, 2); v.Phase == play.Running { // news must not hide a board in play
		lines = lines[:min(len(lines), room)]
	} else if len(lines) > most { // the last line says which key to press
		lines = append(lines[:most-1], lines[len(lines)-1])
	}
	keys := min(bottom+1+max(len(lines), 1), rows-1)
	for i, line := range lines {
		centre(s, keys-len(lines)+i, " "+line+" ", notable)
	}
	centre(s, keys, v.keys(columns), faint)
}

func centre(s term.Screen, y int, text string, st term.Style) {
	columns, _ := s.Size()
	s.Put(max(0, (columns-term.Width(text))/2), y, text, st)
}

// wrap breaks text into lines, between sentences where it can.
func wrap(text string, width int) (lines []string) {
	for sentence := range strings.SplitAfterSeq(text, ". ") {
		pieces := strings.Fields(sentence)
		if len(pieces) > 0 && term.Width(strings.TrimSpace(sentence)) <= width {
			pieces = []string{strings.TrimSpace(sentence)}
		}
		for _, piece := range pieces {
			if last := len(lines) - 1; last >= 0 && term.Width(lines[last]+" "+piece) <= width {
				lines[last] += " " + piece
			} else {
				lines = append(lines, term.Clip(piece, width))
			}
		}
	}
	return lines
}
