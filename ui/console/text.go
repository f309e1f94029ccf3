package console

import (
	"slices"
	"strings"

	"example.com/snake/internal/app/term"
	"example.com/snake/internal/draw/chars"
)

var (
	plain = term.Style{}
	bold  = term.Style{Bold: true}
	faint = term.Style{Ink: grey}
)

// A line is one row of text, in several styles.
type line []span

type span struct {
	text  string
	style term.Style
}

func (l line) width() (columns int) {
	for _, s := range l {
		columns += chars.Width(s.text)
	}
	return columns
}

func (l line) draw(screen term.Screen, x, y int) {
	for _, s := range l {
		x = screen.Put(x, y, s.text, s.style)
	}
}

func (l line) centre(screen term.Screen, y int) {
	columns, _ := screen.Size()
	l.draw(screen, max(0, (columns-l.width())/2), y)
}

func styled(rows []string, st term.Style) (lines []line) {
	for _, row := range rows {
		lines = append(lines, line{{row, st}})
	}
	return lines
}

func paragraph(text string, st term.Style, width int) []line {
	return styled(wrap(nil, strings.Fields(text), width), st)
}

// labelled puts text after a label, and indents the lines that it runs on to.
func labelled(label line, text string, st term.Style, width int) []line {
	indent := min(label.width(), 3)
	rows := wrap([]string{pad("", label.width()-indent)}, strings.Fields(text), width-indent)
	first := strings.TrimSpace(rows[0])
	lines := []line{append(slices.Clip(label), span{when(first != "", " ") + first, st})}
	for _, row := range rows[1:] {
		lines = append(lines, line{{pad("", indent) + row, st}})
	}
	return lines
}

// sections joins those that are not empty, with an empty line between each two.
func sections(parts ...[]line) (lines []line) {
	for _, part := range parts {
		if len(lines) > 0 && len(part) > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, part...)
	}
	return lines
}

// wrapSentences breaks text into rows, between sentences where it can.
func wrapSentences(text string, width int) (rows []string) {
	for sentence := range strings.SplitAfterSeq(text, ". ") {
		words := strings.Fields(sentence)
		if whole := strings.Join(words, " "); whole != "" && chars.Width(whole) <= width {
			words = []string{whole}
		}
		rows = wrap(rows, words, width)
	}
	return rows
}

// wrap adds words to rows.
func wrap(rows, words []string, width int) []string {
	for _, word := range words {
		if last := len(rows) - 1; last >= 0 && chars.Width(rows[last])+1+chars.Width(word) <= width {
			rows[last] += " " + word
		} else {
			rows = append(rows, chop(word, width)...)
		}
	}
	return rows
}

// chop cuts text into rows wherever they are full.
func chop(text string, width int) []string {
	rows, used := []string{""}, 0
	for char, columns := range chars.All(text) {
		if used > 0 && used+columns > width {
			rows, used = append(rows, ""), 0
		}
		rows[len(rows)-1] += char
		used += columns
	}
	return rows
}

// shorten ends text with dots if it has to be cut to fit.
func shorten(text string, width int) string {
	if chars.Width(text) <= width {
		return text
	}
	return chars.Clip(strings.TrimRight(chars.Clip(text, width-3), " ")+"...", width)
}

func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-chars.Width(text), 0))
}

// An item is one part of a line. Where not all fit, the most spare go first.
type item struct {
	text  string
	spare int
}

// fit joins as many of the items as fit in width. Empty ones are left out.
func fit(items []item, gap string, width int) string {
	var joined string
	sparest := item{}
	for _, i := range items {
		joined += when(joined != "" && i.text != "", gap) + i.text
		if i.spare > sparest.spare {
			sparest = i
		}
	}
	if chars.Width(joined) <= width || sparest.spare == 0 {
		return chars.Clip(joined, width)
	}
	return fit(slices.DeleteFunc(slices.Clone(items), func(i item) bool { return i == sparest }), gap, width)
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
