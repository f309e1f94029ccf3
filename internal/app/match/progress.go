package match

import (
	"errors"
	"fmt"

	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
)

// Records returns where the series keeps its results.
func (s *Series) Records() Records { return s.records }

// Redraw has Run draw the series again.
func (s *Series) Redraw() { s.current().game.Redraw() }

// Flush writes the scores and the wins that were held back, and waits a few seconds for
// a busy lock. Call it before the program ends, and report the error.
func (r Records) Flush() error {
	r.Scores.Flush()
	if r.Progress == nil {
		return r.Scores.Problem()
	}
	return errors.Join(r.Scores.Problem(), r.Progress.Flush())
}

// ExportProgress returns a file of the wins in one app. It keeps all that is in old,
// which must be blank or such a file.
func (r Records) ExportProgress(c *setup.Catalog, old []byte) ([]byte, error) {
	stored, problem := r.Progress.Sync(c.Owner())
	if wins := oneWinEach(c, stored); wins != nil {
		return scores.WithWins(old, c.Owner(), wins)
	} else if problem != nil {
		return nil, problem
	}
	return nil, fmt.Errorf("no level of %s has been won yet", c.Title)
}

// ImportProgress adds the wins in a file to those that the player has.
func (r Records) ImportProgress(c *setup.Catalog, file []byte) error {
	stored, err := scores.WinsIn(file, c.Owner())
	if err != nil {
		return err
	}
	wins := oneWinEach(c, stored)
	if wins == nil {
		return fmt.Errorf("it holds no win on a level of %s", c.Title)
	}
	r.Progress.Add(c.Owner(), wins...) // any problem is that of a win that is held back
	return nil
}

// oneWinEach returns one win for each level that stored wins count for.
func oneWinEach(c *setup.Catalog, stored []string) (wins []string) {
	for _, level := range c.LevelsWon(stored...) {
		wins = append(wins, c.WinOn(level))
	}
	return wins
}
