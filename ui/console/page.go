package console

import (
	"math"
	"slices"
	"strings"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
)

// A page is a list or a text that covers the game, which is paused meanwhile.
type page interface {
	sheet(v *view, width int) sheet
	// press takes a key that neither moves the cursor nor closes the page.
	press(c *console, k term.Key)
}

// A sheet is what a page shows.
type sheet struct {
	head, body, foot []line // the body scrolls
	hints            []item

	// isMenu reports that the cursor chooses a line of the body. Otherwise it is
	// the first line in sight.
	isMenu bool
}

const (
	maxPage  = 100 // columns
	hintRows = 2   // with the gap above
)

func (v *view) sheet(columns int) sheet {
	return v.page.sheet(v, max(min(columns-4, maxPage), minSide))
}

// room returns how many lines of the body are in sight.
func (s sheet) room(rows int) int {
	return min(max(rows-len(sections(s.head, []line{nil}, s.foot))+1-hintRows, 1), len(s.body))
}

// clamp returns the place nearest to cursor that a cursor can have.
func (s sheet) clamp(cursor, rows int) int {
	last := len(s.body) - s.room(rows)
	if s.isMenu {
		last = len(s.body) - 1
	}
	return max(min(cursor, last), 0)
}

func (v *view) drawPage(screen term.Screen) {
	columns, rows := screen.Size()
	s := v.sheet(columns)
	room, cursor := s.room(rows), s.clamp(v.cursor, rows)
	first := cursor
	if s.isMenu {
		first = max(min(cursor-room/2, len(s.body)-room), 0)
		for i, choice := range s.body {
			s.body[i] = v.choice(choice, i == cursor)
		}
	}
	body := centred(s.body, columns)[first : first+room]
	lines := sections(eachCentred(s.head, columns), body, eachCentred(s.foot, columns))
	lines = lines[:min(len(lines), max(rows-1, 1))]

	// The foot comes and goes, so it moves the rest only if it must.
	top := max(min((rows-len(sections(s.head, body))-hintRows)/2, rows-len(lines)-hintRows), 0)
	drawLines(screen, 0, top, lines)

	move := when(room < len(s.body), "Up/Down scroll")
	if s.isMenu {
		move = when(len(s.body) > 1, "Up/Down choose")
	}
	hints := slices.Concat([]item{{move, 2}}, s.hints, []item{{"Q quit", 0}})
	centre(screen, min(top+len(lines)+1, rows-1), fit(hints, "   ", v.usable(columns)), faint)
}

// choice returns a line of a menu, with the cursor or without.
func (v *view) choice(l line, chosen bool) line {
	if !chosen {
		return slices.Concat(line{styled("  ", plain)}, l)
	}
	l = slices.Concat(line{styled("> ", plain)}, l, line{styled(" ", plain)})
	for i := range l {
		l[i].style = v.plainOn(v.accent)
	}
	return l
}

// open covers the game with a page.
func (v *view) open(p page, cursor int) { v.page, v.cursor = p, cursor }

func (v *view) closePage() { v.page = nil }

func (c *console) pressOnPage(k term.Key) {
	columns, rows := c.tty.Size()
	s := c.view.sheet(columns)
	c.view.cursor = s.clamp(c.view.cursor, rows)
	steps := map[match.Command]int{match.Up: -1, match.Down: 1, match.Left: -s.room(rows), match.Right: s.room(rows)}
	turn := strings.TrimPrefix(string(commands[k]), string(match.OnWASD))
	switch step := steps[match.Command(turn)]; {
	case step != 0:
		c.view.cursor = s.clamp(c.view.cursor+step, rows)
	case k == term.Escape || k == term.Tab:
		c.view.closePage()
	default:
		c.view.page.press(c, k)
	}
}

func confirms(k term.Key) bool { return k == term.Enter || k == ' ' }

var goBack = item{"Esc back", 1}

// An infoPage has all that the panel may have had no room for.
type infoPage struct{}

func (infoPage) sheet(v *view, width int) sheet {
	width = min(width, maxBelow)
	l := layout{board: board{wide: true}, panel: box{height: math.MaxInt}}
	players := v.playerLines(min(width, maxSide), true)
	body := sections(v.briefing(width, l), paragraph(v.Status, plain, width), players, v.deathLines(width))
	return sheet{body: body, hints: []item{goBack}}
}

func (infoPage) press(c *console, k term.Key) {
	if k == 'i' || confirms(k) {
		c.view.closePage()
	}
}

// A printedPage shows what the program has printed.
type printedPage struct{}

func (printedPage) sheet(v *view, width int) sheet {
	const most = 1000
	head := paragraph("Printed so far. It stays in the terminal when you quit.", bold, width)
	s := sheet{head: head, hints: []item{goBack}}
	for _, text := range v.printed.Lines(most) {
		for _, row := range chop(text, width) {
			s.body = append(s.body, line{styled(row, plain)})
		}
	}
	return s
}

func (printedPage) press(c *console, k term.Key) {
	if k == 'o' || confirms(k) {
		c.view.closePage()
	}
}
