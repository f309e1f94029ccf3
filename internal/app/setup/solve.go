package setup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/snake/bot"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/file/savefile"
)

// errUnsolved is a failure of the levels, and not of the way the command was used.
var errUnsolved = errors.New("no win was found")

// writeWins answers -solve, for the levels that -level names or else for them all.
func (f *Flags) writeWins(w io.Writer) error {
	if f.Players != "" {
		return errors.New("-solve is for a game of one snake, so it cannot go with -players")
	}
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

// shortestWin describes one, with the letters that a replay has for its moves.
func (c Choice) shortestWin() (string, error) {
	g, err := c.NewGame()
	if err != nil {
		return "", err
	}
	win, err := bot.Solve(context.Background(), g, 0)
	if err != nil {
		return "", err
	}
	text := fmt.Sprintf("won in %d: %s", len(win.Moves), savefile.MoveLetters(win.Moves))
	if par := g.Var("par"); par != 0 && par != len(win.Moves) {
		text += fmt.Sprintf(" (but its par is %d)", par)
	}
	return text, nil
}
