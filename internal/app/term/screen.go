package term

import (
	"fmt"
	"slices"
	"strings"

	"example.com/snake/internal/draw/chars"
)

// A Screen is what the terminal should show, by row and column.
type Screen [][]cell

// A cell is one column of one row.
type cell struct {
	text string // one character, with its accents; "" where a wide one spills over
	wide bool
	Style
}

// NewScreen returns a blank screen of at least one column and row.
func NewScreen(columns, rows int) Screen {
	s := make(Screen, max(rows, 1))
	for y := range s {
		s[y] = slices.Repeat([]cell{{text: " "}}, max(columns, 1))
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
	for char, width := range chars.All(text) {
		if 0 <= y && y < len(s) && x >= 0 && x+width <= len(s[y]) {
			place(s[y], x, char, width, st)
		}
		x += width
	}
	return x
}

func place(row []cell, x int, char string, width int, st Style) {
	// Covering half of a wide character rubs out its other half.
	if row[x].text == "" {
		row[x-1].text, row[x-1].wide = " ", false
	}
	if after := x + width; after < len(row) && row[after].text == "" {
		row[after].text = " "
	}
	row[x+width-1] = cell{"", false, st}
	row[x] = cell{char, width == 2, st}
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
	const reset = "\x1b[0m"
	var out []byte
	if len(old) != len(s) || len(old[0]) != len(s[0]) {
		out, old = []byte(reset+"\x1b[2J"), NewScreen(s.Size())
	}
	pen, codes := reset, map[Style]string{} // finding the nearest colour is slow, so each code is kept
	for y, row := range s {
		// A character of doubtful width may spoil the next column, and leave the cursor beyond it.
		cursor, spoilt := -1, false
		for x, c := range row {
			if c.text == "" || c == old[y][x] && !spoilt {
				continue
			}
			if codes[c.Style] == "" {
				codes[c.Style] = c.escapeCode(a)
			}
			if code := codes[c.Style]; code != pen {
				out, pen = append(out, code...), code
			}
			move := fmt.Sprintf("\x1b[%d;%dH", y+1, x+1)
			if x != cursor || spoilt {
				out = append(out, move...)
			}
			if c.wide { // the terminal may think it narrow, and leave the second column as it was
				out = append(out, "  "+move...)
			}
			if !a.Unicode {
				c.text = chars.ASCII(c.text)
			}
			out = append(out, c.text...)
			cursor, spoilt = x+1, !chars.IsPlain(c.text) && !c.wide
		}
	}
	if pen != reset {
		out = append(out, reset...)
	}
	return out
}

// reprint prints the whole screen, which scrolls the old one out of sight.
func (s Screen) reprint(old Screen) (out []byte) {
	if s.String() == old.String() {
		return nil
	}
	for line := range strings.Lines(s.String()) {
		out = append(out, "\r\n"+chars.ASCII(strings.TrimRight(line, " \n"))...)
	}
	return out
}
