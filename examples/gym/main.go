// Gym plays games for snake_gym.py, which starts it and offers them to Python
// as Gymnasium environments. See docs/learning.md.
//
// The two talk through standard input and output. Gym first writes the line
// "snake-gym PLANES HEIGHT WIDTH". Then it answers requests until its input
// ends. Numbers are little-endian, and a parcel is a uint32 and that many bytes.
// A request has a command for each game:
//
//	0 to 3  move up, right, down or left
//	4       start the next episode
//	5       start afresh from a seed, which is the next 8 bytes
//	6       stay, and repeat the latest record
//	7       go to a bookmark, which is the next parcel
//
// The answer has a record for each game:
//
//	float32  the reward
//	int32    the score
//	2 bytes  terminated and truncated
//	4 bytes  the mask
//	         the observation, at a bit a cell, high bit first, padded to a byte
//
// A request may also be one byte that asks every game for a parcel:
//
//	8   a picture: a uint32 for its width, and then its pixels as RGBA
//	9   the board as text
//	10  a bookmark: uint64s for the seed and the episode, and then the moves
//
// With -snakes, the games are those of package arena. A game then takes a move
// for each learning snake, and has a record for each, in which the score is the
// snake's length. Their episodes all end together, when the last of them does.
// The last two planes follow the bits of the others, at a byte a cell.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/snake/arena"
	"example.com/snake/env"
	"example.com/snake/level"
)

func main() {
	// Whatever a rule prints must not get among the answers.
	answers := os.Stdout
	os.Stdout = os.Stderr

	if err := run(os.Args[1:], os.Stdin, answers); err != nil {
		fmt.Fprintln(os.Stderr, "gym:", err)
		os.Exit(1)
	}
}

func run(args []string, in io.Reader, out io.Writer) error {
	flags, keys := flag.NewFlagSet("gym", flag.ExitOnError), map[string]string{}
	name := flags.String("level", "", "a built-in level's `name`, or a level file")
	games := flags.Int("games", 1, "the `number` of games")
	window := flags.Int("window", 0, "the `side` of a window round the head; 0 for the whole board")
	patience := flags.Int("patience", 0, "the `steps` without a meal that truncate an episode; 0 for twice the cells")
	flags.Func("key", "a level key, as `name=value`; may be repeated", func(pair string) error {
		key, value, _ := strings.Cut(pair, "=")
		keys[key] = value
		return nil
	})
	snakes := flags.Int("snakes", 0, "the `number` of learning snakes in an arena; 0 for the game of one snake")
	rivals := flags.String("rivals", "", "the `bots` that join them, like easy,strong")
	depth := flags.Int("depth", 2, "the `turns` that a strong rival looks ahead")
	ruleset := flags.String("ruleset", "", "an arena's ruleset, by `name`")
	maxTurns := flags.Int("max_turns", 0, "the `turns` that truncate a game in an arena; 0 for ten times the cells")
	flags.Parse(args)

	l, err := openLevel(*name)
	if err != nil {
		return err
	}
	l, err = l.With(keys)
	if err != nil {
		return err
	}
	if *snakes == 0 {
		config := env.Config{Games: *games, Window: *window, Patience: *patience}
		config.Options = l.Options() // Add snake.WithRules here for rules of your own.
		return serve(config, in, out)
	}

	config := env.ArenaConfig{Games: *games, Snakes: *snakes, Window: *window, Ruleset: *ruleset, MaxTurns: *maxTurns}
	config.Options, err = arenaOptions(l, *name != "", keys)
	if err != nil {
		return err
	}
	// Add arena.WithRules to config.Options here for rules of your own.
	bots, err := newRivals(*rivals, *depth)
	if err != nil {
		return err
	}
	return serveArena(config, bots, in, out)
}

func openLevel(name string) (level.Level, error) {
	if name == "" {
		return level.Level{}, nil
	}
	l, unknown := level.Builtin(name)
	if unknown == nil {
		return l, nil
	}
	file, err := os.Open(name)
	if err != nil {
		return l, errors.Join(err, unknown)
	}
	defer file.Close()
	return level.Parse(file)
}

// arenaOptions brings a level's board, marks and starts into an arena. With no
// level, the arena keeps its own size and starts unless the keys say otherwise.
func arenaOptions(l level.Level, hasLevel bool, keys map[string]string) ([]arena.Option, error) {
	for key := range keys {
		if key != "size" && key != "wrap" {
			return nil, fmt.Errorf("the key %q means nothing in an arena, which takes size and wrap", key)
		}
	}
	board := l.Board()
	if !hasLevel {
		options := []arena.Option{arena.WithWrap(board.Wraps())}
		if keys["size"] != "" {
			options = append(options, arena.WithSize(board.Width(), board.Height()))
		}
		return options, nil
	}
	options := []arena.Option{arena.WithBoard(board), arena.WithMarks(l.Marks()...), arena.WithSafeFood(true)}
	for _, start := range l.Starts() {
		options = append(options, arena.WithStart(start.At, start.Heading))
	}
	return options, nil
}
