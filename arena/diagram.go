package arena

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/snake"
	"example.com/snake/internal/engine/label"
)

// arrows has the glyph for each compass.
const arrows = "^>v<"

// String draws the board, with a newline after each row:
//
//	.        empty
//	#        wall, or the end of a portal
//	*        apple
//	$        other food
//	~        hazard, where nothing else is
//	A to P   the head of snake 0 to 15
//	a to p   its body
//
// Dead snakes and marks are left out. A body that touches itself can be read in
// more than one way, which that of [Game.Diagram] cannot.
func (g Game) String() string {
	return g.draw("", func(i int, _ snake.Direction) byte { return 'a' + byte(i) })
}

// draw puts gap between the cells of a row. segment is given the way toward the head of snake i.
func (g Game) draw(gap string, segment func(i int, front snake.Direction) byte) string {
	st := g.view()
	row := strings.Join(slices.Repeat([]string{"."}, st.width), gap) + "\n"
	text := bytes.Repeat([]byte(row), st.height)
	draw := func(p snake.Point, glyph byte) { text[p.Y*len(row)+p.X*(1+len(gap))] = glyph }
	for p := range st.board.Walls() {
		draw(p, '#')
	}
	for p := range g.Hazards() {
		draw(p, '~')
	}
	for f := range g.Food() {
		if f.Kind == apple {
			draw(f.At, '*')
		} else {
			draw(f.At, '$')
		}
	}
	for i := range g.alive.all {
		for s := range g.Snake(i).Segments() {
			draw(s.At, segment(i, s.Front))
		}
		draw(g.Snake(i).Head(), 'A'+byte(i))
	}
	return string(text)
}

// Diagram draws the game for a test or a bug report. [Parse] describes the text, and
// reads it back to the same position. It holds the settings that change what a move
// does, and names the rules. Chance is the reader's to choose, by [WithSeed],
// [WithFood] and [WithSafeFood].
func (g Game) Diagram() string {
	if g.state == nil {
		return ""
	}
	lines := notes{g.draw(" ", func(_ int, front snake.Direction) byte { return arrows[toCompass(front)] })}
	for i := range g.Snakes() {
		lines.addLine(letterOf(i), g.snakeNotes(i), ", ")
	}
	lines.addItems(g)
	for p := range g.Board().Portals() {
		lines.addLine("portal", notes{coords(p.A), coords(p.B)}, " ")
	}
	var vars, rules notes
	for name, value := range g.Vars() {
		vars = append(vars, fmt.Sprint(quoteIfNeeded(name), " ", value))
	}
	for _, name := range g.Rules() {
		rules.addIf(g.hasCustomRules(), "%s", quoteIfNeeded(name))
	}
	lines.addLine("vars", vars, ", ")
	lines.addLine("settings", g.settingNotes(), ", ")
	lines.addLine("rules", rules, ", ")
	lines.addIf(g.state.drawn > 0, "drawn: %d\n", g.state.drawn)
	hasStart := slices.ContainsFunc(g.state.rules, func(r Rule) bool { return r.Start != nil })
	lines.addIf(g.steps > 0 || hasStart, "turn: %d\n", g.steps)
	return strings.Join(lines, "")
}

func letterOf(i int) string { return string(rune('A' + i)) }

func quoteIfNeeded(name string) string {
	needsQuotes := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_.", r)
	}
	if name == "" || strings.ContainsFunc(name, needsQuotes) {
		return strconv.Quote(name)
	}
	return name
}

// notes are the lines of a diagram, or the parts of one line.
type notes []string

func (n *notes) addIf(wanted bool, format string, args ...any) {
	if wanted {
		*n = append(*n, fmt.Sprintf(format, args...))
	}
}

func (n *notes) addLine(topic string, parts notes, separator string) {
	n.addIf(len(parts) > 0, "%s: %s\n", topic, strings.Join(parts, separator))
}

func (g Game) snakeNotes(i int) (n notes) {
	s := g.Snake(i)
	if s.Alive() {
		n.addIf(s.Health() != MaxHealth, "health %d", s.Health())
		n.addIf(s.body.coil > 0, "length %d", s.Len())
		n.addIf(s.body.turned, "heading %v", s.Heading())
	} else {
		by, known := s.KilledBy()
		body := encodeSnake(s).Body
		n.addIf(true, "dead of %s", quoteIfNeeded(string(s.Cause())))
		n.addIf(known && by != i, "by %s", letterOf(by))
		n.addIf(s.Len() > 0 || s.Heading() != snake.Up, "heading %v", s.Heading())
		n.addIf(s.Len() > 0, "head %s", coords(s.Head()))
		n.addIf(body != "", "body %s", body)
		n.addIf(s.body.coil > 0, "length %d", s.Len())
	}
	n.addIf(g.declared() == i, "won")
	return n
}

func (g Game) settingNotes() (n notes) {
	s, usual := g.Settings(), defaults(g.Snakes())
	n.addIf(g.Board().Wraps(), "wrap")
	n.addIf(!s.Hunger, "hunger off")
	n.addIf(s.HazardDamage != usual.HazardDamage, "damage %d", s.HazardDamage)
	n.addIf(s.ShrinkEvery > 0, "shrink %d", s.ShrinkEvery)
	n.addIf(s.Constrictor, "constrictor")
	n.addIf(s.Solo && !usual.Solo, "solo")
	n.addIf(!s.Solo && usual.Solo, "solo off")
	n.addIf(slices.Equal(g.Rules(), []string{snailName}), snailName)
	return n
}

// addItems adds what the grid cannot show of the food, the hazards and the marks.
func (n *notes) addItems(g Game) {
	var kinds label.Cache
	food, hazards, marks := map[label.Label]notes{}, map[int]notes{}, map[label.Label]notes{}
	for f := range g.Food() {
		if kind := kinds.Of(f.Kind); f.ExpiresAt > 0 {
			food[kind] = append(food[kind], fmt.Sprint(coords(f.At), " until ", f.ExpiresAt))
		} else if f.Kind != apple || g.At(f.At) == snake.CellSnake {
			food[kind] = append(food[kind], coords(f.At))
		}
	}
	for p, count := range g.Hazards() {
		if count > 1 || g.At(p) != snake.CellEmpty {
			hazards[count] = append(hazards[count], coords(p))
		}
	}
	for m := range g.Marks() {
		kind := kinds.Of(m.Kind)
		marks[kind] = append(marks[kind], coords(m.At))
	}

	n.addByKind("food", food)
	for _, count := range slices.Sorted(maps.Keys(hazards)) {
		n.addLine(fmt.Sprint("hazards ", count), hazards[count], " ")
	}
	n.addByKind("marks", marks)
}

// addByKind adds a line for each kind, so that a long name is written once.
func (n *notes) addByKind(topic string, cells map[label.Label]notes) {
	byName := func(a, b label.Label) int { return strings.Compare(a.String(), b.String()) }
	for _, kind := range slices.SortedFunc(maps.Keys(cells), byName) {
		heading := notes{topic}
		heading.addIf(kind.String() != apple, "%s", quoteIfNeeded(kind.String()))
		n.addLine(strings.Join(heading, " "), cells[kind], " ")
	}
}
