package play

import (
	"fmt"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/session"
)

// A Command is something that the player asks for. One that makes no sense in
// the current phase is ignored, and so is the zero Command.
type Command uint8

// The commands.
const (
	// A turn is queued, and sets a game that is Ready or Paused running. It
	// takes over from a pilot.
	Up Command = iota + 1
	Right
	Down
	Left

	Pause       // from Running to Paused
	Resume      // from Ready or Paused to Running
	TogglePause // Pause if Running, and otherwise Resume
	Restart     // a fresh game, or a replay from its start
	Rewind      // back one move, also out of a death or a wait, and Paused

	// Faster and Slower double and halve the pace of a pilot or a replay,
	// between 1 and 1024 times the game's own.
	Faster
	Slower

	// Action is the player's one extra key. It is queued like a turn, and
	// reaches the game's rules as [snake.Action].
	Action
)

// Turn returns the command that steers in a direction, such as a bot's move: [Up] for
// [snake.Up], and [Action] for [snake.Action]. For [snake.Straight] it is the zero Command.
func Turn(dir snake.Direction) Command {
	return Command(max(slices.Index(turns[:], dir), 0))
}

// String returns a name like "left" or "toggle-pause". The zero Command is "none".
func (c Command) String() string {
	if c > Action {
		return fmt.Sprintf("Command(%d)", uint8(c))
	}
	return [...]string{
		"none", "up", "right", "down", "left",
		"pause", "resume", "toggle-pause", "restart", "rewind", "faster", "slower", "action",
	}[c]
}

// A Phase is what a session is doing.
type Phase uint8

// The phases.
const (
	Ready   = Phase(session.Ready)   // waiting for the first turn
	Running = Phase(session.Running) // the snake moves on the clock, or at each key
	Paused  = Phase(session.Paused)
	Over    = Phase(session.Over) // the game, or the replay, has ended
)

// String returns "ready", "running", "paused" or "over".
func (p Phase) String() string {
	if p > Over {
		return fmt.Sprintf("Phase(%d)", uint8(p))
	}
	return [...]string{Ready: "ready", Running: "running", Paused: "paused", Over: "over"}[p]
}

// A Frame is all that a front-end needs to draw a session.
type Frame struct {
	Game snake.Game
	// Previous is the game one step earlier. After a start, a rewind or a
	// jump it is the same as Game.
	Previous snake.Game
	// Events are those of every step since the last frame.
	Events []snake.Event
	Phase  Phase
	// Progress is how much of the wait for the next step has passed, from 0
	// to 1. [Frame.Pieces] is that far from Previous to Game. It also runs
	// from 0 to 1 after the move that ends a game.
	Progress float64

	// Moves counts the moves from the start of the history to Game.
	Moves int
	// Rate is how many times faster than its own pace the game runs.
	Rate int
	// Auto reports that a pilot or a replay steers.
	Auto bool
	// Assisted reports that this game has been rewound, or moved by a pilot
	// or a replay, so that its score is not the player's own.
	Assisted bool
}

// Via is an event for a rule to report: the step passed through this position. A rule
// that does several things in one step, such as a fall after a move, appends one for
// each position before the last. The stock front-ends show them in turn.
type Via struct{ Game snake.Game }

// EventName returns "via".
func (Via) EventName() string { return "via" }

func frameOf(f session.Frame[snake.Game]) Frame {
	return Frame{
		Game: f.Game, Previous: f.From, Events: f.Events, Phase: Phase(f.Phase), Progress: f.Progress,
		Moves: f.Moves, Rate: f.Rate, Auto: f.Auto, Assisted: f.Assisted,
	}
}
