package level

import (
	"errors"
	"math"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/file/savefile"
)

// nsnakeKeys are the keys that apply in an nSnake file, where any other is ignored.
// A new key that bears on the game must stay out, or a file could change its meaning.
var nsnakeKeys = []string{
	"name", "author", "was", "size", "wrap", "growth", "length", "start", "heading", "apples", "goal", "modes", "speed",
}

var keyNames = slices.Concat(nsnakeKeys, []string{"legend", "intro", "outro", "vars", "reach", "body"})

func plainKey(key string) string { return strings.ToLower(strings.TrimSpace(key)) }

func checkKey(key string, at position) error {
	if !slices.Contains(keyNames, key) {
		return at.keyErrorf(key, "unknown key %.40q: want one of %s", key, strings.Join(keyNames, ", "))
	}
	return nil
}

func (l *layout) readKeys() error {
	for _, key := range keyNames {
		if given, ok := l.keys[key]; ok {
			if err := l.set(key, given.value); err != nil {
				return l.badValue(key, err)
			}
		}
	}
	return nil
}

func (src source) badValue(key string, why error) error {
	return src.blame(key, "%s %.60q: %v", key, src.keys[key].value, why)
}

func (l *layout) set(key, text string) (err error) {
	value := strings.ToLower(text)
	number := func(with func(int) snake.Option, most int) {
		var n int
		n, err = parseNumber(value, 0, most)
		l.options = append(l.options, with(n))
	}
	switch key {
	case "size":
		l.width, l.height, err = parseSize(value)
	case "start":
		const want = "a column and a row, counted from 0, like 5,5"
		l.start.X, l.start.Y, err = parsePair(strings.Trim(value, "()"), 0, maxSide-1, want)
	case "heading":
		l.heading, err = snake.ParseDirection(value)
		if l.heading == snake.Straight || l.heading == snake.Action {
			err = errors.New("want up, right, down or left")
		}
	case "wrap":
		l.wrap, err = parseSwitch(value)
	case "reach":
		l.reachAny = value == "any"
		if !l.reachAny && value != "start" {
			err = errors.New("want start or any")
		}
	case "length":
		l.length, err = parseNumber(value, 1, maxSide*maxSide-1)
	case "body":
		l.links, err = savefile.ParseLinks[snake.Direction](strings.Join(words(value), ""))
		if err != nil {
			err = errors.New("want U, R, D or L for each link from the head to the tail, like LLDDR")
		}
	case "growth":
		number(snake.WithGrowth, 1024)
	case "apples":
		number(snake.WithAppleCount, maxFood)
	case "goal":
		number(snake.WithGoal, math.MaxInt32)
	case "modes":
		err = l.addModes(value)
	case "legend":
		var parsed legend
		parsed, err = parseLegend(text)
		if !l.nsnake {
			l.legend = parsed
		}
	case "vars":
		err = l.addVars(text)
	case "speed":
		err = l.addSpeed(value)
	}
	return err
}
