package console

import (
	"slices"
	"strings"

	"example.com/snake/internal/app/term"
)

var (
	plain = term.Style{}
	bold  = term.Style{Bold: true}
	faint = term.Style{Ink: grey}
)

// A line is one row of text, in several styles.
type line []span

type span struct {
	text   string
	style  term.Style
	isTile bool // it takes two columns, as on the board
}

func styled(text string, st term.Style) span { return span{text: text, style: st} }

func (t tile) span() span { return span{t.text, t.style, true} }

func (l line) width() (columns int) {
	for _, s := range l {
		if s.isTile {
			columns += 2
		} else {
			columns += term.Width(s.text)
		}
	}
	return columns
}

// drawLines draws one line below another, from (left, top).
func drawLines(screen term.Screen, left, top int, lines []line) {
	for i, l := range lines {
		x := left
		for _, s := range l {
			if s.isTile {
				screen.PutPair(x, top+i, s.text, s.style)
				x += 2
			} else {
				x = screen.Put(x, top+i, s.text, s.style)
			}
		}
	}
}

func centre(s term.Screen, y int, text string, st term.Style) {
	columns, _ := s.Size()
	s.Put(max(0, (columns-term.Width(text))/2), y, text, st)
}

// centred indents lines alike, so that the widest is in the middle of the columns.
func centred(lines []line, columns int) (indented []line) {
	width := 0
	for _, l := range lines {
		width = max(width, l.width())
	}
	indent := line{styled(strings.Repeat(" ", max((columns-width)/2, 0)), plain)}
	for _, l := range lines {
		indented = append(indented, slices.Concat(indent, l))
	}
	return indented
}

func eachCentred(lines []line, columns int) (indented []line) {
	for _, l := range lines {
		indented = append(indented, centred([]line{l}, columns)...)
	}
	return indented
}

// paragraph breaks text into lines of one style.
func paragraph(text string, st term.Style, width int) (lines []line) {
	for _, row := range wrapWords(nil, text, width) {
		lines = append(lines, line{styled(row, st)})
	}
	return lines
}

// labelled puts text after a label, and indents the lines that it runs on to.
func labelled(label line, text string, st term.Style, width int) []line {
	indent := min(label.width(), 3)
	rows := wrapWords([]string{pad("", label.width()-indent)}, text, width-indent)
	first := strings.TrimSpace(rows[0])
	lines := []line{append(slices.Clip(label), styled(when(first != "", " ")+first, st))}
	for _, row := range rows[1:] {
		lines = append(lines, line{styled(strings.Repeat(" ", indent)+row, st)})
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
		sentence = strings.TrimSpace(sentence)
		if sentence != "" && term.Width(sentence) <= width {
			rows = addWord(rows, sentence, width)
		} else {
			rows = wrapWords(rows, sentence, width)
		}
	}
	return rows
}

// wrapWords adds the words of text to rows.
func wrapWords(rows []string, text string, width int) []string {
	for word := range strings.FieldsSeq(text) {
		rows = addWord(rows, word, width)
	}
	return rows
}

func addWord(rows []string, word string, width int) []string {
	if last := len(rows) - 1; last >= 0 && term.Width(rows[last])+1+term.Width(word) <= width {
		rows[last] += " " + word
		return rows
	}
	return append(rows, chop(word, width)...)
}

// chop cuts text into rows wherever they are full.
func chop(text string, width int) (rows []string) {
	var row strings.Builder
	used := 0
	for char, columns := range term.Characters(text) {
		if used > 0 && used+columns > width {
			rows, used = append(rows, row.String()), 0
			row.Reset()
		}
		row.WriteString(char)
		used += columns
	}
	return append(rows, row.String())
}

// shorten ends text with dots if it has to be cut to fit.
func shorten(text string, width int) string {
	if term.Width(text) <= width {
		return text
	}
	return term.Clip(strings.TrimRight(term.Clip(text, width-3), " ")+"...", width)
}

// pad fills text out with spaces.
func pad(text string, width int) string {
	return text + strings.Repeat(" ", max(width-term.Width(text), 0))
}

// An item is one part of a line. Where not all fit, the most spare go first.
type item struct {
	text  string
	spare int
}

// fit joins as many of the items as fit in width. Empty ones are left out.
func fit(items []item, gap string, width int) string {
	items = slices.DeleteFunc(slices.Clone(items), func(i item) bool { return i.text == "" })
	for len(items) > 0 {
		var texts []string
		for _, i := range items {
			texts = append(texts, i.text)
		}
		joined := strings.Join(texts, gap)
		sparest := slices.MaxFunc(items, func(a, b item) int { return a.spare - b.spare })
		if term.Width(joined) <= width || sparest.spare == 0 {
			return term.Clip(joined, width)
		}
		items = slices.DeleteFunc(items, func(i item) bool { return i == sparest })
	}
	return ""
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
