package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"example.com/snake/bot"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/file/savefile"
)

// writeList answers -list.
func (f *Flags) writeList(w io.Writer) {
	a := f.App
	out := tabwriter.NewWriter(w, 14, 0, 1, ' ', 0)
	defer out.Flush()
	item := func(name, text string) {
		fmt.Fprintln(out, strings.TrimRight("  "+name+"\t"+text, "\t "))
	}
	fmt.Fprintln(out, "Levels:")
	for _, l := range a.Levels {
		item(l.Name, a.summary(l))
	}
	if a.Campaign {
		return
	}
	fmt.Fprintln(out, "Modes:")
	for _, m := range a.Modes {
		if m.On {
			m.Help = strings.TrimSpace(m.Help + " (on unless -mode is given)")
		}
		item(m.Rule.Name, m.Help)
	}
	fmt.Fprintf(out, "Bots:\n  %s\n", strings.Join(a.Bots, ", "))
	if f.arena {
		fmt.Fprintf(out, "Players:\n  %s\nRulesets:\n", strings.Join(a.playerNames(), ", "))
		for _, r := range a.Rulesets {
			item(r.Name, r.Help)
		}
	}
}

func (a *App) summary(l levels.Level) string {
	if a.Campaign {
		return l.Title()
	}
	g := l.Start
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
	return strings.Join(append(traits, g.Rules()...), ", ")
}

// errUnsolved is a failure of the levels, and not of the way the command was used.
var errUnsolved = errors.New("no win was found")

// writeWins answers -solve, for the levels that -level names or else for them all.
func (f *Flags) writeWins(w io.Writer) error {
	f.Seed = cmp.Or(f.Seed, "1") // so that each run gives the same answer
	first, err := f.Check()
	if err != nil {
		return err
	}
	names := f.App.Names()
	if f.Level != "" {
		names = strings.Split(first.Level, ",")
	}
	var unsolved []string
	for _, name := range names {
		c, err := first.On(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, f.nameFlag(err))
		}
		name = cmp.Or(name, c.LevelTitle())
		answer, err := guard.Within(context.Background(), guard.Forever, "a rule", c.shortestWin)
		if guard.IsPanic(err) {
			return fmt.Errorf("%s: %w", name, err)
		} else if err != nil {
			answer, unsolved = words.Cause(err), append(unsolved, name)
		}
		fmt.Fprintf(w, "%s: %s\n", name, answer)
	}
	if unsolved != nil {
		return fmt.Errorf("%w for %s", errUnsolved, strings.Join(unsolved, ", "))
	}
	return nil
}

func (c Choice) shortestWin() (string, error) {
	win, err := bot.Solve(context.Background(), c.Sample, 0)
	if err != nil {
		return "", err
	}
	text := fmt.Sprintf("won in %d: %s", len(win.Moves), savefile.MoveLetters(win.Moves))
	if par := c.Sample.Var("par"); par != 0 && par != len(win.Moves) {
		text += fmt.Sprintf(" (but its par is %d)", par)
	}
	return text, nil
}
