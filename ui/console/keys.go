package console

import (
	"math"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/term"
	"example.com/snake/play"
)

// A turn is a direction, and the side of the keyboard that asked for it.
type turn struct {
	side int
	dir  snake.Direction
}

var turns = map[term.Key]turn{
	term.Up: {match.Arrows, snake.Up}, 'k': {match.Arrows, snake.Up}, 'w': {match.WASD, snake.Up},
	term.Right: {match.Arrows, snake.Right}, 'l': {match.Arrows, snake.Right}, 'd': {match.WASD, snake.Right},
	term.Down: {match.Arrows, snake.Down}, 'j': {match.Arrows, snake.Down}, 's': {match.WASD, snake.Down},
	term.Left: {match.Arrows, snake.Left}, 'h': {match.Arrows, snake.Left}, 'a': {match.WASD, snake.Left},
}

// commands are the keys that mean the same at any time.
var commands = map[term.Key]play.Command{
	'p': play.TogglePause,
	'u': play.Rewind, 'z': play.Rewind, term.Backspace: play.Rewind, term.CtrlH: play.Rewind,
	'+': play.Faster, '=': play.Faster, '-': play.Slower, '_': play.Slower,
}

// actions are the keys for an app's action, and the side of the keyboard of each.
var actions = map[term.Key]int{term.Enter: match.Arrows, ' ': match.WASD, 'e': match.WASD}

// afterAction is how long an action key is not taken to mean "go on". A player who
// is hammering it as the game ends should get to see the result.
const afterAction = 500 * time.Millisecond

// press acts on a key, and then draws what has come of it.
func (c *console) press(k term.Key) error {
	switch {
	case c.suspended:
		return c.resume()
	case k == term.CtrlZ:
		return c.suspend(true)
	}
	c.view.set(c.match.View()) // the screen may not show the state of play yet
	if c.view.page != nil {
		c.pressOnPage(k)
	} else if c.fits {
		if err := c.pressInGame(k); err != nil {
			return err
		}
	}
	return c.show(c.match.View())
}

func (c *console) pressInGame(k term.Key) error {
	v := c.view
	side, isAction := actions[k]
	switch {
	case turns[k] != turn{}:
		c.match.Press(turns[k].side, turns[k].dir)
	case commands[k] == play.TogglePause && v.waitsForKeys():
	case commands[k] != 0:
		return c.match.Do(commands[k])
	case confirms(k) && v.Phase == play.Over:
		return c.goOn()
	case confirms(k) && c.previewing():
		v.briefed = true
	case isAction && v.Opening.Action != "" && v.Phase != play.Over:
		c.acted = time.Now()
		c.match.Press(side, snake.Action)
	case k == 'r' && (v.Phase == play.Over || v.Phase == play.Paused || v.Out || v.waitsForKeys()):
		return c.match.Do(play.Restart)
	case k == 'b' && v.HasBot:
		return c.match.SetBot(!v.Auto)

	case k == term.Tab && v.Course != nil:
		v.openLevels()
	case k == 'i' || k == '?':
		v.open(infoPage{}, 0)
	case k == 'o' && v.printed.Size() > 0:
		v.open(printedPage{}, math.MaxInt)
	case k == 't' && v.Picture.Arena:
		v.open(new(turnPage), 0)
	case v.Source == match.Replay:
		c.pressInReplay(k)
	}
	return nil
}

func (c *console) pressInReplay(k term.Key) {
	switch v := c.view; {
	case k == '.':
		c.match.Jump(v.Moves + 1)
	case '0' <= k && k <= '9':
		c.match.Jump(v.TotalMoves * int(k-'0') / 10)
	case k == 'n' && len(v.Deaths) > 0:
		next := slices.IndexFunc(v.Deaths, func(d match.Death) bool { return d.Move > v.Moves })
		c.match.Jump(v.Deaths[max(next, 0)].Move) // after the last comes the first
	}
}

// goOn leaves a game that is over, in the way that [view.whatNext] tells.
func (c *console) goOn() error {
	switch v := c.view; {
	case !v.TurnBased && time.Since(c.acted) < afterAction:
	case v.Next != "":
		return c.match.NextLevel()
	case v.TheEnd:
		v.open(endingPage{}, 0)
	case v.Won && v.inCampaign() && v.Source != match.Replay:
		v.openLevels()
	default:
		return c.match.Do(play.Restart)
	}
	return nil
}

func (c *console) previewing() bool {
	l, _ := c.view.layOut(c.screen.Size())
	return l.preview
}
