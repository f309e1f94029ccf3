package console

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"time"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/term"
)

const (
	// backlog is how many keys, or signals, may wait for the loop. More are dropped.
	backlog = 1024

	// grace is how long the app's code has to return once the game has been ended.
	grace = 2 * time.Second
)

// readKeys passes on what the player types, until ctx is done. It calls quit if
// they ask for that, or if the terminal is gone.
func readKeys(ctx context.Context, tty *term.Terminal, t *typist, keys chan<- term.Key, quit context.CancelCauseFunc) {
	defer quit(errQuit)
	buffer := make([]byte, 4096)
	for ctx.Err() == nil {
		n, err := tty.Read(ctx, buffer, t.patience())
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

// allowForce stops catching signals if the match is slow to finish. Go cannot end
// a goroutine that is stuck, but the player can then end the program.
func allowForce(finished <-chan struct{}, signals chan<- os.Signal) {
	select {
	case <-finished:
	case <-time.After(grace):
		signal.Stop(signals)
		setup.Warn(errors.New("waiting for a rule or a bot to return; Ctrl-C gives up, and saves nothing"))
	}
}
