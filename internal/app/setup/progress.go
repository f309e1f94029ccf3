package setup

import (
	"strings"

	"example.com/snake/internal/app/scores"
)

// fingerprintLevels notes how each level plays, if the app has no title. All such apps
// keep their progress under one name, and their levels are often called alike.
func (a *App) fingerprintLevels() error {
	if a.owner != StockTitle {
		return nil
	}
	a.fingerprints = map[string]string{}
	for _, l := range a.OwnLevels() {
		c, err := a.Check(Choice{Level: l.Name})
		if err != nil {
			return err
		}
		a.fingerprints[l.Name], err = c.ScoreKey()
		if err != nil {
			return err
		}
	}
	return nil
}

// WinOn returns what the progress holds for a win on a level of [App.OwnLevels]: its
// name, and in an app without a title a comma and its fingerprint. moves may be 0.
func (a *App) WinOn(level string, moves int) []string {
	if fingerprint, ok := a.fingerprints[level]; ok {
		level += "," + fingerprint
	}
	return scores.Win{Level: level, Moves: moves}.Entries()
}

// LevelsWon returns the best win on each level that stored wins count for, sorted by level.
func (a *App) LevelsWon(entries ...string) (won []scores.Win) {
	for _, entry := range entries {
		win := scores.ParseWin(entry)
		name, fingerprint, _ := strings.Cut(win.Level, ",")
		for _, level := range a.levels.CurrentNames(name) {
			if fingerprint == "" || fingerprint == a.fingerprints[level] {
				won = append(won, scores.Win{Level: level, Moves: win.Moves})
			}
		}
	}
	return scores.Best(won)
}

// OwnsWin reports whether a win that is stored under [App.Owner] is this app's.
func (a *App) OwnsWin(win string) bool { return a.owner != StockTitle || a.LevelsWon(win) != nil }
