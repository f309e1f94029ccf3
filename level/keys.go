package level

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/snake"
)

// nsnakeKeys are the keys that apply in an nSnake file, where any other is ignored.
// A key that was added to them could change the meaning of a file.
var nsnakeKeys = []string{"name", "author", "size", "wrap", "growth", "length", "start", "heading", "apples", "goal", "modes", "speed"}

var keyNames = slices.Concat(nsnakeKeys, []string{"legend", "intro", "reach"})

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
		if s.size, err = parsePair(value, "x×*,", 2, maxSide); err != nil {
			err = fmt.Errorf("want a width and a height from 2 to %d, like 30x20", maxSide)
		}
	case "start":
		if s.start, err = parsePair(strings.Trim(value, "()"), ",", 0, maxSide-1); err != nil {
			err = errors.New("want a column and a row, counted from 0, like 5,5")
		}
	case "heading":
		if s.heading, err = snake.ParseDirection(value); s.heading == snake.Straight || s.heading == snake.Action {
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

// joinUnits closes the gap in a time like "200 ms".
func joinUnits(parts []string) (joined []string) {
	for _, part := range parts {
		if last := len(joined) - 1; last >= 0 && endsInDigit(joined[last]) && isUnit(part) {
			joined[last] += part
		} else {
			joined = append(joined, part)
		}
	}
	return joined
}

func endsInDigit(word string) bool { return strings.TrimRight(word, "0123456789") != word }

func isUnit(word string) bool {
	return slices.Contains([]string{"ns", "us", "µs", "ms", "s", "m", "h"}, word)
}

func parseSpeed(text string) (snake.SpeedCurve, error) {
	usage := errors.New(`want a time like 200ms, "stepped START STEP FLOOR EVERY" or "accelerating START STEP FLOOR"`)
	if len(text) > 200 {
		return nil, usage
	}
	parts := joinUnits(words(text))
	var failed error
	duration := func(i int) time.Duration {
		d, err := time.ParseDuration(parts[i])
		if err != nil {
			failed = usage
		}
		return d
	}
	var curve snake.SpeedCurve
	switch n := len(parts); {
	case n == 1, n == 2 && parts[0] == "constant":
		curve = snake.Constant(duration(n - 1))
	case n == 4 && parts[0] == "accelerating":
		curve = snake.Accelerating{Start: duration(1), Step: duration(2), Floor: duration(3)}
	case n == 5 && parts[0] == "stepped":
		every, err := parseNumber(parts[4], 1, math.MaxInt32)
		if err != nil {
			return nil, fmt.Errorf("the points per stage: %w", err)
		}
		curve = snake.Stepped{Start: duration(1), Step: duration(2), Floor: duration(3), Every: every}
	default:
		return nil, usage
	}
	if failed != nil {
		return nil, failed
	}
	if _, err := snake.New(snake.WithSpeed(curve)); err == nil {
		return curve, nil
	}
	// The error of New names a Go call, which the author of a level never wrote.
	if _, constant := curve.(snake.Constant); constant {
		return nil, errors.New("the interval must be more than 0")
	}
	return nil, errors.New("the floor must be more than 0 and at most the start, and the step must not be negative")
}
