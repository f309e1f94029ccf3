package setup

import (
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/levels"
	"example.com/snake/internal/app/scores"
)

// This file tells which level a stored save or win belongs to.

// labelPrefix opens the name of a variable that ties a save to a level.
const labelPrefix = "saved on level "

// SaveLabel returns the name of a variable to set in a save of the chosen level, or
// "". Only a campaign has one, since its levels may share a board and rules.
func (c Choice) SaveLabel() string {
	if !c.App.Campaign {
		return ""
	}
	return labelPrefix + c.LevelName
}

// LevelOfSave returns the name of the app's own level that g was saved on, or "" if
// that cannot be told. It also returns g without its label. A save with none belongs
// to the only level that has its board and its rules, or that starts as g does.
func (a *App) LevelOfSave(g snake.Game) (snake.Game, string) {
	for label := range g.Vars() {
		if name, ok := strings.CutPrefix(label, labelPrefix); ok {
			g = g.SetVar(label, 0)
			if names := a.CurrentNames(name); len(names) == 1 {
				return g, names[0]
			}
		}
	}
	fits := slices.DeleteFunc(slices.Clone(a.OwnLevels), func(l levels.Level) bool {
		return !slices.Equal(l.Start.Rules(), g.Rules()) || !sameBoard(l.Start.Board(), g.Board())
	})
	if len(fits) > 1 {
		fits = slices.DeleteFunc(fits, func(l levels.Level) bool { return l.Start.String() != g.String() })
	}
	if len(fits) != 1 {
		return g, ""
	}
	return g, fits[0].Name
}

func sameBoard(a, b snake.Board) bool {
	return a.Width() == b.Width() && a.Height() == b.Height() &&
		slices.Equal(slices.Collect(a.Walls()), slices.Collect(b.Walls()))
}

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
