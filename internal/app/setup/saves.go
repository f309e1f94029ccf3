package setup

import (
	"slices"
	"strings"

	"example.com/snake"
)

// labelPrefix opens the name of a variable that ties a save to a level.
const labelPrefix = "saved on level "

// SaveLabel returns the name of a variable to set in a save of the plan's level, or
// "". Only a campaign has one, since other games are saved as older releases did.
func (p Plan) SaveLabel() string {
	if !p.Catalog.Campaign {
		return ""
	}
	return labelPrefix + p.LevelName
}

// LevelOfSave returns the name of the app's own level that g was saved on, or "" if
// that cannot be told. It also returns g without its label. A save with none belongs
// to the only level that has its board and its rules.
func (c *Catalog) LevelOfSave(g snake.Game) (snake.Game, string) {
	for label := range g.Vars() {
		if name, ok := strings.CutPrefix(label, labelPrefix); ok {
			g = g.SetVar(label, 0)
			if heirs := c.set.Heirs(name); len(heirs) == 1 {
				return g, heirs[0]
			}
		}
	}
	var fits []string
	for _, l := range c.course {
		p, err := c.Apply(Choice{Level: l.Name})
		if err == nil && slices.Equal(p.Sample.Rules(), g.Rules()) && sameBoard(p.Sample.Board(), g.Board()) {
			fits = append(fits, l.Name)
		}
	}
	if len(fits) != 1 {
		return g, ""
	}
	return g, fits[0]
}

func sameBoard(a, b snake.Board) bool {
	return a.Width() == b.Width() && a.Height() == b.Height() && slices.Equal(slices.Collect(a.Walls()), slices.Collect(b.Walls()))
}
