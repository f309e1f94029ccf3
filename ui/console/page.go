package console

import (
	"math"
	"slices"
	"strings"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
)

// A page is a list or a text that covers the game, which is paused meanwhile.
type page func(width int) sheet

type sheet struct {
	head, body, foot []line // the body scrolls
	hints            []item
	keys             pageKeys
	isMenu           bool // the cursor chooses a line of the body; if not, it is the first line in sight
}

// pageKeys has what each of a page's own keys does. Space is the same as Enter.
type pageKeys map[term.Key]func()

const hintRows = 2 // with the gap above

var goBack = item{"Esc back", 1}

func (v *view) open(p page, cursor int) { v.page, v.cursor = p, cursor }

func (v *view) closePage() { v.page = nil }

// sheet returns what the page shows in a window, and how many lines of its body are in sight.
func (v *view) sheet(columns, rows int) (s sheet, room int) {
	const maxColumns = 100
	s = v.page(max(min(columns-4, maxColumns), minSide))
	return s, min(max(rows-len(sections(s.head, []line{nil}, s.foot))+1-hintRows, 1), len(s.body))
}

func (s sheet) clampCursor(cursor, room int) int {
	if s.isMenu {
		room = 1
	}
	return max(min(cursor, len(s.body)-room), 0)
}

func (v *view) drawPage(screen term.Screen) {
	columns, rows := screen.Size()
	s, room := v.sheet(columns, rows)
	cursor := s.clampCursor(v.cursor, room)
	first, move := cursor, when(room < len(s.body), "Up/Down scroll")
	if s.isMenu {
		first, move = max(min(cursor-room/2, len(s.body)-room), 0), when(len(s.body) > 1, "Up/Down choose")
	}
	widest := 0
	for i, l := range s.body {
		if s.isMenu && i == cursor {
			s.body[i] = line{{"> " + l[0].text + " ", v.highlight}}
		} else if s.isMenu {
			s.body[i] = line{{"  " + l[0].text + " ", l[0].style}}
		}
		widest = max(widest, s.body[i].width())
	}
	var body []line
	for _, l := range s.body[first : first+room] { // lines of one width are centred alike
		body = append(body, append(l, span{pad("", widest-l.width()), plain}))
	}
	lines := sections(s.head, body, s.foot)
	lines = lines[:min(len(lines), max(rows-1, 1))]

	// The foot comes and goes, so it moves the rest only if it must.
	top := max(min((rows-len(sections(s.head, body))-hintRows)/2, rows-len(lines)-hintRows), 0)
	for i, l := range lines {
		l.centre(screen, top+i)
	}
	hints := slices.Concat([]item{{move, 2}}, s.hints, []item{{"Q quit", 0}})
	line{{fit(hints, "   ", columns), faint}}.centre(screen, min(top+len(lines)+1, rows-1))
}

func (v *view) pressOnPage(k term.Key, screen term.Screen) {
	s, room := v.sheet(screen.Size())
	steps := map[match.Command]int{match.Up: -1, match.Down: 1, match.Left: -room, match.Right: room}
	step := steps[match.Command(strings.TrimPrefix(string(commands[k]), string(match.OnWASD)))]
	v.cursor, v.note = s.clampCursor(s.clampCursor(v.cursor, room)+step, room), ""
	switch k {
	case term.Escape, term.Tab:
		v.closePage()
	case ' ':
		k = term.Enter
	}
	if act := s.keys[k]; act != nil {
		act()
	}
}

// infoPage has all that the panel may have had no room for.
func (v *view) infoPage(width int) sheet {
	width = min(width, maxBelow)
	l := layout{wide: true, panel: box{height: math.MaxInt}}
	players := v.playerLines(min(width, maxSide), true)
	body := sections(v.briefing(width, l), paragraph(v.Status, plain, width), players, v.deathLines(width))
	return sheet{body: body, hints: []item{goBack}, keys: pageKeys{'i': v.closePage, term.Enter: v.closePage}}
}

func (v *view) printedPage(width int) sheet {
	const most = 1000
	head := paragraph("Printed so far. It stays in the terminal when you quit.", bold, width)
	s := sheet{head: head, hints: []item{goBack}, keys: pageKeys{'o': v.closePage, term.Enter: v.closePage}}
	for _, text := range v.printed.Lines(most) {
		s.body = append(s.body, styled(chop(text, width), plain)...)
	}
	return s
}
