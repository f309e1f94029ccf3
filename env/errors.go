package env

import (
	"fmt"

	"example.com/snake"
	"example.com/snake/internal/file/fault"
)

func errorf(format string, args ...any) error { return fault.From("env", fmt.Errorf(format, args...)) }

func invalidf(format string, args ...any) error {
	return fault.From("env", fault.New(snake.ErrInvalid, format, args...))
}

// checkCounts takes, as limit and steps, the name and value of the field that truncates an episode.
func checkCounts(config string, games, window int, limit string, steps int) error {
	switch {
	case games < 1:
		return invalidf("%s.Games is %d, and must be at least 1", config, games)
	case steps < 0:
		return invalidf("%s.%s is %d, and must be at least 0", config, limit, steps)
	}
	return checkWindow(config+".Window", window)
}

func checkWindow(name string, side int) error {
	if side != 0 && (side < 3 || side%2 == 0) {
		return invalidf("%s is %d, and must be odd and at least 3, or 0 for the whole board", name, side)
	}
	return nil
}

// memoryLimit is the most bytes that a batch may need when it starts.
const memoryLimit = 1 << 30

// checkMemory refuses games that need too many bytes. The name is the window's.
func checkMemory(name string, window, games int, each float64) error {
	switch total := each * float64(games); {
	case each > memoryLimit:
		return invalidf("%s is %d, so one game would pass the limit of 1 GiB", name, window)
	case total > memoryLimit:
		return invalidf("%d games would need %.4g GiB, and the limit is 1 GiB: "+
			"at most %d fit; use fewer games, or a small %s",
			games, total/(1<<30), int(memoryLimit/each), name)
	}
	return nil
}
