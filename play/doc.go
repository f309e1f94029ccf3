// Package play runs a game in real time. It is the one place that knows the
// clock, so that a front-end only has to send commands and draw frames.
//
// A front-end that can hand over control calls [Session.Run]. One that owns its
// loop, as game libraries do, calls [Session.Do] for each key, and [Session.Advance]
// once a frame. [Frame.Pieces] then says where to draw the snake, so that it slides:
//
//	frame := session.Advance(sinceLastFrame)
//	for piece := range frame.Pieces() {
//		drawSquare(piece.X*cellSize, piece.Y*cellSize)
//	}
//
// # Time
//
// While a session is [Running] the snake moves at the game's current interval,
// whatever the player does. Time left over from one step counts toward the
// next, so the pace does not drift. If the process stalls for over 100ms, the
// snake takes one step and the lost time is dropped.
//
// # Turns
//
// Up to three turns wait in a queue, and each step takes one, so two quick keys
// make a U-turn. A turn that would change nothing, such as a repeat or a
// reversal, is dropped and does not use up a step; only the turn that starts a
// game is always a move. The session finds that out by trying the turn on a copy
// of the game, so a rule may give the keys any meaning. The queue is emptied when
// a rule moves the head elsewhere. [Action] is queued and dropped like a turn.
//
// Under [snake.TurnBased] there is no queue and no clock for a player. Each key
// that does something takes one step at once, the key for straight on included.
// The interval still paces a pilot, a replay and [Frame.Progress].
//
// # History
//
// A session keeps every move, at a byte each, and every 1024th game. [Rewind]
// and [Session.Jump] play forward from the nearest kept game. The history holds
// at most 2^24 moves, the limit of a replay; past that, its older half is dropped.
//
// Rewind passes over the steps in which a rule held the snake still, so that
// each press shows. Jump counts every step.
package play
