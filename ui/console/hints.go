package console

import (
	"fmt"
	"strings"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/play"
)

var keyNames = map[match.Command]string{
	match.AnyTurn: "an arrow key", match.Proceed: "Space", match.Retry: "R", match.Rewind: "U", match.Faster: "+",
}

func (v *view) message(p match.Prompt, l layout) string {
	var presses []string
	for _, hint := range p.Hints {
		presses = append(presses, keyNames[hint.Command]+" to "+hint.Aim)
	}
	return strings.Join([]string{
		when(v.Phase != play.Over, v.News), // at the end, the prompt has it
		words.Sentence(p.Headline + when(v.Countdown > 0, fmt.Sprint(": ", v.Countdown))),
		p.Detail,
		when(presses != nil, "Press "+strings.Join(presses, ", or ")+"."),
		when(l.preview, "Space enlarges the board first."),
	}, " ")
}

// hints returns the line that lists the keys. It names only those that work now.
func (v *view) hints(l layout, columns int) string {
	if all := fit(v.keyHints(l, true), "   ", 2*columns); len(all) <= columns {
		return all
	}
	return fit(v.keyHints(l, false), "  ", columns)
}

func (v *view) keyHints(l layout, long bool) []item {
	hint := func(key string, c match.Command) string {
		return when(v.Can(c), key+" "+strings.ToLower(v.Controls[c].Label))
	}
	steer, act := hint("Arrows"+when(long, "/WASD/hjkl"), match.AnyTurn), "Space "+v.Action
	if len(v.People) > 1 {
		first, second := picture.SnakeLook(v.People[0]).Glyph, picture.SnakeLook(v.People[1]).Glyph
		steer = when(v.Can(match.AnyTurn), "Arrows against WASD")
		act = fmt.Sprintf("%s: Enter for %s, Space for %s", v.Action, first, second)
	} else if l.preview {
		act = "E " + v.Action
	}
	rewind := "U" + when(long, "/Backspace")
	if v.WaitsForKeys {
		rewind = "U" + when(long, "/Z")
	}
	over, watching := v.Phase == play.Over, v.Source == match.Replay
	return []item{
		{steer, 2},
		{when(v.Can(match.Action), act), 1},
		{when(v.Can(match.Faster) && !over, "+/- speed"), 3},
		{when(!over, hint("B", match.SwitchBot)), 4},
		{when(watching && v.TotalMoves > 0, "0-9 jump"), 5},
		{hint(".", match.Forward), 6},
		{when(watching && len(v.Deaths) > 0, "N next death"), 2},
		{when(v.Picture.Arena && (v.Phase == play.Paused || over), "T save turn"), 3},
		{when(v.Phase != play.Ready, hint("P", match.Toggle)), 1},
		{hint(rewind, match.Rewind), 1},
		{when(v.Moves > 0 && v.WaitsForKeys, hint("R", match.Retry)), 2},
		{hint("Tab", match.ShowLevels), 3},
		{when(v.printed.Size() > 0, "O output"), 1},
		{when(l.clipped, "I info"), 1},
		{"Q quit", 0},
	}
}
