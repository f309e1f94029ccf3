package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"runtime"
	"strconv"
	"strings"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/file/atomicfile"
	"example.com/snake/internal/ruleset"
)

const usage = `Usage:
  arena [flags] PLAYER...        play seeded games, and compare the players
  arena [-serve] [flags] [BOT]   serve a bot (default strong) as a Battlesnake

A PLAYER is a BOT or the URL of a Battlesnake server, with NAME= before it if you like.
A BOT is easy, strong, strong:4 (a fixed depth) or strong:20ms (its time to think).

Flags:
`

type config struct {
	tournament
	json     bool
	out, gif string

	serve  bool
	addr   string
	margin time.Duration
}

// configure reads the arguments. It answers -h on help, and then returns [flag.ErrHelp].
func configure(args []string, help io.Writer) (c config, err error) {
	flags := flag.NewFlagSet("arena", flag.ContinueOnError)
	flags.IntVar(&c.games, "games", 100, "the `number` of games")
	flags.Uint64Var(&c.seed, "seed", 1, "the first seed; each `number` from it up is played once from every seat")
	flags.StringVar(&c.rules, "ruleset", "standard", "the `ruleset`: "+strings.Join(ruleset.Names(ruleset.Stock()), ", "))
	size := flags.String("size", "11x11", "the board's `WxH`")
	minFood := flags.Int("min-food", 1, "the least `number` of foods on the board")
	foodChance := flags.Int("food-chance", 15, "the chance of one more food each turn, in `percent`")
	damage := flags.Int("hazard-damage", 14, "the `health` that a turn in a hazard costs")
	shrink := flags.Int("shrink", ruleset.RoyaleTurns, "the `turns` between one shrinking of royale's board and the next")
	flags.DurationVar(&c.timeout, "timeout", 100*time.Millisecond, "the `time` for a move; official games allow 500ms")
	flags.IntVar(&c.maxTurns, "max-turns", 5000, "leave a game unfinished after this `number` of turns")
	flags.IntVar(&c.parallel, "parallel", 0, "the `number` of games at once (default: as many as give each player a core)")
	flags.BoolVar(&c.sequential, "sequential", false, "send one request at a time, for debugging")
	flags.BoolVar(&c.json, "json", false, "print a line of JSON for each game, and the tables on standard error")
	flags.StringVar(&c.out, "out", "", "write each game to this `folder`, in the official CLI's format")
	flags.StringVar(&c.gif, "gif", "", "write the longest game to this `file`")
	flags.BoolVar(&c.serve, "serve", false, "serve a bot; this is the default when no player is named")
	flags.StringVar(&c.addr, "addr", "127.0.0.1:8000", "the `address` to serve on")
	flags.DurationVar(&c.margin, "margin", 0, "the `time` that the server leaves for the network (default: a fifth of the game's timeout)")

	specs, err := parse(flags, args, help)
	if err != nil {
		return c, err
	}
	if c.serve = c.serve || len(specs) == 0; len(specs) == 0 {
		specs = []string{"strong"}
	}
	if c.players, err = parsePlayers(specs); err != nil {
		return c, err
	}
	if err := checkMode(flags, c.serve); err != nil || c.serve {
		return c, cmp.Or(err, c.checkServer())
	}

	rules, err := ruleset.Find(ruleset.Stock(), c.rules)
	if err != nil {
		return c, fmt.Errorf("-ruleset: %w", err)
	}
	c.rules = rules.Name
	w, h, _ := strings.Cut(strings.ToLower(*size), "x")
	width, badWidth := strconv.Atoi(strings.TrimSpace(w))
	height, badHeight := strconv.Atoi(strings.TrimSpace(h))
	switch {
	case badWidth != nil || badHeight != nil:
		return c, fmt.Errorf("-size %q: want a size like 11x11", *size)
	case *shrink < 1:
		return c, fmt.Errorf("-shrink %d: want 1 or more", *shrink)
	case c.rules != "royale":
		*shrink = 0
	}
	c.options = append(rules.Options,
		arena.WithSize(width, height),
		arena.WithFood(*minFood, *foodChance),
		arena.WithHazardDamage(*damage),
		arena.WithShrink(*shrink),
	)
	if err := c.checkGames(); err != nil {
		return c, err
	}
	if c.parallel == 0 && !c.sequential {
		c.parallel = runtime.GOMAXPROCS(0) / len(c.players)
	}
	c.parallel = max(c.parallel, 1)
	return c, nil
}

// parse returns the arguments that are not flags. They may come in any order.
func parse(flags *flag.FlagSet, args []string, help io.Writer) (rest []string, err error) {
	flags.SetOutput(io.Discard)
	for {
		switch err := flags.Parse(args); {
		case errors.Is(err, flag.ErrHelp):
			fmt.Fprint(help, usage)
			flags.SetOutput(help)
			flags.PrintDefaults()
			return nil, err
		case err != nil:
			return nil, fmt.Errorf("%w (-h lists the flags)", err)
		case flags.NArg() == 0:
			return rest, nil
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}

// checkMode refuses a flag that would do nothing.
func checkMode(flags *flag.FlagSet, serve bool) (err error) {
	flags.Visit(func(f *flag.Flag) {
		switch forServer := f.Name == "addr" || f.Name == "margin"; {
		case f.Name == "serve":
		case forServer && !serve:
			err = fmt.Errorf("-%s is for the server: add -serve", f.Name)
		case !forServer && serve:
			err = fmt.Errorf("-%s is for games, not the server: name the players, as in \"arena strong easy\"", f.Name)
		}
	})
	return err
}

func (c config) checkServer() error {
	switch {
	case !c.serve:
	case len(c.players) > 1 || c.players[0].remote:
		return errors.New("-serve takes one bot: easy or strong")
	case c.margin < 0:
		return fmt.Errorf("-margin %v: want 0 or more", c.margin)
	}
	return nil
}

func (c config) checkGames() error {
	switch {
	case c.games < 1:
		return fmt.Errorf("-games %d: want 1 or more", c.games)
	case uint64((c.games-1)/len(c.players)) > math.MaxUint64-c.seed:
		return fmt.Errorf("-games %d: the seeds would pass the largest, %d", c.games, uint64(math.MaxUint64))
	case c.timeout < time.Millisecond:
		return fmt.Errorf("-timeout %v: want 1ms or more", c.timeout)
	case c.maxTurns < 1:
		return fmt.Errorf("-max-turns %d: want 1 or more", c.maxTurns)
	case c.parallel < 0 || c.parallel > 256:
		return fmt.Errorf("-parallel %d: want 1 to 256", c.parallel)
	case c.sequential && c.parallel > 1:
		return errors.New("-sequential plays one game at a time: leave out -parallel")
	}
	if _, err := c.start(c.seed); err != nil || c.gif == "" {
		return err
	}
	return atomicfile.Check(c.gif)
}
