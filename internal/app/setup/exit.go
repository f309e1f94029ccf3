package setup

import (
	"errors"
	"flag"
	"fmt"
	"os"

	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/words"
)

// Exit statuses.
const (
	Failed   = 1
	BadUsage = 2
)

// ExitOn ends the program if err is not nil, with one line and the given status.
// A request for help is no failure, and a level with no win is no bad usage.
func ExitOn(err error, status int) {
	if errors.Is(err, flag.ErrHelp) {
		os.Exit(0)
	}
	if errors.Is(err, errUnsolved) {
		status = Failed
	}
	if err != nil {
		Warn(err)
		os.Exit(status)
	}
}

// Warn prints err as one line of plain text, or a line for each error that
// [errors.Join] put in it. A [*guard.Panic] is followed by its stack.
func Warn(err error) {
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			Warn(err)
		}
		return
	}
	fmt.Fprintln(os.Stderr, "snake:", words.Printable(words.Cause(err), 1000))
	var crash *guard.Panic
	if errors.As(err, &crash) && crash.Stack != nil {
		fmt.Fprintf(os.Stderr, "\n%s", crash.Stack)
	}
}
