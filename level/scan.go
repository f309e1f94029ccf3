package level

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/snake"
)

// A source is a file cut into keys and rows, but not yet understood.
type source struct {
	drawing
	keys   map[string]setting
	nsnake bool
	rules  []snake.Rule // the caller's own, which "modes" may name
}

type setting struct {
	value string
	position
}

func (src source) has(key string) bool {
	_, ok := src.keys[key]
	return ok
}

// given returns key if the level has it, and "" if not.
func (src source) given(key string) string {
	if src.has(key) {
		return key
	}
	return ""
}

// blame returns an error at the value of a key.
func (src source) blame(key, format string, args ...any) error {
	return src.keys[key].keyErrorf(key, format, args...)
}

// A scanner sorts lines into keys and rows.
type scanner struct {
	source
	fence  int   // the line of nSnake's "start", until its "end"
	ended  bool  // that "end" has been read
	blanks []row // rows of the map only if another follows
}

// plainLines ends each line of a text in the same way.
func plainLines(text string) string {
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(strings.TrimRight(text, "\x1a"))
}

// scan cuts up a file that builds on another source, as [Level.Parse] describes.
func scan(text string, base source) (source, error) {
	text = plainLines(text)
	s := scanner{source: source{keys: map[string]setting{}, nsnake: isNSnake(text), rules: base.rules}}
	if s.nsnake {
		base = source{}
	}
	s.legend, _ = parseLegend(base.keys["legend"].value) // the base has been checked
	number := 0
	for line := range strings.Lines(text) {
		number++
		if s.nsnake {
			line = fromLatin1(line)
		}
		if err := s.scanLine(strings.TrimRightFunc(line, unicode.IsSpace), number); err != nil {
			return source{}, err
		}
	}
	if s.fence > 0 {
		return source{}, position{s.fence, 1}.errorf(`the map that starts here has no "end" line`)
	}
	if s.nsnake {
		s.drawing = s.asNSnake()
	}
	if base.has("legend") {
		own := s.keys["legend"]
		s.keys["legend"] = setting{joinLegends(base.keys["legend"].value, own.value), own.position}
	}
	if base.has("reach") {
		s.keys["reach"] = setting{value: base.keys["reach"].value}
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
	case utf8.ValidString(content) && s.allKnown(content):
		// With a legend, a row may look like a comment or a key.
		return s.scanRow(line, number)
	case content[0] == ';', strings.HasPrefix(content, "//"), outsideFence && content[0] == '#':
	case !utf8.ValidString(content):
		at.column = 1 + utf8.RuneCountInString(line[:strings.IndexRune(line, utf8.RuneError)])
		return at.errorf("the text is not Unicode: save the file as UTF-8")
	case outsideFence && !s.ended && strings.EqualFold(content, "start"):
		s.fence = number
	case s.fence > 0 && strings.EqualFold(content, "end"):
		s.fence, s.ended = 0, true
	case outsideFence || s.fence == 0 && s.looksLikeKey(content):
		return s.scanKey(content, at)
	default:
		return s.scanRow(line, number)
	}
	return nil
}

// allKnown reports whether each character of a line has a meaning, some of them from the legend.
func (s *scanner) allKnown(content string) bool {
	// Before version 4 an o had no meaning, and a comment that holds one must stay a comment.
	strange := func(r rune) bool { return s.legend.meaning(r) == unknown || r == 'o' && s.legend.lacks('o') }
	defined := func(r rune) bool { return s.legend[r] != unknown }
	return !strings.ContainsFunc(content, strange) && strings.ContainsFunc(content, defined)
}

// looksLikeKey tells "key: value" from a row that is drawn with : or =.
func (s *scanner) looksLikeKey(content string) bool {
	cut := strings.IndexAny(content, ":=")
	if cut < 0 || content[0] == '#' {
		return false
	}
	letter := strings.IndexFunc(content[:cut], unicode.IsLetter)
	return letter == 0 || letter > 0 && len(s.rows) == 0
}

func (s *scanner) scanKey(content string, at position) error {
	cut := strings.IndexAny(content, ":=")
	if cut < 0 {
		return at.errorf(`%.40q is not "key = value", and is outside the map's "start" and "end"`, content)
	}
	key, value := plainKey(content[:cut]), strings.TrimSpace(content[cut+1:])
	if s.nsnake && !slices.Contains(nsnakeKeys, key) {
		return nil
	}
	if err := checkKey(key, at); err != nil {
		return err
	}
	// An nSnake file from before version 4 may repeat "was", and must still load.
	if first, repeated := s.keys[key]; repeated && !(s.nsnake && key == "was") {
		return at.keyErrorf(key, "the key %q is repeated from line %d", key, first.line)
	}
	if len(s.rows) > 0 && !s.nsnake {
		// What was taken for the map may be a key that lacks its colon.
		if err := s.checkGlyphs(); err != nil && key != "legend" {
			return err
		}
		return at.keyErrorf(key, "the key %q must come before the map, which begins on line %d", key, s.rows[0].line)
	}
	at.column += utf8.RuneCountInString(content[:len(content)-len(value)])
	s.keys[key] = setting{value, at}
	if key == "legend" {
		parsed, err := parseLegend(value)
		if err != nil {
			return s.badValue(key, err)
		}
		s.legend = parsed.and(s.legend)
	}
	return nil
}

func (s *scanner) scanRow(line string, number int) error {
	r := row{line: number}
	if s.nsnake { // nSnake trims each row.
		trimmed := strings.TrimLeft(line, " \t\v\f")
		r.indent, line = len(line)-len(trimmed), trimmed
	}
	r.cells = slices.DeleteFunc([]rune(line), isVariant)
	s.rows, s.blanks = append(append(s.rows, s.blanks...), r), nil
	switch tab := slices.Index(r.cells, '\t'); {
	case tab >= 0 && !s.nsnake:
		return r.at(tab).errorf("a tab in the map has no clear width: use spaces or dots")
	case len(r.cells) > maxSide:
		return r.at(maxSide).errorf("the map is wider than the limit of %d", maxSide)
	case len(s.rows) > maxSide:
		return r.at(0).errorf("the map is higher than the limit of %d", maxSide)
	}
	return nil
}

// checkBlankRows refuses a blank line that is more likely a slip than a row of
// floor: one after every row, or one that breaks both side walls. Only a map that
// wraps, and draws its floor with spaces, would have a tunnel there.
func (s *scanner) checkBlankRows() error {
	dotted, doubleSpaced := false, len(s.rows) >= 5
	for i, r := range s.rows {
		dotted = dotted || slices.ContainsFunc(r.cells, func(glyph rune) bool {
			return glyph == '.' || s.legend[glyph] == floor && !s.nsnake
		})
		doubleSpaced = doubleSpaced && (len(r.cells) == 0) == (i%2 == 1)
	}
	wraps, _ := parseSwitch(strings.ToLower(s.keys["wrap"].value))
	mayBeTunnel := (wraps || s.nsnake) && !dotted
	walled := func(r row) bool {
		first, last := slices.IndexFunc(r.cells, visible), len(r.cells)-1
		return first >= 0 && s.legend.meaning(r.cells[first]) == wall && s.legend.meaning(r.cells[last]) == wall
	}
	above := 0
	for i, r := range s.rows {
		if len(r.cells) == 0 {
			continue
		}
		if i > above+1 && (doubleSpaced || !mayBeTunnel && walled(s.rows[above]) && walled(r)) {
			return s.rows[above+1].at(0).errorf("a blank line splits the map: delete it, or fill it with dots")
		}
		above = i
	}
	return nil
}
