package level

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/snake"
)

const (
	maxSide = 1024
	glyphs  = "#.* ^>v<@"
)

// A source is a file cut into keys and rows, but not yet understood.
type source struct {
	keys   map[string]setting
	rows   []row
	nsnake bool
	rules  []snake.Rule // the caller's own, which "modes" may name
}

// A setting is the value of a key, and where it stands.
type setting struct {
	value string
	position
}

// A row is a line of the map: only glyphs, and no trailing blanks.
type row struct {
	cells string
	line  int
}

// A scanner sorts lines into keys and rows.
type scanner struct {
	source
	fence  int   // the line of nSnake's "start", until its "end"
	ended  bool  // that "end" has been read
	blanks []row // rows of the map only if another follows
}

func scan(text string) (source, error) {
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(text, "\x1a"))
	s := scanner{source: source{keys: map[string]setting{}}}
	for line := range strings.Lines(text) {
		s.nsnake = s.nsnake || strings.EqualFold(strings.TrimSpace(line), "start")
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if err := s.scanLine(strings.TrimRightFunc(line, unicode.IsSpace), number); err != nil {
			return source{}, err
		}
	}
	if s.fence > 0 {
		return source{}, position{s.fence, 1}.errorf(`the map that starts here has no "end" line`)
	}
	return s.source, s.checkBlankRows()
}

func (s *scanner) scanLine(line string, number int) error {
	content := strings.TrimSpace(line)
	at := position{number, 1 + utf8.RuneCountInString(line[:len(line)-len(content)])}
	outsideFence := s.nsnake && s.fence == 0
	switch {
	case content == "":
		if len(s.rows) > 0 && len(s.blanks) < maxSide {
			s.blanks = append(s.blanks, row{line: number})
		}
	case content[0] == ';', strings.HasPrefix(content, "//"), outsideFence && content[0] == '#':
	case !utf8.ValidString(content):
		at.column = 1 + utf8.RuneCountInString(line[:strings.IndexRune(line, utf8.RuneError)])
		return at.errorf("the text is not Unicode: save the file as UTF-8")
	case outsideFence && !s.ended && strings.EqualFold(content, "start"):
		s.fence = number
	case s.fence > 0 && strings.EqualFold(content, "end"):
		s.fence, s.ended = 0, true
	case outsideFence || s.fence == 0 && content[0] != '#' && strings.ContainsAny(content, ":="):
		return s.scanKey(content, at)
	default:
		return s.scanRow(line, number)
	}
	return nil
}

func (s *scanner) scanKey(content string, at position) error {
	cut := strings.IndexAny(content, ":=")
	if cut < 0 {
		return at.errorf(`%.40q is not "key = value", and is outside the map's "start" and "end"`, content)
	}
	key, value := strings.ToLower(strings.TrimSpace(content[:cut])), strings.TrimSpace(content[cut+1:])
	if s.nsnake && (key == "date" || key == "comment") {
		return nil
	}
	if err := checkKey(key, at); err != nil {
		return err
	}
	if first, repeated := s.keys[key]; repeated {
		return at.keyErrorf(key, "the key %q is repeated from line %d", key, first.line)
	}
	if len(s.rows) > 0 && !s.nsnake {
		return at.keyErrorf(key, "the key %q must come before the map, which begins on line %d", key, s.rows[0].line)
	}
	at.column += utf8.RuneCountInString(content[:len(content)-len(value)])
	s.keys[key] = setting{value, at}
	return nil
}

func (s *scanner) scanRow(line string, number int) error {
	var cells []byte
	for _, glyph := range line {
		at := position{number, len(cells) + 1}
		switch {
		case glyph == 'V':
			glyph = 'v'
		case glyph == '\u00a0':
			glyph = ' '
		case glyph == '\t':
			return at.errorf("a tab in the map has no clear width: use spaces or dots")
		case strings.ContainsRune(glyphs, glyph):
		case len(s.rows) == 0 && unicode.IsLetter(glyph):
			return at.errorf(`unknown glyph %q: a key needs a colon, a comment opens with ";", and a map has only # . * ^ > v < @`, glyph)
		default:
			return at.errorf("unknown glyph %q: a map has only # . * ^ > v < @ and spaces", glyph)
		}
		if len(cells) == maxSide {
			return at.errorf("the map is wider than the limit of %d", maxSide)
		}
		cells = append(cells, byte(glyph))
	}
	s.rows, s.blanks = append(append(s.rows, s.blanks...), row{string(cells), number}), nil
	if len(s.rows) > maxSide {
		return position{number, 1}.errorf("the map is higher than the limit of %d", maxSide)
	}
	return nil
}

// checkBlankRows refuses a blank line that is more likely a slip than a row of
// floor: one after every row, or one that breaks both side walls. Only a map that
// wraps, and draws its floor with spaces, would have a tunnel there.
func (s *source) checkBlankRows() error {
	dotted, doubleSpaced := false, len(s.rows) >= 5
	for i, r := range s.rows {
		dotted = dotted || strings.Contains(r.cells, ".")
		doubleSpaced = doubleSpaced && (r.cells == "") == (i%2 == 1)
	}
	wraps, _ := parseSwitch(strings.ToLower(s.keys["wrap"].value))
	mayBeTunnel := (wraps || s.nsnake) && !dotted
	walled := func(r row) bool {
		return strings.HasPrefix(strings.TrimSpace(r.cells), "#") && strings.HasSuffix(r.cells, "#")
	}
	above := 0
	for i, r := range s.rows {
		if r.cells == "" {
			continue
		}
		if i > above+1 && (doubleSpaced || !mayBeTunnel && walled(s.rows[above]) && walled(r)) {
			return position{s.rows[above+1].line, 1}.errorf("a blank line splits the map: delete it, or fill it with dots")
		}
		above = i
	}
	return nil
}
