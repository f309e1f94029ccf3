package setup

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/snake/internal/app/words"
	"example.com/snake/internal/versus/ruleset"
)

// Flags are the game flags of a command, to which it may add its own.
type Flags struct {
	*flag.FlagSet
	Choice  // whose Level may name files too
	Catalog *Catalog

	list, arena, unlock bool
}

// NewFlags returns the game flags for the named command.
func NewFlags(command string, c *Catalog) *Flags {
	f := &Flags{FlagSet: flag.NewFlagSet(command, flag.ContinueOnError), Choice: Choice{Keys: map[string]string{}}, Catalog: c}
	if c.Campaign {
		f.StringVar(&f.Level, "level", "", "the `name` of a level that is open")
		f.BoolVar(&f.unlock, "unlock", false, "open every level, for the game's author")
		f.BoolVar(&f.list, "list", false, "list the levels")
		f.StringVar(&f.Seed, "seed", "", "the `number` that decides all that is left to chance")
		return f
	}
	key := func(name string) func(string) error {
		return func(value string) error {
			f.Keys[name] = value
			return nil
		}
	}
	f.StringVar(&f.Level, "level", "", "a level's `name` or file, or several like a,b,c to play in turn; other flags override it")
	f.Func("mode", "rules to play with, as a `list` like bonus,lives", key("modes"))
	f.Func("size", "the board's `WxH`, like 30x20", key("size"))
	f.BoolFunc("wrap", "leave by one edge and enter by the opposite", key("wrap"))
	f.Func("growth", "`segments` for each apple", key("growth"))
	f.Func("length", "`segments` at the start", key("length"))
	f.Func("apples", "the `number` of apples to keep on the board", key("apples"))
	f.Func("speed", "`spec`: 120ms, \"stepped 200ms 20ms 60ms 10\" or \"accelerating 400ms 2ms 100ms\"", key("speed"))
	f.StringVar(&f.Seed, "seed", "", "the `number` that decides where apples fall; they are the same only for the same moves")
	f.StringVar(&f.Bot, "bot", "", "the `name` of a bot to play: "+words.Either(c.Bots))
	f.BoolVar(&f.list, "list", false, "list the levels, modes and bots")
	return f
}

// AddArena adds the flags for a game of several snakes. A campaign has none.
func (f *Flags) AddArena() {
	if f.Catalog.Campaign {
		return
	}
	f.arena = true
	f.StringVar(&f.Players, "players", "", "several snakes, as a `list` of "+words.Either(f.Catalog.playerNames())+
		"; you,you or 2 is two people at one keyboard, and mine=URL is a Battlesnake server")
	f.StringVar(&f.Ruleset, "ruleset", "", "the `name` of the rules for -players: "+words.Either(ruleset.Names(f.Catalog.Rulesets)))
}

// Read parses args. It answers -h and -list on out, and then returns
// [flag.ErrHelp].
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
	}
	return nil
}

// PlanForFile is [Flags.Plan] for a game that comes from a file. It checks only
// the name of the bot, which will play that game and not this one.
func (f *Flags) PlanForFile() (Plan, error) {
	plain := *f
	plain.Bot = ""
	p, err := plain.Plan()
	if err != nil {
		return p, err
	}
	p.Bot, err = p.Catalog.botName(f.Bot)
	if err != nil {
		return p, fmt.Errorf("-bot: %w", err)
	}
	p.Choice.Bot = p.Bot
	return p, nil
}

// SetsGame reports whether any flag describes a new game. Who plays it is another matter.
func (f *Flags) SetsGame() bool {
	return f.Level != "" || len(f.Keys) > 0 || f.Seed != "" || f.Ruleset != ""
}

// Plan returns the game that the flags describe. An error names the flag.
func (f *Flags) Plan() (Plan, error) {
	if err := f.checkKind(); err != nil {
		return Plan{}, err
	}
	c, choice, err := f.readLevels()
	if err != nil {
		return Plan{}, err
	}
	c, choice.Players, err = c.withServers(choice.Players)
	if err != nil {
		return Plan{}, fmt.Errorf("-players: %w", err)
	}
	if f.unlock {
		unlocked := *c
		unlocked.Unlocked = true
		c = &unlocked
	}
	p, err := c.Apply(choice)
	var wrong *FieldError
	if errors.As(err, &wrong) {
		if name := f.flagFor(wrong.Field); name != "" {
			// A text that opens with the field's name reads well with the flag's there.
			if rest, ok := strings.CutPrefix(wrong.Text, wrong.Field+" "); ok {
				return p, &FieldError{wrong.Field, "-" + name + " " + rest}
			}
			return p, fmt.Errorf("-%s: %w", name, err)
		}
	}
	return p, err
}

// flagFor returns the flag that set a field of the choice, or "".
func (f *Flags) flagFor(field string) (name string) {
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
	if strings.TrimSpace(f.Players) == "" {
		if f.Ruleset != "" {
			return errors.New("-ruleset is for several snakes, so it needs -players")
		}
		return nil
	}
	for _, field := range []string{"modes", "growth", "length", "bot"} {
		if name := f.flagFor(field); name != "" {
			return fmt.Errorf("-%s is for a game of one snake, so it cannot go with -players", name)
		}
	}
	return nil
}

// levelItems returns the names and paths in -level. A file may have a comma in
// its name.
func (f *Flags) levelItems() []string {
	if _, err := os.Stat(f.Level); err == nil {
		return []string{f.Level}
	}
	return words.Split(f.Level)
}

// readLevels returns a catalog with the files that -level names, and a choice
// that names them as that catalog does.
func (f *Flags) readLevels() (*Catalog, Choice, error) {
	c, choice, items := f.Catalog, f.Choice, f.levelItems()
	for i, item := range items {
		if words.Find(f.Catalog.Levels, item) >= 0 {
			continue
		}
		opened, err := ReadFile(item, func(r io.Reader) (*Catalog, error) { return c.WithFile(filepath.Base(item), r) })
		switch {
		case (c.Campaign || errors.Is(err, fs.ErrNotExist)) && c.set.Heirs(item) != nil: // another name for a level
		case err != nil && c.Campaign:
			return nil, choice, fmt.Errorf("-level %q: want %s", item, words.OneOf(c.Levels))
		case errors.Is(err, fs.ErrNotExist):
			return nil, choice, fmt.Errorf("level %q is neither a file nor %s", item, words.OneOf(f.Catalog.Levels))
		case err != nil:
			return nil, choice, err
		case len(items) == 1:
			c, items[i] = opened, ""
		default:
			c, items[i] = c.withLevel(filepath.Base(item), *opened.file)
		}
	}
	choice.Level = strings.Join(items, ",")
	return c, choice, nil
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
