// Package words has the text that every front-end shows.
package words

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"example.com/snake"
	"example.com/snake/internal/file/fault"
	"example.com/snake/level"
)

// Printable makes text from a file safe to show, and at most limit runes long.
// Control codes, and those that reorder text, become question marks.
func Printable(text string, limit int) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) || unicode.Is(unicode.Join_Control, r) { // Persian and many emoji need the joiners
			return r
		}
		return '?'
	}, fmt.Sprintf("%.*s", limit, text))
}

// Fate says how a snake died, like "hit a wall".
func Fate(cause snake.Cause) string {
	switch cause {
	case snake.HitWall:
		return "hit a wall"
	case snake.HitSelf:
		return "bit itself"
	case "killed": // by a rule that gave no cause
		return "was killed"
	}
	return "died of " + Printable(string(cause), 24)
}

// Pace gives the wait between steps as cells a second, like "6.7/s".
func Pace(interval time.Duration) string {
	pace := 1 / max(interval, 1).Seconds()
	if pace >= 100 {
		return fmt.Sprintf("%.0f/s", pace)
	}
	return fmt.Sprintf("%.1f/s", pace)
}

// Cause returns the text of [Plain].
func Cause(err error) string { return Plain(err).Error() }

// Trouble returns the [Cause] of err as one line that is safe to show, or "" for nil.
func Trouble(err error) string {
	if err == nil {
		return ""
	}
	return Printable(Cause(err), 500)
}

// Plain returns err without the name of the package that made it, which means
// nothing to a player.
func Plain(err error) error {
	mistake, inLevel := err.(*level.Error)
	switch {
	case !inLevel:
		return fault.Cause(err)
	case mistake.Line > 0:
		return fmt.Errorf("line %d, column %d: %w", mistake.Line, mistake.Column, mistake.Err)
	}
	return mistake.Err
}

// Sentence gives a phrase a capital letter and a full stop, unless it is empty.
func Sentence(phrase string) string { return Capital(FullStop(phrase)) }

// FullStop ends a sentence, whose last word may be a name like "Jr.".
func FullStop(text string) string {
	if text == "" || strings.TrimRight(text, ".!?…") != text {
		return text
	}
	return text + "."
}

// Capital puts the first letter of a text in upper case.
func Capital(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Modes describes each stock rule in a line.
var Modes = map[string]string{
	"bonus":  "golden fruit, worth more the sooner you eat it",
	"lives":  "three lives",
	"poison": "purple fruit shrinks you, and kills at length 1",
	"twin":   "head and tail swap at each apple",
	"walls":  "each apple leaves a wall",
	"zen":    "no death: the snake waits",
}

// Counted returns words like "1 move" and "2 moves".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
