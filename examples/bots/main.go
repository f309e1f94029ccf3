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

	"example.com/snake/examples/internal/parallel"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/term"
)

type config struct {
	tournament
	outputs
	json bool
}

var errInterrupted = errors.New("interrupted")

// grace is how long the program may take to end after Ctrl-C.
const grace = 2 * time.Second

func main() {
	c, err := configure(os.Args[1:])
	setup.ExitOn(err, setup.BadUsage)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, func() {
		time.Sleep(grace)
		os.Exit(setup.Failed) // Nobody is reading the table either.
	})
	progress := io.Discard
	if term.Is(os.Stderr) && !(c.json && term.Is(os.Stdout)) {
		progress = os.Stderr
	}
	setup.ExitOn(run(ctx, c, os.Stdout, os.Stderr, progress), setup.Failed)
}

func configure(args []string) (c config, err error) {
	flags := setup.NewFlags("bots", setup.Stock())
	flags.Lookup("seed").Usage = "the first game's seed; each later game takes the next `number` (default 1)"
	flags.Lookup("level").Usage = "a built-in level's `name`, or a level file; other flags override it"
	flags.Lookup("bot").Usage += " (default greedy)"
	flags.IntVar(&c.games, "games", 100, "the `number` of games")
	flags.IntVar(&c.maxSteps, "max-steps", 0, "call a game stalled after this `number` of steps (default: once it has got no nearer to a win for 100,000 steps)")
	flags.BoolVar(&c.json, "json", false, "print a line of JSON for each game, and the table on standard error")
	flags.StringVar(&c.gif, "gif", "", "write the best game to this `file`")
	flags.StringVar(&c.replays, "replays", "", "write a replay of every game to this `folder`, as BOT-SEED.json")
	if err := flags.Read(args, os.Stdout); err != nil {
		return c, err
	}
	flags.Bot, flags.Seed = cmp.Or(strings.TrimSpace(flags.Bot), "greedy"), cmp.Or(strings.TrimSpace(flags.Seed), "1")
	c.workers, c.record = runtime.GOMAXPROCS(0), c.gif != "" || c.replays != ""
	c.Plan, err = flags.Plan()
	switch {
	case err != nil:
	case c.HasNext():
		err = errors.New("-level: want one level, since every game is played on the same one")
	case c.games < 1:
		err = fmt.Errorf("-games %d: want 1 or more", c.games)
	case c.maxSteps < 0:
		err = fmt.Errorf("-max-steps %d: want 0 or more", c.maxSteps)
	case uint64(c.games-1) > math.MaxUint64-*c.Seed:
		err = fmt.Errorf("-games %d: the seeds would pass the largest, %d", c.games, uint64(math.MaxUint64))
	default:
		err = c.check(c.replayPath(c.Bot, *c.Seed))
	}
	return c, err
}

func run(ctx context.Context, c config, stdout, stderr, progress io.Writer) error {
	var t tally
	start, shown, lines := time.Now(), time.Time{}, json.NewEncoder(interruptible{ctx, stdout})
	show := func() { fmt.Fprintf(progress, "\r%d of %d games", t.games, c.games) }
	show()
	err := parallel.Play(ctx, c.games, c.workers, c.play, func(r result) error {
		t.add(r)
		if time.Since(shown) > 100*time.Millisecond {
			shown = time.Now()
			show()
		}
		return c.keep(r, lines)
	})
	if err != nil && !errors.Is(err, errInterrupted) && err != context.Cause(ctx) {
		return err
	}
	fmt.Fprintf(progress, "\r%60s\r", "")

	if c.json {
		stdout = stderr
	}
	if err := t.print(stdout, c.tournament, time.Since(start)); err != nil {
		return err
	}
	if c.gif != "" && ctx.Err() == nil {
		err = c.writeGIF(ctx, t.best)
	}
	if ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

// keep writes what the flags ask for of one game.
func (c config) keep(r result, lines *json.Encoder) error {
	if c.replays != "" {
		if err := c.writeReplay(c.Bot, r); err != nil {
			return err
		}
	}
	if c.json {
		return lines.Encode(r)
	}
	return nil
}
