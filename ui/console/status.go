package console

import (
	"fmt"
	"slices"
	"strings"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/play"
)

// An item is one part of a line. Where not all fit, the most spare go first.
type item struct {
	text  string
	spare int
}

// fit joins as many of the items as fit in width. Empty ones are left out.
func fit(items []item, gap string, width int) string {
	items = slices.DeleteFunc(slices.Clone(items), func(i item) bool { return i.text == "" })
	for len(items) > 0 {
		var texts []string
		for _, i := range items {
			texts = append(texts, i.text)
		}
		line := strings.Join(texts, gap)
		sparest := slices.MaxFunc(items, func(a, b item) int { return a.spare - b.spare })
		if term.Width(line) <= width || sparest.spare == 0 {
			return term.Clip(line, width)
		}
		items = slices.DeleteFunc(items, func(i item) bool { return i == sparest })
	}
	return ""
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// drawStatus ends the line with the name of the level, after any title.
func (v *view) drawStatus(s term.Screen, y int, title string) {
	columns, _ := s.Size()
	speed := item{"Speed " + v.Speed, 5}
	if v.Auto {
		speed.spare = 2 // the player can change it
	}
	items := []item{
		{fmt.Sprint("Score ", v.Score), 0},
		{when(v.Scored, fmt.Sprint("Best ", v.Best)), 1},
		{when(v.Scored && v.Unscored != "", "(not scored)"), 3},
		{when(v.Game.Goal() > 0, fmt.Sprint("Goal ", v.Game.Goal())), 1},
		{when(v.Lives > 0, fmt.Sprint("Lives ", v.Lives)), 0},
		{v.Status, 0},
		{fmt.Sprint("Length ", v.Length), 4},
		{fmt.Sprint("Stage ", v.Stage), 6},
	}
	if v.Picture.Arena {
		items = []item{{when(v.Source != match.Replay, fmt.Sprint("Round ", v.Round)), 0}, {when(v.Draws > 0, fmt.Sprint("Draws ", v.Draws)), 1}}
	}
	items = append(items, item{when(v.Source == match.Replay, fmt.Sprintf("Move %d/%d", v.Moves, v.TotalMoves)), 2}, speed)

	name := v.Name
	if title != "" {
		name = title + when(name != "", ": ") + name
	}
	name = term.Clip("  "+name, columns/2)
	status := fit(items, "  ", columns-min(term.Width(name), 2*columns/5))
	if !strings.Contains(status, v.Status) { // that matters more than the name
		status = fit(items, "  ", columns)
	}
	// Rounding keeps the line from shifting each time a number gains a digit.
	x := max(0, (columns-(term.Width(status+name)+7)/8*8)/2)
	s.Put(s.Put(x-1, y, " "+status, bold), y, name+" ", faint)
}

// message returns what the player should know, and what to press. If the game is
// over, it starts with ending.
func (v *view) message(ending string) string {
	if !v.Picture.Arena && v.News != "" {
		ending = v.News + " " + ending // a rule may have said why the game ended
	}
	switch {
	case v.Phase == play.Ready && v.people() > 1:
		return v.whoSteers() + " Any turn starts."
	case v.Phase == play.Ready && v.Picture.Arena:
		return v.whoSteers() + " Press an arrow key to start."
	case v.Phase == play.Ready:
		return "Press an arrow key to start."
	case v.Phase == play.Paused && (v.Auto || v.peopleAreOut()):
		return "Paused. P goes on; R restarts."
	case v.Phase == play.Paused:
		return "Paused. P or an arrow goes on; R restarts."
	case v.Phase != play.Over && v.peopleAreOut():
		return v.News + " R starts again without waiting."
	case v.Phase != play.Over:
		return v.News
	case v.Next != "":
		return fmt.Sprintf("%s Space goes on to %s; R plays again.", ending, v.Next)
	case v.Picture.Arena && v.Source == match.Fresh:
		return ending + " Space starts the next round."
	}
	return ending + " Space restarts."
}

// keys returns the line that lists the keys.
func (v *view) keys(columns int) string {
	const roomy = 72
	steer, rewind, gap := "Arrows steer", "U rewind", "  "
	if columns >= roomy {
		steer, rewind, gap = "Arrows/WASD/hjkl steer", "U/Backspace rewind", "   "
	}
	var items []item
	switch {
	case v.Source == match.Replay:
		items, rewind = []item{{"+/- speed", 1}, {"0-9 jump", 2}, {". step", 3}}, "U rewind"
	case v.Auto || v.peopleAreOut():
		items = []item{{"+/- speed", 1}, {when(v.HasBot, "Arrows take over"), 2}}
	case v.people() > 1:
		items = []item{{"Arrows against WASD", 1}}
	default:
		items = []item{{steer, 1}, {when(v.HasBot, "B bot"), 2}}
	}
	return fit(append(items, item{"P pause", 0}, item{rewind, 0}, item{"Q quit", 0}), gap, columns)
}
