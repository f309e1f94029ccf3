package setup

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"example.com/snake/internal/words"
)

// Exit statuses.
const (
	Failed   = 1
	BadUsage = 2
)

// ExitOn ends the program if err is not nil, with one line and the given status.
// A request for help is no failure.
func ExitOn(err error, status int) {
	if errors.Is(err, flag.ErrHelp) {
		os.Exit(0)
	}
	if err != nil {
		Warn(err)
		os.Exit(status)
	}
}

// Warn prints err as one line of plain text.
func Warn(err error) { fmt.Fprintln(os.Stderr, "snake:", words.Printable(words.Cause(err), 1000)) }
