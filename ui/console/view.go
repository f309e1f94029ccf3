package console

import (
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/chars"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/play"
)

// A view is all that the screen shows.
type view struct {
	match.View
	*tileSet
	title   string // "" for the stock game, which needs no introduction
	printed *term.Printed

	grid    picture.Grid
	key     []picture.Entry // all that has been on the board in this game
	briefed bool            // the player has had the chance to read about this level

	page   page   // covers the game, if it is not nil
	cursor int    // on the page
	note   string // on the page, about the last key
}

func newView(a term.Abilities, app *setup.App, printed *term.Printed) *view {
	title := when(app.Title != setup.StockTitle || app.Campaign, app.Title)
	return &view{tileSet: newTileSet(a, app.Theme, app.Looks), title: title, printed: printed}
}

func (v *view) set(now match.View) {
	const maxKey = 40 // a rule may invent kinds without end
	if now.GameID != v.GameID {
		v.key = nil
	}
	v.briefed = now.Phase != play.Ready || v.briefed && now.Name == v.Name
	v.View = now.AtKeyboard()
	v.grid = picture.NewGrid(now.Picture)
	for _, entry := range v.style.Looks.Key(now.Picture) {
		isListed := func(listed picture.Entry) bool { return listed.Name == entry.Name && listed.Look == entry.Look }
		if len(v.key) < maxKey && !slices.ContainsFunc(v.key, isListed) {
			v.key = append(v.key, entry)
		}
	}
}

func (v *view) draw(columns, rows int) (s term.Screen, playable bool) {
	s = term.NewScreen(columns, rows)
	if v.page != nil {
		v.drawPage(s)
		return s, false
	}
	l := v.layOut(columns, rows)
	if !l.fits {
		l.drawTooSmall(s)
		return s, false
	}
	v.drawFrame(s, l.board)
	v.drawBoard(s, l)
	v.drawHead(s, l)
	v.drawText(s, l)
	return s, true
}

func (v *view) drawBoard(s term.Screen, l layout) {
	at := func(x, y int) (t tile) {
		if y < v.grid.Height() { // a last odd row has nothing below it
			t = v.tile(v.grid.At(snake.Point{X: x, Y: y}))
		}
		return t
	}
	for y := range l.board.height {
		for x := range v.grid.Width() {
			if l.wide {
				line{at(x, y).span}.draw(s, l.board.left+2*x, l.board.top+y)
			} else {
				line{v.stacked(at(x, 2*y), at(x, 2*y+1))}.draw(s, l.board.left+x, l.board.top+y)
			}
		}
	}
}

// drawFrame draws solid edges if they kill, and dotted ones if they wrap.
func (v *view) drawFrame(s term.Screen, b box) {
	f := strings.Split(v.either("┌┐┘└─│", "++++-|"), "") // the corners, clockwise, then across and down
	if v.Picture.Board.Wraps() {
		f = strings.Split(v.either("····┄┆", ".....:"), "")
	}
	across := strings.Repeat(f[4], b.width)
	s.Put(b.left-1, b.top-1, f[0]+across+f[1], faint)
	s.Put(b.left-1, b.top+b.height, f[3]+across+f[2], faint)
	for y := range b.height {
		s.Put(b.left-1, b.top+y, f[5], faint)
		s.Put(b.left+b.width, b.top+y, f[5], faint)
	}
}

func (v *view) drawHead(s term.Screen, l layout) {
	b := l.board
	switch frame := b.top - 1; {
	case v.titleFitsFrame(l):
		s.Put(b.left+(b.width-chars.Width(v.title))/2-1, frame, " "+v.title+" ", bold)
		v.drawStatus(s, frame-1, when(!v.inCampaign() || len(l.lines) == 0, v.Name))
	case !l.hasRoll:
		v.drawStatus(s, frame-1, v.heading(l))
	default: // with no row to spare, the roll covers the top of the frame
		v.drawStatus(s, max(frame-2, 0), v.heading(l))
		v.drawRoll(s, max(frame-1, 1))
	}
}

func (v *view) titleFitsFrame(l layout) bool {
	return !l.hasRoll && v.title != "" && chars.Width(v.title)+4 <= l.board.width
}

// heading returns the name of the level, after the title unless the frame has that.
func (v *view) heading(l layout) string {
	if v.title == "" || v.titleFitsFrame(l) {
		return v.Name
	}
	return v.title + when(v.Name != "", ": ") + v.Name
}

// drawText draws the panel, and the message and the keys below all else. If there is no room for
// that, nor in the panel, the message covers the last row, and as few above it as it can.
func (v *view) drawText(s term.Screen, l layout) {
	columns, rows := s.Size()
	bottom := l.board.top + l.board.height
	if len(l.lines) > 0 { // an empty row follows them, if one can be spared
		bottom = max(bottom, min(l.panel.top+len(l.lines), rows-3))
	}
	message, room := wrapSentences(when(l.message == nil, v.message(v.Prompt, l)), columns-2), max(rows-bottom-2, 1)
	if v.Picture.Arena && !l.hasRoll && len(message) > room && v.Phase == play.Over {
		brief := v.Prompt
		brief.Detail = "" // the panel tells how each snake died
		message = wrapSentences(v.message(brief, l), columns-2)
	}
	if most := max(rows/3, 2); v.Phase == play.Running { // news must not hide a board in play
		message = message[:min(len(message), room)]
	} else if len(message) > most { // the last lines say which keys to press
		message = slices.Delete(message, most-most/2, len(message)-most/2)
	}
	keys := min(bottom+1+max(len(message), 1), rows-1)
	for i, text := range l.lines {
		if l.panel.top+i < keys-len(message) { // no scrap of it may show beside the message
			text.draw(s, l.panel.left, l.panel.top+i)
		}
	}
	for i, text := range l.message {
		text.draw(s, l.panel.left, l.panel.top+l.panel.height-len(l.message)+i)
	}
	for i, text := range message {
		line{{" " + text + " ", v.highlight}}.centre(s, keys-len(message)+i)
	}
	if last := v.printed.Lines(1); len(message) == 0 && len(last) > 0 && !l.showsPrinted {
		line{{" " + shorten(last[0], columns-2) + " ", plain}}.centre(s, keys-1)
	}
	line{{v.hints(l, columns), faint}}.centre(s, keys)
}
