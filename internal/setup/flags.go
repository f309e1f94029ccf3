package setup

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/words"
	"example.com/snake/level"
)

// Flags are the game flags of a command, to which it may add its own.
type Flags struct {
	*flag.FlagSet
	Choice
	Level string // a built-in's name or a path; "" for the default
	list  bool
}

// NewFlags returns the game flags for the named command.
func NewFlags(command string) *Flags {
	f := &Flags{FlagSet: flag.NewFlagSet(command, flag.ContinueOnError), Choice: Choice{Keys: map[string]string{}}}
	key := func(name string) func(string) error {
		return func(value string) error {
			f.Keys[name] = value
			return nil
		}
	}
	f.StringVar(&f.Level, "level", "", "a built-in level's `name`, or a level file; other flags override it")
	f.Func("mode", "rules to play with, as a `list` like bonus,lives", key("modes"))
	f.Func("size", "the board's `WxH`, like 30x20", key("size"))
	f.BoolFunc("wrap", "leave by one edge and enter by the opposite", key("wrap"))
	f.Func("growth", "`segments` for each apple", key("growth"))
	f.Func("length", "`segments` at the start", key("length"))
	f.Func("apples", "the `number` of apples to keep on the board", key("apples"))
	f.Func("speed", "`spec`: 120ms, \"stepped 200ms 20ms 60ms 10\" or \"accelerating 400ms 2ms 100ms\"", key("speed"))
	f.StringVar(&f.Seed, "seed", "", "the `number` that decides where apples fall")
	f.StringVar(&f.Bot, "bot", "", "the `name` of a bot to play: "+strings.Join(Bots, " or "))
	f.BoolVar(&f.list, "list", false, "list the levels, modes and bots")
	return f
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
		list(out)
		return flag.ErrHelp
	}
	return nil
}

func list(out io.Writer) {
	fmt.Fprintln(out, "Levels:")
	for _, name := range level.Names() {
		l, _ := level.Builtin(name)
		g, _ := snake.New(l.Options()...)
		traits := []string{fmt.Sprintf("%dx%d", g.Board().Width(), g.Board().Height())}
		if g.Board().Wraps() {
			traits = append(traits, "wraps")
		}
		if g.WinOnClear() {
			traits = append(traits, "eat every apple")
		}
		if g.Goal() > 0 {
			traits = append(traits, fmt.Sprint("score ", g.Goal()))
		}
		fmt.Fprintf(out, "  %-12s%s\n", name, strings.Join(append(traits, g.Rules()...), ", "))
	}
	fmt.Fprintln(out, "Modes:")
	for _, name := range Modes() {
		fmt.Fprintf(out, "  %-12s%s\n", name, words.Modes[name])
	}
	fmt.Fprintf(out, "Bots:\n  %s\n", strings.Join(Bots, ", "))
}

// SetsGame reports whether any flag describes a new game.
func (f *Flags) SetsGame() bool { return f.Level != "" || len(f.Keys) > 0 || f.Seed != "" }

// baseLevel returns the level that -level names, without the other flags.
func (f *Flags) baseLevel() (level.Level, error) {
	l, notBuiltIn := level.Builtin(cmp.Or(f.Level, "classic"))
	if notBuiltIn == nil {
		return l, nil
	}
	l, err := ReadFile(f.Level, level.Parse)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("level %q is neither a file nor one of %s", f.Level, strings.Join(level.Names(), ", "))
	}
	return l, err
}

// Setup returns the game that the flags describe.
func (f *Flags) Setup() (Setup, error) {
	base, err := f.baseLevel()
	if err != nil {
		return Setup{}, err
	}
	s, err := f.Apply(base)
	var wrong *FieldError
	if errors.As(err, &wrong) && wrong.Field != "" {
		name := strings.Replace(wrong.Field, "modes", "mode", 1)
		if rest, ok := strings.CutPrefix(wrong.Text, wrong.Field); ok {
			return s, errors.New("-" + name + rest)
		}
		return s, fmt.Errorf("-%s: %w", name, err)
	}
	return s, err
}

// ReadFile opens a file for read, and puts its path in any error.
func ReadFile[T any](path string, read func(io.Reader) (T, error)) (value T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return value, err
	}
	defer file.Close()
	if value, err = read(file); err != nil {
		err = fmt.Errorf("%s: %s", path, words.Cause(err))
	}
	return value, err
}
