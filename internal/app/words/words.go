// Package words has the text that every front-end shows.
package words

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	"example.com/snake"
)

// Printable makes text from a file safe to show, and at most limit runes long.
// Control codes, and those that reorder text, become question marks.
func Printable(text string, limit int) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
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

// Cause returns the text of err without the name of the package that made it,
// which means nothing to a player.
func Cause(err error) string {
	text := err.Error()
	for _, name := range []string{"snake: ", "level: ", "bot: ", "arena: ", "render: ", "battlesnake: "} {
		text = strings.TrimPrefix(text, name)
	}
	return text
}

// Either joins names like "a, b or c".
func Either(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return strings.Join(names, "")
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
