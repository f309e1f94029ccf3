package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/versus/ruleset"
	"example.com/snake/internal/versus/snakewire"
)

const usage = `Usage:
  arena [flags] PLAYER...        play seeded games, and compare the players
  arena [-serve] [flags] [BOT]   serve a bot (default strong) as a Battlesnake

A PLAYER is a BOT or the URL of a Battlesnake server, with NAME= before it if you like.
A BOT is easy, strong, strong:4 (a fixed depth) or strong:20ms (its time to think).

Flags:
`

const maxParallel = 256

type config struct {
	tournament
	given         map[string]bool // the flags on the command line
	ruleset, size string
	settings      arena.Settings
	serve         bool
	addr          string
	margin        time.Duration
}

// configure reads the arguments. It answers -h on help, and then returns [flag.ErrHelp].
func configure(args []string, help io.Writer) (c config, err error) {
	flags := flag.NewFlagSet("arena", flag.ContinueOnError)
	flags.IntVar(&c.Games, "games", 100, "the `number` of games")
	flags.Uint64Var(&c.seed, "seed", 1, "the first seed; each `number` from it up is played once from every seat")
	flags.BoolVar(&c.settle, "settle", false,
		"stop as soon as one of two players is shown to be better; -games is then 10000 unless given")
	flags.StringVar(&c.ruleset, "ruleset", "standard", "the `ruleset`: "+ruleset.Names())
	flags.StringVar(&c.size, "size", "11x11", "the board's `WxH`")
	flags.StringVar(&c.mapFile, "map", "",
		"play on a level `file`, or on the first turn of a Battlesnake game file; other flags override its settings")
	flags.IntVar(&c.settings.MinFood, "min-food", 1, "the least `number` of foods on the board")
	flags.IntVar(&c.settings.FoodChance, "food-chance", 15, "the chance of one more food each turn, in `percent`")
	flags.IntVar(&c.settings.HazardDamage, "hazard-damage", 14, "the `health` that a turn in a hazard costs")
	flags.IntVar(&c.settings.ShrinkEvery, "shrink", ruleset.RoyaleTurns,
		"the `turns` between one shrinking of royale's board and the next")
	flags.DurationVar(&c.timeout, "timeout", 100*time.Millisecond, "the `time` for a move; official games allow 500ms")
	flags.IntVar(&c.maxTurns, "max-turns", 5000, "leave a game unfinished after this `number` of turns")
	flags.IntVar(&c.Workers, "parallel", 0,
		"the `number` of games at once (default: as many as give each player a core)")
	flags.BoolVar(&c.sequential, "sequential", false, "send one request at a time, for debugging")
	flags.BoolVar(&c.JSON, "json", false, "print a line of JSON for each game, and the tables on standard error")
	flags.StringVar(&c.out, "out", "", "write each game to this `folder`, in the official CLI's format")
	flags.StringVar(&c.GIF, "gif", "", "write the longest game to this `file`")
	flags.BoolVar(&c.serve, "serve", false, "serve a bot; this is the default when no player is named")
	port := cmp.Or(strings.TrimSpace(os.Getenv("PORT")), "8000")
	flags.StringVar(&c.addr, "addr", "127.0.0.1:"+port,
		"the `address` to serve on; the default port is $PORT, if that is set")
	flags.DurationVar(&c.margin, "margin", 0,
		"the `time` that the server leaves for the network (default: a fifth of the game's timeout)")

	specs, err := parse(flags, args, help)
	if err != nil {
		return c, err
	}
	if len(specs) == 0 {
		c.serve, specs = true, []string{"strong"}
	}
	if c.players, err = parsePlayers(specs); err != nil {
		return c, err
	}
	c.given = make(map[string]bool)
	flags.Visit(func(f *flag.Flag) {
		c.given[f.Name] = true
		err = cmp.Or(err, c.checkUse(f.Name))
	})
	if err != nil || c.serve {
		return c, cmp.Or(err, c.checkServer())
	}

	if c.settle && !c.given["games"] {
		c.Games = 10_000
	}
	if c.Workers == 0 && !c.sequential {
		c.Workers = min(runtime.GOMAXPROCS(0)/len(c.players), maxParallel)
	}
	c.Workers = cmp.Or(c.Workers, 1)
	if c.rules, err = c.readRules(); err != nil {
		return c, err
	}
	return c, c.checkGames()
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

// checkUse refuses a flag that would do nothing.
func (c config) checkUse(name string) error {
	switch forServer := name == "addr" || name == "margin"; {
	case name == "serve" || forServer == c.serve:
		return nil
	case forServer:
		return fmt.Errorf("-%s is for the server: add -serve", name)
	}
	return fmt.Errorf("-%s is for games, not the server: name the players, as in \"arena strong easy\"", name)
}

func (c config) checkServer() error {
	switch {
	case len(c.players) > 1 || c.players[0].remote:
		return errors.New("-serve takes one bot: easy or strong")
	case c.margin < 0:
		return fmt.Errorf("-margin %v: want 0 or more", c.margin)
	}
	return nil
}

func (c config) checkGames() error {
	switch {
	case c.timeout < time.Millisecond:
		return fmt.Errorf("-timeout %v: want 1ms or more", c.timeout)
	case c.maxTurns < 1:
		return fmt.Errorf("-max-turns %d: want 1 or more", c.maxTurns)
	case c.Workers < 0 || c.Workers > maxParallel:
		return fmt.Errorf("-parallel %d: want 1 to %d", c.Workers, maxParallel)
	case c.sequential && c.Workers > 1:
		return errors.New("-sequential plays one game at a time: leave out -parallel")
	case c.settle && (len(c.players) != 2 || c.rules.Name == "solo"):
		return errors.New("-settle takes two players, and a ruleset that has a winner")
	}
	g, err := c.start(c.seed)
	if err != nil {
		return err
	}
	return cmp.Or(c.checkProtocol(g), c.Check(c.seed, len(c.players)))
}

// checkProtocol refuses a game that a request to a URL, or a file of -out, cannot hold.
func (c config) checkProtocol(g arena.Game) error {
	switch board := g.Board(); {
	case c.out == "" && !slices.ContainsFunc(c.players, func(p player) bool { return p.remote }):
		return nil
	case board.OpenCells() < board.Width()*board.Height():
		return errors.New("-map: Battlesnake has no walls or portals, so a URL or -out needs a level " +
			"that draws walls as mark:hazard, and -hazard-damage 100")
	case c.out != "":
		return snakewire.CheckRecord(g)
	}
	return snakewire.Check(g)
}
