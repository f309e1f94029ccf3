package console

import (
	"context"
	"fmt"
	"os"
	"slices"
	"time"

	"example.com/snake/internal/app/term"
)

// backlog is how many keys, or signals, may wait for the loop. More are dropped.
const backlog = 1024

// readKeys passes on what the player types, until ctx is done. It calls quit if
// they ask for that, or if the terminal is gone.
func readKeys(ctx context.Context, tty *term.Terminal, keys chan<- term.Key, quit context.CancelCauseFunc) {
	defer quit(errQuit)
	var t typist
	buffer := make([]byte, 4096)
	for ctx.Err() == nil {
		n, err := tty.Read(ctx, buffer, idle)
		if err != nil {
			return
		}
		for _, k := range t.hear(buffer[:n], time.Now()) {
			if k == 'q' || k == term.CtrlC || k == term.CtrlQuit {
				return
			}
			offer(keys, k)
		}
	}
}

// readSignals calls quit for a signal that asks for it, and passes on the others,
// until ctx is done.
func readSignals(ctx context.Context, signals <-chan os.Signal, others chan<- os.Signal, quit context.CancelCauseFunc) {
	for {
		select {
		case <-ctx.Done():
			return
		case s := <-signals:
			if slices.Contains(term.QuitSignals, s) {
				quit(fmt.Errorf("the game was ended by a signal: %v", s))
				return
			}
			offer(others, s)
		}
	}
}

func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}
