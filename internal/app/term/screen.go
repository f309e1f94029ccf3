package term

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// A Screen is what the terminal should show, by row and column.
type Screen [][]cell

// A cell is one column of one row.
type cell struct {
	text string // one character, with its accents; "" where a wide one spills over
	Style
}

var blank = cell{text: " "}

// NewScreen returns a blank screen of at least one column and row.
func NewScreen(columns, rows int) Screen {
	s := make(Screen, max(rows, 1))
	for y := range s {
		s[y] = slices.Repeat([]cell{blank}, max(columns, 1))
	}
	return s
}

// Size returns the columns and rows.
func (s Screen) Size() (columns, rows int) {
	if len(s) == 0 {
		return 0, 0
	}
	return len(s[0]), len(s)
}

// Put writes text from (x, y) as far as it fits, and returns where it ended.
// Whatever text holds, it cannot move the cursor or send the terminal a command.
func (s Screen) Put(x, y int, text string, st Style) int {
	for char, width := range Characters(text) {
		s.place(x, y, char, width, st)
		x += width
	}
	return x
}

// PutPair fills two columns with the start of text. A character that is not
// plain has both to itself, so the columns after stay in line whichever width
// the terminal gives it.
func (s Screen) PutPair(x, y int, text string, st Style) {
	s.Put(x, y, "  ", st)
	for char := range Characters(text) {
		if !IsPlain(char) {
			s.place(x, y, char, 2, st)
			return
		}
		break
	}
	if Width(text) > 2 {
		text = Clip(text, 2)
	}
	s.Put(x, y, text, st)
}

func (s Screen) place(x, y int, char string, width int, st Style) {
	if y < 0 || y >= len(s) || x < 0 || x+width > len(s[y]) {
		return
	}
	row := s[y]
	// Covering half of a wide character rubs out its other half.
	if row[x].text == "" {
		row[x-1].text = " "
	}
	if after := x + width; after < len(row) && row[after].text == "" {
		row[after].text = " "
	}
	row[x+width-1] = cell{"", st}
	row[x] = cell{char, st}
}

// String returns the text of each row, and a newline after it.
func (s Screen) String() string {
	var text strings.Builder
	for _, row := range s {
		for _, c := range row {
			text.WriteString(c.text)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// ChangesFrom returns the bytes that turn old into s, on a terminal with the
// given abilities. It clears the terminal only if old is nil, or of another size.
func (s Screen) ChangesFrom(old Screen, a Abilities) []byte {
	if a.Dumb {
		return s.reprint(old)
	}
	p := painter{Abilities: a}
	if len(old) != len(s) || len(old[0]) != len(s[0]) {
		p.WriteString("\x1b[0m\x1b[2J")
		old = NewScreen(s.Size())
	}
	for y, row := range s {
		p.column = unknown
		spoilt := false
		for x, c := range row {
			// The column after a character of doubtful width may have been
			// drawn over, so it is drawn again.
			if c.text != "" && (spoilt || c != old[y][x] || isWide(row, x) != isWide(old[y], x)) {
				p.paint(x, y, c, isWide(row, x))
				spoilt = !IsPlain(c.text) && !isWide(row, x)
			}
		}
	}
	p.setStyle(Style{})
	return p.Bytes()
}

func isWide(row []cell, x int) bool { return x+1 < len(row) && row[x+1].text == "" }

// reprint prints the whole screen, which scrolls the old one out of sight. It
// leaves the last column empty, where a terminal might wrap.
func (s Screen) reprint(old Screen) []byte {
	if s.String() == old.String() {
		return nil
	}
	var out []byte
	for line := range strings.Lines(s.String()) {
		line = Clip(strings.TrimSuffix(line, "\n"), len(s[0])-1)
		out = append(out, "\r\n"+strings.TrimRight(asciiOnly(line), " ")...)
	}
	return out
}

// A painter collects output, and remembers where the cursor is and how it writes.
type painter struct {
	bytes.Buffer
	Abilities
	column int
	pen    Style
}

const unknown = -1

func (p *painter) paint(x, y int, c cell, wide bool) {
	p.setStyle(c.Style)
	if wide { // the terminal may think it narrow, and leave the second column as it was
		p.write(x, y, "  ")
		p.column = unknown
	}
	if !p.Unicode {
		c.text = asciiOnly(c.text)
	}
	p.write(x, y, c.text)
}

func (p *painter) write(x, y int, text string) {
	if x != p.column {
		fmt.Fprintf(p, "\x1b[%d;%dH", y+1, x+1)
	}
	p.WriteString(text)
	p.column = x + 1
	if !IsPlain(text) {
		p.column = unknown
	}
}

func (p *painter) setStyle(st Style) {
	if p.Colours == 0 {
		st.Ink, st.Paper = 0, 0
	}
	if st != p.pen {
		p.WriteString(st.code(p.Colours))
		p.pen = st
	}
}
