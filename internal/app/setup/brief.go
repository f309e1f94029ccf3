package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/words"
)

const (
	maxIntro  = 400
	maxAction = 20
)

// A Brief tells a player what a game is, before the first move. Any part may be empty.
type Brief struct {
	Intro   string `json:"intro,omitempty"`
	Goal    string `json:"goal,omitempty"`    // how to win, as a sentence
	Modes   []Help `json:"modes,omitempty"`   // those in play that have a help text
	Action  string `json:"-"`                 // what the action key does; "" if there is no such key
	Warning string `json:"warning,omitempty"` // the player has left out a mode of the level's
}

// A Help describes something that has a name.
type Help struct {
	Name string `json:"name"`
	Help string `json:"help"`
}

// Brief describes the chosen level, for a game that starts as g.
func (c Choice) Brief(g snake.Game) Brief {
	b := c.App.Brief(g)
	b.Intro = words.Printable(c.KeyedLevel.Key("intro"), maxIntro)
	own, _ := c.App.Split(c.bare.Key("modes")) // the file has been checked
	missing := slices.DeleteFunc(own, func(name string) bool { return slices.Contains(g.Rules(), name) })
	if len(missing) > 0 {
		b.Warning = fmt.Sprintf("This level is meant to be played with %s.", strings.Join(missing, " and "))
	}
	return b
}

// Brief describes a game that comes with no level.
func (a *App) Brief(g snake.Game) Brief {
	var b Brief
	ownRules := false
	for _, m := range a.modes {
		if !slices.Contains(g.Rules(), m.Rule.Name) {
			continue
		}
		ownRules = slices.Contains(a.OwnModes, m.Rule.Name)
		b.Action = cmp.Or(b.Action, actionLabel(m.Action))
		if m.Help != "" {
			b.Modes = append(b.Modes, Help{m.Rule.Name, m.Help})
		}
	}
	b.Action = cmp.Or(b.Action, actionLabel(a.action))
	switch {
	case g.WinOnClear() && g.Goal() > 0:
		b.Goal = fmt.Sprintf("Eat every apple, or score %d, to win.", g.Goal())
	case g.WinOnClear():
		b.Goal = "Eat every apple to win."
	case g.Goal() > 0:
		b.Goal = fmt.Sprintf("Score %d to win.", g.Goal())
	case g.AppleCount() > 0 && !ownRules: // an app's rule may have its own way to win
		b.Goal = "Eat apples to score. Fill the board to win."
	}
	return b
}

func actionLabel(text string) string { return words.Printable(strings.TrimSpace(text), maxAction) }

// ToGo says how far g is from its goal, like "3 apples left", or returns "".
func ToGo(g snake.Game) string {
	if g.Goal() > 0 {
		return fmt.Sprintf("Goal %d/%d", min(g.Score(), g.Goal()), g.Goal())
	} else if !g.WinOnClear() {
		return ""
	}
	left := 0
	for f := range g.Food() {
		if f.Kind == "" {
			left++
		}
	}
	return words.Counted(left, "apple") + " left"
}
