package match

import (
	"fmt"

	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
)

// ExportProgress returns a file of the wins in one app. It keeps all that is in old,
// which must be blank or such a file.
func (r Records) ExportProgress(app *setup.App, old []byte) ([]byte, error) {
	stored, problem := r.Progress.Sync(app.Owner())
	if wins := oneWinEach(app, stored); wins != nil {
		return scores.WithWins(old, app.Owner(), wins)
	} else if problem != nil {
		return nil, problem
	}
	return nil, fmt.Errorf("no level of %s has been won yet", app.Title)
}

// ImportProgress adds the wins in a file to those that the player has.
func (r Records) ImportProgress(app *setup.App, file []byte) error {
	stored, err := scores.WinsIn(file, app.Owner())
	if err != nil {
		return err
	}
	wins := oneWinEach(app, stored)
	if wins == nil {
		return fmt.Errorf("it holds no win on a level of %s", app.Title)
	}
	r.Progress.Add(app.Owner(), wins...) // any problem is that of a win that is held back
	return nil
}

// oneWinEach returns the best win on each level that stored wins count for.
func oneWinEach(app *setup.App, stored []string) (wins []string) {
	for _, best := range app.LevelsWon(stored...) {
		wins = append(wins, app.WinOn(best.Level, best.Moves)...)
	}
	return wins
}
