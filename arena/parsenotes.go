package arena

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"example.com/snake"
	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/file/savefile"
)

func (d *diagram) readNotes(line string, number int) error {
	r, p := &noteReader{rest: line}, &d.position
	r.next() // finds the first word
	if i, ok := indexOfLetter(r.word); ok {
		r.next()
		d.snake(i).line = number
		for r.more() {
			d.readSnakeNote(r, i)
		}
		return r.err
	}
	switch topic := r.keyword(); topic {
	case "food":
		d.readFood(r)
	case "hazards":
		count := 1
		if !r.atCell() {
			count = r.number(1, maxStack)
		}
		for r.more() {
			d.hazards[r.cell()] = count
		}
	case "marks":
		for kind := r.name(); r.more(); {
			p.Marks = append(p.Marks, snake.Mark{At: r.cell(), Kind: kind})
			r.failIf(len(p.Marks) > maxCells, "there are more marks than cells")
		}
	case "portal":
		d.portals = append(d.portals, snake.Portal{A: r.cell(), B: r.cell()})
		r.failIf(len(d.portals) > grid.MaxPortals, "there are more than %d portals", grid.MaxPortals)
	case "vars":
		for r.more() {
			name := r.name()
			p.Vars[name] = r.number(math.MinInt, math.MaxInt)
		}
	case "settings":
		for r.more() {
			d.readSetting(r)
		}
	case "rules":
		for r.more() {
			d.rules = append(d.rules, r.name())
		}
	case "drawn":
		var err error
		p.Drawn, err = strconv.ParseUint(r.next(), 10, 64)
		r.failIf(err != nil, "want a whole number from 0 up")
	case "turn":
		p.Steps, d.underWay = r.number(0, math.MaxInt32), true
	default:
		const topics = "A to P, food, hazards, marks, portal, vars, settings, rules, drawn or turn"
		r.failIf(true, "unknown line %.40q: want %s", topic, topics)
	}
	r.failIf(r.more(), "%.40q is one word too many", r.word)
	return r.err
}

func indexOfLetter(word string) (int, bool) {
	i := strings.Index("ABCDEFGHIJKLMNOP", strings.ToUpper(word))
	return i, len(word) == 1 && i >= 0
}

func (d *diagram) readSnakeNote(r *noteReader, i int) {
	s := d.snake(i)
	switch word := r.keyword(); word {
	case "health":
		s.Health = r.number(1, MaxHealth)
	case "length":
		s.Length = r.number(1, maxLength)
	case "heading":
		s.Heading, _ = snake.ParseDirection(r.next())
		r.failIf(!isCompass(s.Heading), "want a heading of up, right, down or left")
	case "dead":
		s.Cause = savefile.Name(killed)
		if r.accept("of") {
			s.Cause = cmp.Or(savefile.Name(r.name()), s.Cause)
		}
	case "by":
		by, ok := indexOfLetter(r.next())
		r.failIf(!ok, `want a snake from A to P after "by"`)
		s.KilledBy = &by
	case "head":
		head := savefile.Point(r.cell())
		s.Head = &head
	case "body":
		s.Body = r.next()
	case "won":
		r.failIf(d.position.Won && d.position.Winner != i, "only one snake can have won")
		d.position.Won, d.position.Winner = true, i
	default:
		r.failIf(true, "unknown word %.40q: want health, length, heading, dead, by, head, body or won", word)
	}
}

func (d *diagram) readFood(r *noteReader) {
	kind := apple
	if r.more() && !r.atCell() {
		kind = r.name()
	}
	for r.more() {
		f := snake.Food{At: r.cell(), Kind: kind}
		if r.accept("until") {
			f.ExpiresAt = r.number(1, math.MaxInt)
		}
		d.food[f.At] = f
	}
}

func (d *diagram) readSetting(r *noteReader) {
	switches := map[string]func(bool) Option{
		"wrap": WithWrap, "hunger": WithHunger, "constrictor": WithConstrictor, "solo": WithSolo,
	}
	switch word := r.keyword(); {
	case switches[word] != nil:
		d.settings = append(d.settings, switches[word](r.onOrOff()))
	case word == "damage":
		d.settings = append(d.settings, WithHazardDamage(r.number(math.MinInt, math.MaxInt)))
	case word == "shrink":
		d.settings = append(d.settings, WithShrink(r.number(0, math.MaxInt)))
	case word == snailName:
		d.snail = r.onOrOff()
	default:
		r.failIf(true, "unknown setting %.40q: want wrap, hunger, damage, shrink, constrictor, solo or snail", word)
	}
}

// A noteReader takes a line apart into words. A name in quotes is one word, and so
// is a cell in brackets. It keeps its first error, and has no more words after it.
type noteReader struct {
	word string // the next one, or "" at the end
	rest string
	err  error
}

func (r *noteReader) failIf(wrong bool, format string, args ...any) {
	if wrong && r.err == nil {
		*r = noteReader{err: fmt.Errorf(format, args...)}
	}
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ':' }

// next returns the word that is next, and finds the one after it.
func (r *noteReader) next() string {
	word, text := r.word, strings.TrimLeftFunc(r.rest, isSeparator)
	end := strings.IndexFunc(text, func(r rune) bool { return isSeparator(r) || r == '(' })
	if strings.HasPrefix(text, "(") {
		end = strings.IndexByte(text, ')') + 1
	} else if strings.HasPrefix(text, `"`) {
		quoted, _ := strconv.QuotedPrefix(text)
		end = len(quoted)
	}
	if end <= 0 {
		end = len(text)
	}
	r.word, r.rest = text[:end], text[end:]
	return word
}

func (r *noteReader) more() bool      { return r.word != "" }
func (r *noteReader) atCell() bool    { return strings.HasPrefix(r.word, "(") }
func (r *noteReader) keyword() string { return strings.ToLower(r.next()) }

func (r *noteReader) accept(keyword string) bool {
	found := strings.EqualFold(r.word, keyword)
	if found {
		r.next()
	}
	return found
}

// onOrOff reads a switch, which is on if it has no value.
func (r *noteReader) onOrOff() bool { return r.accept("on") || !r.accept("off") }

func (r *noteReader) number(least, most int) int {
	word := r.next()
	n, err := strconv.Atoi(word)
	r.failIf(err != nil, "want a whole number, not %.40q", word)
	r.failIf(n < least || n > most, "%d is not from %d to %d", n, least, most)
	return n
}

func (r *noteReader) name() string {
	word := r.next()
	r.failIf(word == "" || word[0] == '(', "a name is missing")
	if !strings.HasPrefix(word, `"`) {
		return word
	}
	name, err := strconv.Unquote(word)
	r.failIf(err != nil, "the name %.40q is not quoted as Go would quote it", word)
	return name
}

func (r *noteReader) cell() snake.Point {
	word := r.next()
	var p savefile.Point
	inside, opens := strings.CutPrefix(word, "(")
	inside, closes := strings.CutSuffix(inside, ")")
	r.failIf(!opens || !closes || p.UnmarshalText([]byte(inside)) != nil, "want a cell like (3,4), not %.40q", word)
	r.failIf(uint(p.X) >= MaxSide || uint(p.Y) >= MaxSide, "%s is off the board", coords(snake.Point(p)))
	return snake.Point(p)
}
