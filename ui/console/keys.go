package console

import (
	"strings"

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
	'u': play.Rewind, term.Backspace: play.Rewind, term.CtrlH: play.Rewind,
	'+': play.Faster, '=': play.Faster, '-': play.Slower, '_': play.Slower,
}

// isGameKey reports a key that a player has reason to press in a hurry.
func isGameKey(k term.Key) bool {
	return turns[k] != turn{} || commands[k] != 0 || strings.ContainsRune(" qrb.0123456789", rune(k))
}

func (c *console) press(k term.Key) error {
	switch {
	case c.suspended:
		return c.resume()
	case k == term.CtrlZ:
		return c.suspend(true)
	case !c.fits:
		return nil
	case turns[k] != turn{}:
		c.match.Press(turns[k].side, turns[k].dir)
		return nil
	case commands[k] != 0:
		return c.match.Do(commands[k])
	}

	// The rest depend on the state of play, which the screen may not show yet.
	v := c.match.View()
	switch {
	case k == ' ' && v.Next != "":
		return c.match.NextLevel()
	case k == ' ' && v.Phase == play.Over, k == 'r' && (v.Phase == play.Over || v.Phase == play.Paused || c.view.peopleAreOut()):
		return c.match.Do(play.Restart)
	case k == 'b' && v.HasBot:
		return c.match.SetBot(!v.Auto)
	case k == '.' && v.Source == match.Replay:
		c.match.Jump(v.Moves + 1)
	case '0' <= k && k <= '9' && v.Source == match.Replay:
		c.match.Jump(v.TotalMoves * int(k-'0') / 10)
	}
	return nil
}
