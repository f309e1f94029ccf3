package battlesnake

import (
	"io"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/versus/snakewire"
)

// The causes of deaths that cannot be worked out. See the package overview.
const (
	Trapped snake.Cause = snakewire.Trapped // "trapped": it had no safe move, and which it made is not known
	Unknown snake.Cause = snakewire.Unknown // "unknown": it had a safe move
)

// Decode reads the body of a /start, /move or /end request, and returns its game
// and the index of the snake that it was sent to, or -1 if that snake is dead.
//
// A request lists only the living, so the indices hold for this request alone.
// They are in the order of board.snakes. A lone snake plays on until it dies, and
// if none is left, the game has one that is dead. The game's seed is 0. Settings
// that the request lacks are the official CLI's defaults.
//
// The error wraps [snake.ErrInvalid] if the request is malformed, is larger than
// 4 MiB, or holds an impossible game, such as one that lists a dead snake. It names
// cells as the request does.
func Decode(r io.Reader) (g arena.Game, you int, err error) {
	request, err := snakewire.ReadRequest(r)
	if err != nil {
		return g, -1, err
	}
	if g, err = new(snakewire.Tracker).Next(request); err != nil {
		return g, -1, err
	}
	return g, request.Board.Index(request.You.ID), nil
}
