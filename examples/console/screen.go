package main

import (
	"bytes"
	"fmt"
	"slices"
	"unicode/utf8"
)

// A style is two of the terminal's 256 colours. 0 is the terminal's own.
type style struct {
	ink, paper uint8
	bold       bool
}

// A glyph is one column of one row.
type glyph struct {
	char rune
	style
}

// A screen is what the terminal should show.
type screen [][]glyph

var blank = glyph{char: ' '}

func newScreen(columns, rows int) screen {
	s := make(screen, rows)
	for y := range s {
		s[y] = slices.Repeat([]glyph{blank}, columns)
	}
	return s
}

// put writes text from (x, y) as far as it fits, and returns where it ended.
func (s screen) put(x, y int, text string, st style) int {
	for _, char := range text {
		if y >= 0 && y < len(s) && x >= 0 && x < len(s[y]) {
			s[y][x] = glyph{char, st}
		}
		x++
	}
	return x
}

func (s screen) centre(y int, text string, st style) {
	s.put(max(0, (len(s[0])-utf8.RuneCountInString(text))/2), y, text, st)
}

// changesFrom returns the bytes that turn old into s. It clears the terminal
// only if old is of another size.
func (s screen) changesFrom(old screen) []byte {
	var out bytes.Buffer
	if len(old) != len(s) || len(old[0]) != len(s[0]) {
		out.WriteString("\x1b[0m\x1b[2J")
		old = newScreen(len(s[0]), len(s))
	}
	var pen style
	for y, row := range s {
		if slices.Equal(row, old[y]) {
			continue
		}
		// A name may hold characters of any width, which puts columns out.
		whole := slices.ContainsFunc(row, uncertain) || slices.ContainsFunc(old[y], uncertain)
		cursor, end := -1, len(row)
		if whole {
			fmt.Fprintf(&out, "\x1b[0m\x1b[%d;1H\x1b[2K", y+1)
			for pen = (style{}); end > 0 && row[end-1] == blank; {
				end--
			}
		}
		for x, g := range row[:end] {
			if !whole && g == old[y][x] {
				continue
			}
			if x != cursor {
				fmt.Fprintf(&out, "\x1b[%d;%dH", y+1, x+1)
			}
			if g.style != pen {
				out.WriteString(g.style.code())
			}
			out.WriteRune(g.char)
			cursor, pen = x+1, g.style
		}
	}
	if pen != (style{}) {
		out.WriteString(style{}.code())
	}
	return out.Bytes()
}

// uncertain reports a character that may not be one column wide.
func uncertain(g glyph) bool { return g.char >= 0x300 && (g.char < '─' || g.char > '▟') }

func (st style) code() string {
	code := "\x1b[0"
	if st.bold {
		code += ";1"
	}
	if st.ink != 0 {
		code += fmt.Sprint(";38;5;", st.ink)
	}
	if st.paper != 0 {
		code += fmt.Sprint(";48;5;", st.paper)
	}
	return code + "m"
}
