// Bots lets a bot play many seeded games on all cores, and reports how it did.
//
// The games have the seeds from -seed up, so a run can be split into ranges, and
// its results do not depend on the number of cores. Run it with -h for the flags.
package main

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
	"runtime"
	"strings"
	"syscall"
	"time"

	"example.com/snake/internal/atomicfile"
	"example.com/snake/internal/setup"
	"example.com/snake/internal/term"
	"example.com/snake/render"
)

type config struct {
	tournament
	json bool
	gif  string
}

func main() {
	c, err := configure(os.Args[1:])
	setup.ExitOn(err, setup.BadUsage)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	progress := io.Discard
	if term.Is(os.Stderr) && !(c.json && term.Is(os.Stdout)) {
		progress = os.Stderr
	}
	setup.ExitOn(run(ctx, c, os.Stdout, os.Stderr, progress), setup.Failed)
}

func configure(args []string) (c config, err error) {
	flags := setup.NewFlags("bots", setup.Stock())
	flags.Lookup("seed").Usage = "the first game's seed; each later game takes the next `number` (default 1)"
	flags.Lookup("bot").Usage += " (default greedy)"
	flags.IntVar(&c.games, "games", 100, "the `number` of games")
	flags.IntVar(&c.maxSteps, "max-steps", 0, "call a game stalled after this `number` of steps (default: once it stops scoring, or has had a lap of the board for each cell)")
	flags.BoolVar(&c.json, "json", false, "print a line of JSON for each game, and the table on standard error")
	flags.StringVar(&c.gif, "gif", "", "write the best game to this `file`")
	if err := flags.Read(args, os.Stdout); err != nil {
		return c, err
	}
	flags.Bot, flags.Seed = cmp.Or(strings.TrimSpace(flags.Bot), "greedy"), cmp.Or(strings.TrimSpace(flags.Seed), "1")
	c.workers = runtime.GOMAXPROCS(0)
	switch c.Setup, err = flags.Setup(); {
	case err != nil:
	case c.games < 1:
		err = fmt.Errorf("-games %d: want 1 or more", c.games)
	case c.maxSteps < 0:
		err = fmt.Errorf("-max-steps %d: want 0 or more", c.maxSteps)
	case uint64(c.games-1) > math.MaxUint64-*c.Seed:
		err = fmt.Errorf("-games %d: the seeds would pass the largest, %d", c.games, uint64(math.MaxUint64))
	case c.gif != "":
		err = atomicfile.Check(c.gif)
	}
	return c, err
}

func run(ctx context.Context, c config, stdout, stderr, progress io.Writer) error {
	var t tally
	start, shown, lines := time.Now(), time.Time{}, json.NewEncoder(stdout)
	show := func() { fmt.Fprintf(progress, "\r%d of %d games", t.games, c.games) }
	show()
	for r := range c.results(ctx) {
		if t.add(r); time.Since(shown) > 100*time.Millisecond {
			shown = time.Now()
			show()
		}
		if c.json {
			if err := lines.Encode(r); err != nil {
				return err
			}
		}
	}
	fmt.Fprintf(progress, "\r%60s\r", "")

	if c.json {
		stdout = stderr
	}
	if err := t.print(stdout, c.tournament, time.Since(start)); err != nil {
		return err
	}
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	if c.gif == "" {
		return nil
	}
	replay, err := c.replay(ctx, t.best)
	if err != nil {
		return errors.New("interrupted")
	}
	return atomicfile.Write(c.gif, func(w io.Writer) error { return render.GIF(w, replay, render.Light()) })
}
