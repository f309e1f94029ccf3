package setup

import (
	"strings"

	"example.com/snake/level"
)

// DraftSeed is the seed of every game on a draft, so that its author plays what the solver does.
const DraftSeed = "1"

// CheckDraft returns the choice of a level file's text, with none of a player's changes.
func (a *App) CheckDraft(text string) (Choice, error) {
	file, err := a.readLevel("", strings.NewReader(text))
	if err != nil {
		return Choice{}, err
	}
	return a.Check(Choice{Seed: DraftSeed, file: file})
}

// Shared returns a level that has only the keys which the app gives to each of its own.
func (a *App) Shared() level.Level {
	shared, _ := a.levels.Keyed(a.levels.Base, nil, "", "") // if they need a map, it is the base alone
	return shared
}
