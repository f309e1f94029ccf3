package setup

import (
	"slices"
	"strings"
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
// name, and in an app without a title a comma and its fingerprint.
func (a *App) WinOn(level string) string {
	if fingerprint, ok := a.fingerprints[level]; ok {
		return level + "," + fingerprint
	}
	return level
}

// LevelsWon returns the levels that stored wins count for, in sorted order.
func (a *App) LevelsWon(wins ...string) (won []string) {
	for _, win := range wins {
		name, fingerprint, _ := strings.Cut(win, ",")
		for _, level := range a.levels.CurrentNames(name) {
			if fingerprint == "" || fingerprint == a.fingerprints[level] {
				won = append(won, level)
			}
		}
	}
	slices.Sort(won)
	return slices.Compact(won)
}

// OwnsWin reports whether a win that is stored under [App.Owner] is this app's.
func (a *App) OwnsWin(win string) bool { return a.owner != StockTitle || a.LevelsWon(win) != nil }
