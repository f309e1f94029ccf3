package web

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/picture"
)

// maxPreview is the most cells of a level that the menu draws.
const maxPreview = 64 * 64

// A preview is the start of a level, for a small picture of it.
type preview struct {
	Board *boardInfo `json:"board"`
	drawing
}

// addMenu adds what only the menu needs: a picture of each level, and the keys that each mode sets.
func (s *screen) addMenu(app *setup.App) {
	for i, m := range app.Modes {
		s.hello.Modes[i].Keys = slices.Sorted(maps.Keys(m.Keys))
	}
	for i, l := range app.Levels {
		if b := l.File.Board(); b.Width()*b.Height() > maxPreview {
			continue
		}
		if c, err := app.Check(setup.Choice{Level: l.Name, Seed: "1"}); err == nil {
			p := picture.Of(c.Sample)
			s.hello.Levels[i].Preview = &preview{describeBoard(p), draw(p, nil, s.looks)}
		}
	}
}

func describeApples(g snake.Game) string {
	if g.WinOnClear() {
		return "those on the map"
	}
	return strconv.Itoa(g.AppleCount())
}

func describeSpeed(v *match.View, g snake.Game) string {
	start := v.StartInterval.Round(10 * time.Microsecond)
	switch {
	case v.TurnBased:
		return "turn-based"
	case g.AddScore(math.MaxInt32).Interval() < g.Interval():
		return fmt.Sprint(start, ", then faster")
	}
	return start.String()
}
