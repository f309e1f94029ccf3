// Package console plays a [ui.App] in a terminal. A whole game is its rule and
// one call:
//
//	func main() {
//		console.Main(ui.App{Title: "Tax", Modes: []ui.Mode{{Rule: tax, On: true}}})
//	}
//
// The program gets every flag of the stock game, which -h lists: levels, modes,
// bots, saves, replays, and matches of several snakes. Players steer with the
// arrows, WASD or hjkl, and Space is the app's action if it has one. P pauses, U or
// Backspace rewinds, Space goes on once the game is over, and Q quits. A panel says
// what the game is, and the last line lists the keys that work.
//
// # Printing
//
// A rule or a bot may print, with fmt or log. While the game has the terminal, what
// the program writes to [os.Stdout] and [os.Stderr] is kept off the board. The panel
// shows the last lines, O shows more, and the last 128 KB or more are written out
// when the game ends. A standard error that goes to a file is left alone.
//
// # Terminals
//
// The package works on Linux, macOS, FreeBSD and Windows. Elsewhere it compiles,
// so that one program can import both front-ends, and [Run] returns an error.
//
// It draws with what the terminal has, going by TERM, COLORTERM, the locale and
// NO_COLOR. A cell is two columns wide, so a [ui.Look] has room for two narrow
// characters or one wide one. Where its glyph cannot be shown, or is the apple's
// "()", a letter of the kind stands in. No text that the game draws is ever sent to
// the terminal as a command.
package console

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"os"
	"os/signal"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/term"
	"example.com/snake/ui"
)

// Main plays app with the program's arguments, and then exits. The status is 0
// once the player quits or a signal such as SIGTERM ends the game, 2 for a wrong
// flag, file or App, and 1 for any other failure.
func Main(app ui.App) {
	c, err := prepare(context.Background(), app, os.Args[1:])
	setup.ExitOn(err, setup.BadUsage)

	// Once Go has caught this signal it cannot give it back, and Ctrl-Z would do
	// nothing for the rest of the program. So Run leaves it alone.
	signal.Notify(c.signals, term.StopSignal)
	setup.ExitOn(c.play(context.Background()), setup.Failed)
	os.Exit(0)
}

// Run plays app with the given arguments, which do not include the program's
// name, until the player quits. For -h and -list it prints the answer and returns nil.
//
// The game also ends when ctx is done, and Run returns ctx's error. A signal that
// asks the program to end, such as SIGTERM, ends the game with an error that
// names it. However the game ends, -save and -record are written.
//
// When Run returns, the terminal is as it was, and no goroutine, signal handler
// or read of standard input is left, so it may be called again. Only one game can
// have the terminal at a time. A rule or a bot that hangs is left running, and
// the error says so. On Unix Run uses [runtime/debug.SetCrashOutput], and leaves
// that unset.
func Run(ctx context.Context, app ui.App, args []string) error {
	c, err := prepare(ctx, app, args)
	if errors.Is(err, flag.ErrHelp) {
		return nil
	} else if err != nil {
		return err
	}
	defer signal.Stop(c.quitSignals)
	defer signal.Stop(c.signals)
	err = c.play(ctx)
	endedBy := cmp.Or(ctx.Err(), c.signalled)
	if err != nil {
		return errors.Join(err, endedBy)
	}
	return endedBy
}

func prepare(ctx context.Context, app ui.App, args []string) (*console, error) {
	checked, err := setup.NewApp(app)
	if err != nil {
		return nil, err
	}
	c := &console{quitSignals: make(chan os.Signal, 1), signals: make(chan os.Signal, backlog)}
	records := match.Records{Scores: scores.Open(), Progress: scores.OpenProgress()}
	flags := setup.NewFlags(os.Args[0], checked)
	flags.AddArena()
	ascii := flags.Bool("ascii", false, "draw with ASCII characters only")
	flags.StringVar(&c.files.Save, "save", "", "on quitting, save the game to this `file`")
	flags.StringVar(&c.files.Record, "record", "", "on quitting, write the last game's replay to this `file`")
	flags.StringVar(&c.files.Load, "load", "", "go on with the game saved in this `file`")
	flags.StringVar(&c.files.Replay, "replay", "", "watch the replay, or the Battlesnake game, in this `file`")
	var from, to string
	if checked.OwnLevels != nil {
		flags.StringVar(&from, "import-progress", "", "add the wins in this `file` to yours, and do not play")
		flags.StringVar(&to, "export-progress", "", "write your wins to this `file`, and do not play")
	}
	if err := flags.Read(args, os.Stdout); err != nil {
		return nil, err
	}
	if from != "" || to != "" {
		return nil, cmp.Or(transferProgress(from, to, checked, records), flag.ErrHelp) // as -list does
	}

	// The terminal comes first, to keep what a rule's Start prints. But a wrong flag
	// or file is reported before the lack of one.
	c.tty, c.noTTY = term.Open()
	c.match, err = c.files.Start(ctx, flags, records)
	switch {
	case c.noTTY != nil:
		return c, err
	case err != nil:
		c.tty.Close()
		return nil, err
	}
	c.tty.Unicode = c.tty.Unicode && !*ascii
	c.view = newView(c.tty.Abilities, checked, &c.tty.Printed)
	c.view.set(c.match.View())
	if checked.Campaign && flags.Level == "" && c.view.Source == match.Fresh {
		c.openLevels()
	}
	return c, nil
}

// play takes the terminal for the match, gives it back, and writes the player's
// files. Signals are caught to the end, so that a second one cannot cut the writing short.
func (c *console) play(ctx context.Context) error {
	if c.noTTY != nil {
		c.match.Close()
		return c.noTTY
	}
	defer c.tty.Close()
	signal.Notify(c.quitSignals, term.QuitSignals...)
	signal.Notify(c.signals, term.ContinueSignal, term.ResizeSignal) // it skips those that are nil

	err := c.loop(ctx)
	err = errors.Join(cmp.Or(c.match.View().Failure, err), c.files.Write(c.match))
	c.match.Close()
	if problem := c.match.Records.Flush(); problem != nil {
		setup.Warn(problem) // the game was played all the same, so this is no failure
	}
	return err
}
