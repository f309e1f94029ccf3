package setup

import (
	"strings"

	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/scores"
)

// fingerprintLevels notes how each level plays, if the app has no title. All such apps
// keep their progress under one name, and their levels are often called alike.
func (a *App) fingerprintLevels() (err error) {
	if a.Owner != StockTitle {
		return nil
	}
	a.fingerprints = map[string]string{}
	for _, l := range a.OwnLevels {
		key := func() (string, error) { return scores.Key(a.Owner, l.Keyed), nil }
		a.fingerprints[l.Name], err = guard.Get("a rule", key)
		if err != nil {
			return err
		}
	}
	return nil
}

// EntriesFor returns what the progress holds for wins on the app's own levels. In an app without
// a title, each name is followed by a comma and the level's fingerprint.
func (a *App) EntriesFor(wins scores.Wins) []string {
	stored := scores.Wins{}
	for level, moves := range wins {
		if fingerprint, ok := a.fingerprints[level]; ok {
			level += "," + fingerprint
		}
		stored[level] = moves
	}
	return stored.Entries()
}

// LevelsWon returns the best win on each level that the entries of the progress count for.
func (a *App) LevelsWon(entries ...string) scores.Wins {
	won := scores.Wins{}
	for stored, moves := range scores.ParseWins(entries...) {
		name, fingerprint, _ := strings.Cut(stored, ",")
		for _, level := range a.CurrentNames(name) {
			if fingerprint == "" || fingerprint == a.fingerprints[level] {
				won.Add(level, moves)
			}
		}
	}
	return won
}

// OwnsWin reports whether an entry that is stored under [App.Owner] is this app's.
func (a *App) OwnsWin(entry string) bool { return a.Owner != StockTitle || len(a.LevelsWon(entry)) > 0 }
