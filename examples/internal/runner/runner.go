// Package runner is what the commands arena and bots share: it plays many games at
// once, shows the progress, prints the results, and stops at Ctrl-C.
package runner

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/term"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/file/filekind"
)

// Options are the flags that both commands have.
type Options struct {
	Games, Workers int
	JSON           bool   // print a line for each game, and the table on standard error
	GIF            string // the file for one game, or ""
}

// Check refuses a wrong number of games, or a GIF that cannot be written. Each seed from
// the first up serves for gamesPerSeed games.
func (o Options) Check(firstSeed uint64, gamesPerSeed int) error {
	switch {
	case o.Games < 1:
		return fmt.Errorf("-games %d: want 1 or more", o.Games)
	case uint64((o.Games-1)/gamesPerSeed) > math.MaxUint64-firstSeed:
		return fmt.Errorf("-games %d: the seeds would pass the largest, %d", o.Games, uint64(math.MaxUint64))
	case o.GIF != "":
		return filekind.Check(o.GIF, filekind.GIF)
	}
	return nil
}

// Output is where a command prints.
type Output struct {
	Stdout, Stderr io.Writer
	Redraw         bool // progress stays on one line of a terminal
}

// Main calls run with a context that Ctrl-C ends, and exits if it fails.
func Main(o Options, run func(context.Context, Output) error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // A second Ctrl-C works even if the output is stuck.
	redraw := term.Is(os.Stderr) && !(o.JSON && term.Is(os.Stdout))
	setup.ExitOn(run(ctx, Output{os.Stdout, os.Stderr, redraw}), setup.Failed)
}

// A Tally sums up the results of games, of type R.
type Tally[R any] interface {
	// Add counts a result, writes its files, and reports whether no more games are needed.
	Add(*R) (enough bool, err error)
	// Status returns what follows the count of games in the line of progress.
	Status() string
	// Print writes the table.
	Print(io.Writer) error
	// Film returns the game for the GIF.
	Film() paint.Film
}

var errEnough = errors.New("no more games are needed")

// Run plays the games. It prints the tally of those that ended, and writes the GIF, even
// if it has to stop early.
func Run[R any](ctx context.Context, o Options, out Output, play PlayFunc[R], tally Tally[R]) error {
	ended := 0
	status := func() string { return fmt.Sprintf("%d of %d games%s", ended, o.Games, tally.Status()) }
	due := time.Now().Add(slowProgress)
	if out.Redraw {
		out.progress(status())
		due = time.Time{}
	}
	failure := Play(ctx, o.Games, o.Workers, play, func(r R) error {
		enough, err := tally.Add(&r)
		ended++
		if time.Now().After(due) {
			due = out.progress(status())
		}
		if err == nil && o.JSON {
			err = printLine(ctx, out.Stdout, r)
		}
		if err == nil && enough {
			return errEnough
		}
		return err
	})
	if out.Redraw {
		fmt.Fprintf(out.Stderr, "\r%*s\r", lineWidth, "")
	}
	switch {
	case failure == errEnough:
		failure = nil
	case ctx.Err() != nil:
		failure = errors.New("interrupted")
	}
	if ended == 0 {
		return failure
	}
	if o.JSON {
		out.Stdout = out.Stderr
	}
	failure = cmp.Or(failure, tally.Print(out.Stdout))
	if o.GIF == "" {
		return failure
	}
	return cmp.Or(failure, filekind.Write(o.GIF, filekind.GIF, func(w io.Writer) error {
		return paint.GIF(context.WithoutCancel(ctx), w, tally.Film(), paint.Light())
	}))
}

const (
	lineWidth    = 79 // keeps the line from wrapping, after which it could not be redrawn
	slowProgress = 10 * time.Second
)

// progress shows how far the games are: on one line of a terminal, and elsewhere
// on a new line now and then. It returns when to do so again.
func (out Output) progress(status string) (due time.Time) {
	if out.Redraw {
		fmt.Fprint(out.Stderr, "\r", words.Printable(status, lineWidth))
		return time.Now().Add(100 * time.Millisecond)
	}
	fmt.Fprintln(out.Stderr, status)
	return time.Now().Add(slowProgress)
}

// printLine prints a result as JSON. It gives up when ctx is done, even in the middle of
// the write, which would wait for ever on a pipe that nobody reads.
func printLine[R any](ctx context.Context, w io.Writer, result R) error {
	done := make(chan error, 1)
	if ctx.Err() == nil {
		go func() { done <- json.NewEncoder(w).Encode(result) }()
	}
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return ctx.Err()
	}
}
