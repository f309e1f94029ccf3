package console

import (
	"math"
	"slices"
	"time"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/play"
)

var commands = map[term.Key]match.Command{
	term.Up: match.Up, 'k': match.Up, 'w': match.OnWASD + match.Up,
	term.Right: match.Right, 'l': match.Right, 'd': match.OnWASD + match.Right,
	term.Down: match.Down, 'j': match.Down, 's': match.OnWASD + match.Down,
	term.Left: match.Left, 'h': match.Left, 'a': match.OnWASD + match.Left,

	'p': match.Toggle, 'r': match.Retry, 'b': match.SwitchBot, '.': match.Forward,
	'u': match.Rewind, 'z': match.Rewind, term.Backspace: match.Rewind, term.CtrlH: match.Rewind,
	'+': match.Faster, '=': match.Faster, '-': match.Slower, '_': match.Slower,
}

// actions are the keys for an app's action. Enter and Space have other uses too.
var actions = map[term.Key]match.Command{
	term.Enter: match.Action, ' ': match.OnWASD + match.Action, 'e': match.OnWASD + match.Action,
}

// afterAction is how long an action key is not taken to mean "go on". A player who
// is hammering it as the game ends should get to see the result.
const afterAction = 500 * time.Millisecond

func (c *console) press(k term.Key) error {
	switch {
	case c.suspended:
		return c.resume()
	case k == term.CtrlZ:
		return c.suspend(true)
	}
	c.view.set(c.match.View()) // the screen may not show the state of play yet
	if c.view.page != nil {
		c.view.pressOnPage(k, c.screen)
	} else if err := c.pressInGame(k); err != nil {
		return err
	}
	return c.show()
}

func (c *console) pressInGame(k term.Key) error {
	v, goesOn := c.view, k == term.Enter || k == ' '
	l := v.layOut(c.screen.Size())
	switch watching := v.Source == match.Replay; {
	case !l.fits: // nobody can play a board that is out of sight
	case commands[k] != "":
		return c.match.Do(commands[k])
	case goesOn && l.preview:
		v.briefed = true
	case actions[k] != "" && v.Can(match.Action):
		c.acted = time.Now()
		return c.match.Do(actions[k])
	case goesOn && v.Phase != play.Running && (v.TurnBased || time.Since(c.acted) >= afterAction):
		if v.Proceeds != match.Finish {
			return c.match.Do(match.Proceed)
		}
		v.open(c.endingPage, 0)

	case k == term.Tab && v.Can(match.ShowLevels):
		c.openLevels()
	case k == 'i' || k == '?':
		v.open(v.infoPage, 0)
	case k == 'o' && v.printed.Size() > 0:
		v.open(v.printedPage, math.MaxInt)
	case k == 't' && v.Picture.Arena:
		v.open(v.turnPage, 0)

	case watching && '0' <= k && k <= '9':
		c.match.Jump(v.TotalMoves * int(k-'0') / 10)
	case watching && k == 'n' && len(v.Deaths) > 0:
		next := slices.IndexFunc(v.Deaths, func(d match.Death) bool { return d.Move > v.Moves })
		c.match.Jump(v.Deaths[max(next, 0)].Move) // after the last comes the first
	}
	return nil
}
