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
	"example.com/snake/internal/file/modelist"
	"example.com/snake/mode"
)

func words(value string) []string { return strings.Fields(strings.ReplaceAll(value, ",", " ")) }

func parseNumber(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("want a whole number from %d to %d", least, most)
	}
	return n, nil
}

func parsePair(text string, least, most int, want string) (x, y int, err error) {
	first, second, _ := strings.Cut(text, ",")
	x, errX := parseNumber(first, least, most)
	y, errY := parseNumber(second, least, most)
	if errX != nil || errY != nil {
		return 0, 0, errors.New("want " + want)
	}
	return x, y, nil
}

func parseSize(text string) (width, height int, err error) {
	pair := strings.NewReplacer("x", ",", "X", ",", "×", ",", "*", ",").Replace(text)
	return parsePair(pair, 2, maxSide, fmt.Sprintf("a width and a height from 2 to %d, like 30x20", maxSide))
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

func (l *layout) addVars(text string) error {
	if len(text) > maxList {
		return fmt.Errorf("it is longer than the limit of %d bytes", maxList)
	}
	named := map[string]bool{}
	for entry := range slices.Chunk(words(strings.ReplaceAll(text, "=", " = ")), 3) {
		if len(entry) < 3 || entry[0] == "=" || entry[1] != "=" {
			return errors.New("want names and their values, like keys=2 fuse=5")
		}
		name := entry[0]
		if named[name] {
			return fmt.Errorf("it sets %.40q twice", name)
		}
		named[name] = true
		value, err := parseNumber(entry[2], math.MinInt32, math.MaxInt32)
		if err != nil {
			return fmt.Errorf("for %.40q, %w", name, err)
		}
		l.options = append(l.options, snake.WithVar(name, value))
	}
	return nil
}

// turnPace is the pace of a turn-based level that gives none.
const turnPace = 120 * time.Millisecond

// respell closes the gap in a time like "200 ms", and spells turn-based in one way.
var respell = strings.NewReplacer(
	" ns", "ns", " us", "us", " µs", "µs", " ms", "ms", " s", "s", " m", "m", " h", "h",
	"turn based", "turn-based", "turnbased", "turn-based",
)

func (l *layout) addSpeed(text string) error {
	usage := errors.New(`want a time like 200ms, "turn-based", ` +
		`"stepped START STEP FLOOR EVERY" or "accelerating START STEP FLOOR"`)
	if len(text) > 200 {
		return usage
	}
	parts := words(respell.Replace(strings.Join(words(text), " ")))
	var times []time.Duration
	for _, part := range parts[:min(len(parts), 4)] { // A fifth is a number of points.
		if d, err := time.ParseDuration(part); err == nil {
			times = append(times, d)
		}
	}
	var curve snake.SpeedCurve
	switch n, t := len(parts), len(times); {
	case n == 1 && parts[0] == "turn-based":
		curve = snake.TurnBased(turnPace)
	case n == 2 && t == 1 && parts[0] == "turn-based":
		curve = snake.TurnBased(times[0])
	case n == 1 && t == 1, n == 2 && t == 1 && parts[0] == "constant":
		curve = snake.Constant(times[0])
	case n == 4 && t == 3 && parts[0] == "accelerating":
		curve = snake.Accelerating{Start: times[0], Step: times[1], Floor: times[2]}
	case n == 5 && t == 3 && parts[0] == "stepped":
		every, err := parseNumber(parts[4], 1, math.MaxInt32)
		if err != nil {
			return fmt.Errorf("the points per stage: %w", err)
		}
		curve = snake.Stepped{Start: times[0], Step: times[1], Floor: times[2], Every: every}
	default:
		return usage
	}
	l.options = append(l.options, snake.WithSpeed(curve))
	// The error of New names a Go call, which the author of a level never wrote.
	switch _, err := snake.New(snake.WithSpeed(curve)); {
	case err == nil:
		return nil
	case len(parts) <= 2:
		return errors.New("the interval must be more than 0")
	}
	return errors.New("the floor must be more than 0 and at most the start, and the step must not be negative")
}

// knownRules returns the stock rules and then the caller's own. One of those that has a stock
// name takes the stock rule's place. It fails if the key "modes" could not name each of them.
func knownRules(own []snake.Rule) ([]snake.Rule, error) {
	known := mode.All()
	for i, rule := range own {
		name := modelist.Plain(rule.Name)
		sameName := func(r snake.Rule) bool { return modelist.Plain(r.Name) == name }
		switch stock := slices.IndexFunc(known, sameName); {
		case name == "":
			return nil, position{}.errorf("ParseWith: rule %d has no name", i+1)
		case name == modelist.None || strings.Contains(name, ","):
			return nil, position{}.errorf(`ParseWith: "modes" cannot name a rule called %.40q`, rule.Name)
		case slices.ContainsFunc(own[:i], sameName):
			return nil, position{}.errorf("ParseWith: two rules are named %.40q", rule.Name)
		case stock >= 0:
			known[stock] = rule
		default:
			known = append(known, rule)
		}
	}
	return known, nil
}

// addModes adds the rules that list names, in the order of [knownRules].
func (l *layout) addModes(list string) error {
	known, _ := knownRules(l.rules) // ParseWith has checked them
	rules, err := modelist.Split(list, known, func(r snake.Rule) string { return r.Name })
	l.options = append(l.options, snake.WithRules(rules...))
	return err
}
