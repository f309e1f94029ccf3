package setup

import (
	"slices"
	"strings"

	"example.com/snake"
)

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
	var fits, starts []string
	for _, l := range a.OwnLevels {
		if slices.Equal(l.Start.Rules(), g.Rules()) && sameBoard(l.Start.Board(), g.Board()) {
			fits = append(fits, l.Name)
			if l.Start.String() == g.String() {
				starts = append(starts, l.Name)
			}
		}
	}
	if starts != nil {
		fits = starts
	}
	if len(fits) != 1 {
		return g, ""
	}
	return g, fits[0]
}

func sameBoard(a, b snake.Board) bool {
	return a.Width() == b.Width() && a.Height() == b.Height() &&
		slices.Equal(slices.Collect(a.Walls()), slices.Collect(b.Walls()))
}
