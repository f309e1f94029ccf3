package setup

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/snake/internal/app/words"
)

// Flags are the game flags of a command, to which it may add its own.
type Flags struct {
	*flag.FlagSet
	Choice // whose Level may name files too

	list, solve, arena bool
}

// NewFlags returns the game flags for a command, which may be given by its path.
func NewFlags(command string, a *App) *Flags {
	f := &Flags{FlagSet: flag.NewFlagSet(strings.TrimSuffix(filepath.Base(command), ".exe"), flag.ContinueOnError)}
	f.App, f.Keys = a, map[string]string{}
	f.BoolVar(&f.solve, "solve", false, "print the shortest win of each level, or of -level, and fail if one has none")
	f.StringVar(&f.Seed, "seed", "", "the `number` that decides chance; apples fall the same only for the same moves")
	if a.Campaign {
		f.StringVar(&f.Level, "level", "", "the `name` of a level that is open")
		f.BoolVar(&a.Unlocked, "unlock", false, "open every level, for the game's author")
		f.BoolVar(&f.list, "list", false, "list the levels")
		return f
	}
	key := func(name string) func(string) error {
		return func(value string) error {
			f.Keys[name] = value
			return nil
		}
	}
	f.StringVar(&f.Level, "level", "",
		"a level's `name` or file, or several like a,b,c to play in turn; other flags override it")
	f.Func("mode", "rules to play with, as a `list` like bonus,lives", key("modes"))
	f.Func("size", "the board's `WxH`, like 30x20", key("size"))
	f.BoolFunc("wrap", "leave by one edge and enter by the opposite", key("wrap"))
	f.Func("growth", "`segments` for each apple", key("growth"))
	f.Func("length", "`segments` at the start", key("length"))
	f.Func("apples", "the `number` of apples to keep on the board", key("apples"))
	f.Func("speed", "`spec`: 120ms, \"stepped 200ms 20ms 60ms 10\" or \"accelerating 400ms 2ms 100ms\"", key("speed"))
	f.StringVar(&f.Bot, "bot", "", "the `name` of a bot to play: "+words.Either(a.Bots))
	f.BoolVar(&f.list, "list", false, "list the levels, modes and bots")
	return f
}

// AddArena adds the flags for a game of several snakes. A campaign has none.
func (f *Flags) AddArena() {
	if f.App.Campaign {
		return
	}
	f.arena = true
	f.StringVar(&f.Players, "players", "", "several snakes, as a `list` of "+words.Either(f.App.playerNames())+
		"; you,you or 2 is two people at one keyboard, and mine=URL is a Battlesnake server")
	f.StringVar(&f.Ruleset, "ruleset", "",
		"the `name` of the rules for -players: "+words.Either(f.App.rulesetNames()))
	f.StringVar(&f.Wins, "wins", "", "the `number` of rounds that win a match of -players: 1, 3 or 5")
}

// Read parses args. It answers -h, -list and -solve on out, and then returns
// [flag.ErrHelp] if all went well.
func (f *Flags) Read(args []string, out io.Writer) error {
	f.SetOutput(io.Discard)
	switch err := f.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprintf(out, "Usage: %s [flags]\n", f.Name())
		f.SetOutput(out)
		f.PrintDefaults()
		return err
	case err != nil:
		return fmt.Errorf("%w (-h lists the flags)", err)
	case f.NArg() > 0:
		return fmt.Errorf("unexpected argument %q (-h lists the flags)", f.Arg(0))
	case f.list:
		f.writeList(out)
		return flag.ErrHelp
	case f.solve:
		return cmp.Or(f.writeWins(out), flag.ErrHelp)
	}
	return nil
}

// SetsGame reports whether any flag describes a new game. Who plays it is another matter.
func (f *Flags) SetsGame() bool {
	return f.Level != "" || len(f.Keys) > 0 || f.Seed != "" || f.Ruleset != ""
}

// Check returns the game that the flags describe. It adds to the app the levels and
// players that they bring, so call it once. An error names the flag.
func (f *Flags) Check() (Choice, error) {
	if err := f.checkKind(); err != nil {
		return Choice{}, err
	}
	choice, err := f.readLevels()
	if err != nil {
		return Choice{}, err
	}
	choice.Players, err = f.App.addServers(choice.Players)
	if err != nil {
		return Choice{}, fmt.Errorf("-players: %w", err)
	}
	choice, err = f.App.Check(choice)
	return choice, f.nameFlag(err)
}

// nameFlag puts the flag that caused err in its text.
func (f *Flags) nameFlag(err error) error {
	var wrong *FieldError
	if !errors.As(err, &wrong) || f.flagThatSet(wrong.Field) == "" {
		return err
	}
	name := "-" + f.flagThatSet(wrong.Field)
	// A text that opens with the field's name reads well with the flag's there.
	if rest, ok := strings.CutPrefix(err.Error(), wrong.Field+" "); ok {
		return &FieldError{wrong.Field, name + " " + rest}
	}
	return fmt.Errorf("%s: %w", name, err)
}

func (f *Flags) flagThatSet(field string) (name string) {
	if field == "modes" {
		field = "mode"
	}
	f.Visit(func(set *flag.Flag) {
		if set.Name == field {
			name = field
		}
	})
	return name
}

// checkKind refuses a flag that would have no effect on this kind of game.
func (f *Flags) checkKind() error {
	switch alone := strings.TrimSpace(f.Players) == ""; {
	case alone && f.Ruleset != "":
		return errors.New("-ruleset is for several snakes, so it needs -players")
	case alone && f.Wins != "":
		return errors.New("-wins is for several snakes, so it needs -players")
	case alone:
		return nil
	case f.solve:
		return errors.New("-solve is for a game of one snake, so it cannot go with -players")
	}
	for _, field := range []string{"modes", "growth", "length", "bot"} {
		if name := f.flagThatSet(field); name != "" {
			return fmt.Errorf("-%s is for a game of one snake, so it cannot go with -players", name)
		}
	}
	return nil
}

// readLevels opens the files that -level names. One alone belongs to the choice, and
// those in a longer list join the app's levels.
func (f *Flags) readLevels() (Choice, error) {
	a, choice, offered := f.App, f.Choice, f.App.Names()
	items := words.Split(f.Level)
	if _, err := os.Stat(f.Level); err == nil {
		items = []string{f.Level} // a file may have a comma in its name
	}
	for i, item := range items {
		if words.Find(offered, item) >= 0 {
			continue
		}
		name := filepath.Base(item)
		opened, err := ReadFile(item, func(r io.Reader) (Choice, error) { return choice.WithFile(name, r) })
		missing := errors.Is(err, fs.ErrNotExist)
		switch {
		case (a.Campaign || missing) && a.CurrentNames(item) != nil: // an old name of a level
		case a.Campaign:
			return choice, fmt.Errorf("-level %q: want %s", item, words.OneOf(offered))
		case missing:
			return choice, fmt.Errorf("level %q is neither a file nor %s", item, words.OneOf(offered))
		case err != nil:
			return choice, err
		case len(items) == 1:
			choice, items[i] = opened, ""
		default:
			items[i] = a.addLevel(name, opened.file.File)
		}
	}
	choice.Level = strings.Join(items, ",")
	return choice, nil
}

// ReadFile opens a file for read, and puts its path in any error.
func ReadFile[T any](path string, read func(io.Reader) (T, error)) (value T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer file.Close()
	value, err = read(file)
	if err != nil {
		err = fmt.Errorf("%s: %w", path, words.Plain(err))
	}
	return value, err
}
