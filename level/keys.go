package level

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/snake"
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
				return l.wrong(key, err)
			}
		}
	}
	return nil
}

// wrong returns the error for a key whose value is no good.
func (src source) wrong(key string, why error) error {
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
		l.start.X, l.start.Y, err = parsePair(strings.Trim(value, "()"), 0, maxSide-1)
		if err != nil {
			err = errors.New("want a column and a row, counted from 0, like 5,5")
		}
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
		l.links, err = parseLinks(value)
	case "growth":
		number(snake.WithGrowth, 1024)
	case "apples":
		number(snake.WithAppleCount, maxFood)
	case "goal":
		number(snake.WithGoal, math.MaxInt32)
	case "modes":
		var rules []snake.Rule
		rules, err = parseModes(value, l.rules)
		l.options = append(l.options, snake.WithRules(rules...))
	case "legend":
		var parsed legend
		parsed, err = parseLegend(text)
		if !l.nsnake {
			l.legend = parsed
		}
	case "vars":
		var vars []snake.Option
		vars, err = parseVars(text)
		l.options = append(l.options, vars...)
	case "speed":
		var curve snake.SpeedCurve
		curve, err = parseSpeed(value)
		l.options = append(l.options, snake.WithSpeed(curve))
	}
	return err
}

func words(value string) []string { return strings.Fields(strings.ReplaceAll(value, ",", " ")) }

func parseNumber(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("want a whole number from %d to %d", least, most)
	}
	return n, nil
}

func parsePair(text string, least, most int) (x, y int, err error) {
	first, second, _ := strings.Cut(text, ",")
	x, errX := parseNumber(first, least, most)
	y, errY := parseNumber(second, least, most)
	return x, y, errors.Join(errX, errY)
}

func parseSize(text string) (width, height int, err error) {
	pair := strings.NewReplacer("x", ",", "X", ",", "×", ",", "*", ",").Replace(text)
	width, height, err = parsePair(pair, 2, maxSide)
	if err != nil {
		return 0, 0, fmt.Errorf("want a width and a height from 2 to %d, like 30x20", maxSide)
	}
	return width, height, nil
}

func parseSwitch(text string) (bool, error) {
	switch text {
	case "yes", "y", "true", "on", "1":
		return true, nil
	case "no", "n", "false", "off", "0":
		return false, nil
	}
	return false, errors.New("want yes or no")
}

// maxVars bounds the bytes in the value of the key "vars".
const maxVars = 4096

// parseVars reads entries like keys=2 fuse=5.
func parseVars(text string) ([]snake.Option, error) {
	if len(text) > maxVars {
		return nil, fmt.Errorf("it is longer than the limit of %d bytes", maxVars)
	}
	var vars []snake.Option
	named := map[string]bool{}
	for entry := range slices.Chunk(words(strings.ReplaceAll(text, "=", " = ")), 3) {
		if len(entry) < 3 || entry[0] == "=" || entry[1] != "=" {
			return nil, errors.New("want names and their values, like keys=2 fuse=5")
		}
		name := entry[0]
		if named[name] {
			return nil, fmt.Errorf("it sets %.40q twice", name)
		}
		named[name] = true
		value, err := parseNumber(entry[2], math.MinInt32, math.MaxInt32)
		if err != nil {
			return nil, fmt.Errorf("for %.40q, %w", name, err)
		}
		vars = append(vars, snake.WithVar(name, value))
	}
	return vars, nil
}
