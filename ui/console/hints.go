package console

import (
	"fmt"

	"example.com/snake/internal/app/match"
	"example.com/snake/play"
)

// message returns what the player should know, and what to press. If the game is
// over, it starts with ending.
func (v *view) message(ending string, l layout) string {
	switch {
	case v.Phase == play.Over && v.Picture.Arena:
		return ending + " " + v.whatNext()
	case v.Phase == play.Over: // a rule's news may say why the game ended
		return v.News + " " + ending + " " + v.whatNext()
	case v.Countdown > 0:
		return fmt.Sprintf("%s Get ready: %d", v.whoSteers(), v.Countdown)
	case v.Phase == play.Ready && v.people() > 1:
		return v.whoSteers() + " Any turn starts."
	case v.Phase == play.Ready:
		start := " Press an arrow key to start."
		if v.TurnBased {
			start = " Make a move to start."
		}
		return v.whoSteers() + start + when(l.preview, " Space enlarges the board first.")
	case v.Phase == play.Running || v.waitsForKeys():
		return v.News + when(v.Out, " R starts the next round.")
	case v.steerable():
		return "Paused. P or an arrow goes on; R restarts."
	}
	return when(v.Picture.Arena, v.News) + " Paused. P goes on; R restarts."
}

// whatNext says how to go on from a game that is over.
func (v *view) whatNext() string {
	switch {
	case v.Next != "":
		return fmt.Sprintf("Space goes on to %s; R plays again.", v.Next)
	case v.Won && v.inCampaign() && v.Source != match.Replay:
		return "Space goes on; R plays again."
	case v.Picture.Arena && v.Source == match.Fresh:
		return "Space starts the next round."
	case v.Dead && v.waitsForKeys():
		return "U undoes the move; Space restarts."
	}
	return "Space restarts."
}

// hints returns the line that lists the keys. It names only those that work now.
func (v *view) hints(l layout, columns int) string {
	long, short := v.keyHints(l, true), v.keyHints(l, false)
	if all := fit(long, "   ", 2*columns); len(all) <= columns {
		return all
	}
	return fit(short, "  ", columns)
}

func (v *view) keyHints(l layout, long bool) []item {
	over, watching := v.Phase == play.Over, v.Source == match.Replay
	steers := v.steerable() && !over
	steer, act := "Arrows"+when(long, "/WASD/hjkl")+" steer", "Space "+v.Opening.Action
	if v.people() > 1 {
		steer, act = "Arrows against WASD", v.whoActs()
	} else if l.preview {
		act = "E " + v.Opening.Action
	}
	rewind := "U" + when(long, "/Backspace") + " rewind"
	if v.waitsForKeys() {
		rewind = "U" + when(long, "/Z") + " undo"
	}
	return []item{
		{when(steers, steer), 2},
		{when(steers && v.Opening.Action != "", act), 1},
		{when(v.CanHurry && !over, "+/- speed"), 3},
		{when(v.HasBot && v.Auto && !over, "Arrows take over"), 4},
		{when(v.HasBot && steers, "B bot"), 4},
		{when(watching && v.TotalMoves > 0, "0-9 jump"), 5},
		{when(watching && v.Moves < v.TotalMoves, ". step"), 6},
		{when(watching && len(v.Deaths) > 0, "N next death"), 2},
		{when(v.Picture.Arena && (v.Phase == play.Paused || over), "T save turn"), 3},
		{when(v.Phase == play.Running && !v.waitsForKeys(), "P pause"), 1},
		{when(v.Moves > 0, rewind), 1},
		{when(v.Moves > 0 && v.waitsForKeys(), "R restart"), 2},
		{when(v.Course != nil, "Tab levels"), 3},
		{when(v.printed.Size() > 0, "O output"), 1},
		{when(l.clipped, "I info"), 1},
		{"Q quit", 0},
	}
}
