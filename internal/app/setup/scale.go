package setup

import (
	"fmt"
	"maps"
	"math"
	"sort"
	"strings"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/levels"
	"example.com/snake/level"
)

// scales are the words that a player may give for a size or a speed. Each is a percentage
// of the level's own sides or waits, so it suits any level.
var scales = map[string]map[string]int{
	"size":  {"small": 60, "large": 150},
	"speed": {"slow": 150, "fast": 65},
}

func scaleOf(key, value string) int { return scales[key][strings.ToLower(strings.TrimSpace(value))] }

// LastingKeys returns the keys that go with the player to another level. The rest were
// chosen for this board, and could make another one impossible.
func (c Choice) LastingKeys() map[string]string {
	keys := maps.Clone(c.Keys)
	maps.DeleteFunc(keys, func(key, value string) bool {
		return key == "apples" || key == "wrap" || key == "length" || key == "size" && scaleOf(key, value) == 0
	})
	return keys
}

// keyedLevel returns the level with a player's keys, of which some may be scales.
func (c Choice) keyedLevel(keys levels.Keys, with, without string) (level.Level, error) {
	exact := maps.Clone(keys)
	maps.DeleteFunc(exact, func(key, value string) bool { return scaleOf(key, value) > 0 })
	l, err := c.App.Keyed(c.bare, exact, with, without)
	if percent := scaleOf("size", keys["size"]); err == nil && percent > 0 && c.Resizable() {
		l, err = l.With(sizeKey(l.Board(), percent))
	}
	percent := scaleOf("speed", keys["speed"])
	if err != nil || percent == 0 {
		return l, err
	}
	g, err := snake.New(l.Options()...)
	if err != nil || g.TurnBased() {
		return l, err
	}
	return l.With(speedKey(g, percent))
}

// Resizable reports whether the sizes "small" and "large" apply. A level that is drawn
// has the size of its drawing.
func (c Choice) Resizable() bool {
	b := c.bare.Board()
	for range b.Walls() {
		return false
	}
	for _, percent := range scales["size"] {
		if _, err := c.bare.With(sizeKey(b, percent)); err != nil {
			return false
		}
	}
	return true
}

func sizeKey(b snake.Board, percent int) levels.Keys {
	return levels.Keys{"size": fmt.Sprintf("%dx%d", b.Width()*percent/100, b.Height()*percent/100)}
}

// speedKey returns g's curve with every wait scaled. A game does not tell its curve, but
// one from a level falls in equal steps, so the first step gives all of them.
func speedKey(g snake.Game, percent int) levels.Keys {
	wait := func(score int) time.Duration { return g.AddScore(score).Interval() * time.Duration(percent) / 100 }
	start, floor := wait(0), wait(math.MaxInt32)
	every := sort.Search(math.MaxInt32, func(score int) bool { return wait(score) < start })
	switch step := start - wait(every); {
	case step == 0:
		return levels.Keys{"speed": start.String()}
	case every == 1:
		return levels.Keys{"speed": fmt.Sprint("accelerating ", start, step, floor)}
	default:
		return levels.Keys{"speed": fmt.Sprint("stepped ", start, step, floor, every)}
	}
}
