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

// settings are the keys, understood. Those that bear on the map are kept apart;
// the rest are options already.
type settings struct {
	size, start snake.Point
	heading     snake.Direction
	length      int
	links       []snake.Direction // of the body, from the head
	wrap        bool
	reachAny    bool
	legend      legend
	options     []snake.Option
}

func (src source) settings() (settings, error) {
	s := settings{heading: snake.Right, length: 3}
	for _, key := range keyNames {
		if given, ok := src.keys[key]; ok {
			if err := s.set(key, given.value, src.rules); err != nil {
				return s, given.wrong(key, err)
			}
		}
	}
	return s, nil
}

// wrong returns the error for a key whose value is no good.
func (s setting) wrong(key string, why error) error {
	return s.keyErrorf(key, "%s %.60q: %v", key, s.value, why)
}

func (s *settings) set(key, text string, own []snake.Rule) (err error) {
	value := strings.ToLower(text)
	number := func(with func(int) snake.Option, most int) {
		var n int
		n, err = parseNumber(value, 0, most)
		s.options = append(s.options, with(n))
	}
	switch key {
	case "size":
		s.size, err = parsePair(value, "x×*,", 2, maxSide)
		if err != nil {
			err = fmt.Errorf("want a width and a height from 2 to %d, like 30x20", maxSide)
		}
	case "start":
		s.start, err = parsePair(strings.Trim(value, "()"), ",", 0, maxSide-1)
		if err != nil {
			err = errors.New("want a column and a row, counted from 0, like 5,5")
		}
	case "heading":
		s.heading, err = snake.ParseDirection(value)
		if s.heading == snake.Straight || s.heading == snake.Action {
			err = errors.New("want up, right, down or left")
		}
	case "wrap":
		s.wrap, err = parseSwitch(value)
	case "reach":
		s.reachAny = value == "any"
		if !s.reachAny && value != "start" {
			err = errors.New("want start or any")
		}
	case "length":
		s.length, err = parseNumber(value, 1, maxSide*maxSide-1)
	case "body":
		s.links, err = parseLinks(value)
	case "growth":
		number(snake.WithGrowth, 1024)
	case "apples":
		number(snake.WithAppleCount, maxFood)
	case "goal":
		number(snake.WithGoal, math.MaxInt32)
	case "modes":
		var rules []snake.Rule
		rules, err = parseModes(value, own)
		s.options = append(s.options, snake.WithRules(rules...))
	case "legend":
		s.legend, err = parseLegend(text)
	case "vars":
		var vars []snake.Option
		vars, err = parseVars(text)
		s.options = append(s.options, vars...)
	case "speed":
		var curve snake.SpeedCurve
		curve, err = parseSpeed(value)
		s.options = append(s.options, snake.WithSpeed(curve))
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

func parsePair(text, separators string, least, most int) (snake.Point, error) {
	first, second, _ := strings.Cut(strings.Map(func(r rune) rune {
		if strings.ContainsRune(separators, r) {
			return ','
		}
		return r
	}, text), ",")
	x, errX := parseNumber(first, least, most)
	y, errY := parseNumber(second, least, most)
	return snake.Point{X: x, Y: y}, errors.Join(errX, errY)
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
