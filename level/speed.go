package level

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"example.com/snake"
)

// turnPace is the pace of a turn-based level that gives none.
const turnPace = 120 * time.Millisecond

// respell closes the gap in a time like "200 ms", and spells turn-based in one way.
var respell = strings.NewReplacer(
	" ns", "ns", " us", "us", " µs", "µs", " ms", "ms", " s", "s", " m", "m", " h", "h",
	"turn based", "turn-based", "turnbased", "turn-based",
)

func parseSpeed(text string) (snake.SpeedCurve, error) {
	usage := errors.New(`want a time like 200ms, "turn-based", ` +
		`"stepped START STEP FLOOR EVERY" or "accelerating START STEP FLOOR"`)
	if len(text) > 200 {
		return nil, usage
	}
	parts := words(respell.Replace(strings.Join(words(text), " ")))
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
	case n == 1 && parts[0] == "turn-based":
		curve = snake.TurnBased(turnPace)
	case n == 2 && parts[0] == "turn-based":
		curve = snake.TurnBased(duration(1))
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
	if len(parts) <= 2 {
		return nil, errors.New("the interval must be more than 0")
	}
	return nil, errors.New("the floor must be more than 0 and at most the start, and the step must not be negative")
}
