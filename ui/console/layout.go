package console

import (
	"fmt"

	"example.com/snake/internal/app/term"
)

// The board has a panel of text beside it or below it, where there is room. Their
// places follow from the sizes of the board and the window alone, so that the
// board stays put as the text changes.

const (
	// Round the board go its frame, a status line and a line of keys.
	extraColumns, extraRows = 2, 4
	minColumns              = 40

	margin                      = 2          // columns between the frame and the panel
	minSide, roomySide, maxSide = 12, 24, 40 // columns of a panel beside the board
	maxBelow                    = 76         // columns of a panel below it

	// The two are centred as if the panel had so many rows.
	sideRows, belowRows = 18, 10
)

type box struct{ left, top, width, height int }

// A layout is the place of everything in one window.
type layout struct {
	columns, rows int
	board, panel  box // the board's is inside its frame

	fits    bool // the board does; if not, nothing else has a place
	wide    bool // each cell has two columns, and not half of one
	hasRoll bool // the players are in a line above the board, and not in the panel
	preview bool // the board is smaller than it will be in play, to make room for the panel

	lines        []line // of the panel
	message      []line // at the foot of the panel, if there is no room below the board
	clipped      bool   // some did not fit
	showsPrinted bool
}

// layOut makes the board wide if it can, unless only a preview leaves room for the briefing.
func (v *view) layOut(columns, rows int) layout {
	wide := v.place(layout{columns: columns, rows: rows, wide: true})
	if wide.fits && (v.briefed || !wide.clipped) {
		return wide
	}
	small := v.place(layout{columns: columns, rows: rows, preview: wide.fits})
	if wide.fits && small.clipped {
		return wide
	}
	return small
}

func (l layout) smallestWindow() (columns, rows int) {
	return max(l.board.width+extraColumns, minColumns), l.board.height + extraRows
}

// place finds room for the board and its panel, and fills that.
func (v *view) place(l layout) layout {
	b, columns, rows := &l.board, l.columns, l.rows
	b.width, b.height = v.grid.Width(), (v.grid.Height()+1)/2
	if l.wide {
		b.width, b.height = 2*v.grid.Width(), v.grid.Height()
	}
	if needColumns, needRows := l.smallestWindow(); needColumns > columns || needRows > rows {
		return l
	}
	side := min(columns-b.width-extraColumns-margin, maxSide)
	below := rows - b.height - extraRows - 1 // the message has a row too
	isBeside := side >= roomySide || side >= minSide && side*rows >= below*columns
	if isBeside {
		height := max(b.height, min(rows-extraRows-1, sideRows))
		b.left, b.top = (columns-b.width-margin-side)/2, (rows-height-extraRows)/2+2
		l.panel = box{b.left + b.width + 1 + margin, b.top, side, max(b.height, rows-2-b.top)}
	} else {
		height, width := b.height+min(max(below, 0), belowRows), min(columns-2, maxBelow)
		b.left, b.top = (columns-b.width)/2, (rows-height-extraRows)/2+2
		top := b.top + b.height + 1
		l.panel = box{(columns - width) / 2, top, width, max(rows-2-top, 0)}
	}
	l.hasRoll = v.Picture.Arena && (side < roomySide || len(v.Players) > l.panel.height)
	l.fits = true
	v.fillPanel(&l)
	return l
}

func (l layout) drawTooSmall(s term.Screen) {
	needColumns, needRows := l.smallestWindow()
	need, have := fmt.Sprintf("need %dx%d,", needColumns, needRows), fmt.Sprintf("have %dx%d.", l.columns, l.rows)
	for i, text := range []string{"Window too small:", need, have, "Q quits."} {
		line{{text, plain}}.centre(s, max(0, l.rows/2-2)+i)
	}
}
