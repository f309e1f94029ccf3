// Bots lets a bot play many seeded games on all cores, and reports how it did.
//
// The games have the seeds from -seed up, so a run can be split into ranges, and
// its results do not depend on the number of cores. Run it with -h for the flags.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

	"example.com/snake/examples/internal/runner"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/file/filekind"
)

func main() {
	c, err := configure(os.Args[1:])
	setup.ExitOn(err, setup.BadUsage)
	runner.Main(c.Options, c.run)
}

func configure(args []string) (c tournament, err error) {
	flags := setup.NewFlags("bots", setup.Stock())
	flags.Lookup("seed").Usage = "the first game's seed; each later game takes the next `number` (default 1)"
	flags.Lookup("level").Usage = "a built-in level's `name`, or a level file; other flags override it"
	flags.Lookup("bot").Usage += " (default greedy)"
	flags.IntVar(&c.Games, "games", 100, "the `number` of games")
	flags.IntVar(&c.maxSteps, "max-steps", 0, "call a game stalled after this `number` of steps "+
		"(default: once it has got no nearer to a win for 100,000 steps)")
	flags.BoolVar(&c.JSON, "json", false, "print a line of JSON for each game, and the table on standard error")
	flags.StringVar(&c.GIF, "gif", "", "write the best game to this `file`")
	flags.StringVar(&c.replays, "replays", "", "write a replay of every game to this `folder`, as BOT-SEED.json")
	if err := flags.Read(args, os.Stdout); err != nil {
		return c, err
	}
	flags.Bot, flags.Seed = cmp.Or(strings.TrimSpace(flags.Bot), "greedy"), cmp.Or(strings.TrimSpace(flags.Seed), "1")
	c.Workers = runtime.GOMAXPROCS(0)
	c.choice, err = flags.Check()
	c.seed, _ = c.choice.FixedSeed()
	switch {
	case err != nil:
		return c, err
	case c.choice.HasNext():
		return c, errors.New("-level: want one level, since every game is played on the same one")
	case c.maxSteps < 0:
		return c, fmt.Errorf("-max-steps %d: want 0 or more", c.maxSteps)
	}
	if err := c.Check(c.seed, 1); err != nil || c.replays == "" {
		return c, err
	}
	// Find out before the games are played that they cannot be written.
	if err := os.MkdirAll(c.replays, 0o777); err != nil {
		return c, fmt.Errorf("-replays: %w", err)
	}
	return c, filekind.Check(c.replayPath(c.seed), filekind.Replay)
}

func (t tournament) run(ctx context.Context, out runner.Output) error {
	return runner.Run(ctx, t.Options, out, t.play, &tally{of: t, start: time.Now(), outcomes: map[string]int{}})
}
