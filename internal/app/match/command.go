package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/session"
	"example.com/snake/play"
)

// A Command is something that a player asks for, by the name that it has on the wire.
type Command string

// The commands. One that makes no sense at the moment is ignored, unless it says otherwise.
const (
	// These steer for the person on the arrow keys or, after the prefix [OnWASD], for the
	// other one. A person who plays alone has both sets of keys.
	Up     Command = "up"
	Right  Command = "right"
	Down   Command = "down"
	Left   Command = "left"
	Action Command = "action"
	OnWASD Command = "wasd-"

	Pause   Command = "pause"
	Resume  Command = "resume"
	Toggle  Command = "toggle" // Pause or Resume
	Rewind  Command = "rewind"
	Forward Command = "forward" // one move of a replay
	Faster  Command = "faster"
	Slower  Command = "slower"

	Bot       Command = "bot" // hands the snake to the chosen bot, and fails if there is none
	TakeOver  Command = "take-over"
	SwitchBot Command = "switch-bot" // Bot or TakeOver

	Restart       Command = "restart"
	Retry         Command = "retry"          // Restart, unless a person is steering: its key lies close to WASD
	Next          Command = "next"           // goes on to [View.Next], and fails if there is none
	Back          Command = "back"           // leaves a save or a replay, or returns to the game that was left last
	ResetProgress Command = "reset-progress" // forgets the app's wins, and starts its first level
	Proceed       Command = "proceed"        // does what [View.Proceeds] says

	// A view may name these, but it is for the screen to act on them.
	AnyTurn    Command = "steer"
	Finish     Command = "finish" // show the end of a campaign
	ShowLevels Command = "levels"
)

var turns = map[Command]snake.Direction{
	Up: snake.Up, Right: snake.Right, Down: snake.Down, Left: snake.Left, Action: snake.Action,
}

// Do carries out a command. After an error, the match is unchanged.
func (m *Match) Do(c Command) error {
	v := m.view.Load()
	turn, onWASD := strings.CutPrefix(string(c), string(OnWASD))
	dir, isTurn := turns[Command(turn)]
	if isTurn && len(v.People) > 0 {
		m.Steer(v.People[either(onWASD && len(v.People) > 1, 1, 0)], dir)
	}
	if isTurn || slices.Contains([]Command{Proceed, Toggle, Forward, SwitchBot, Retry}, c) && !v.Can(c) {
		return nil
	}
	switch c {
	case Proceed:
		return m.Do(v.Proceeds)
	case Restart, Retry:
		return m.restart()
	case Next:
		return m.nextLevel()
	case Back:
		return m.back()
	case ResetProgress:
		return m.resetProgress()
	case Bot, TakeOver, SwitchBot:
		return m.setBot(c == Bot || c == SwitchBot && !v.Auto)
	case Rewind:
		return m.undo()
	case Forward:
		m.Jump(v.Moves + 1)
	case Pause, Resume, Toggle, Faster, Slower:
		m.mu.Lock()
		defer m.mu.Unlock()
		m.round.waiting = m.round.waiting && c != Resume
		m.tell(session.Command(c))
	case AnyTurn, Finish, ShowLevels:
	default:
		return fmt.Errorf("unknown command %.40q", c)
	}
	return nil
}

// Steer turns the snake of the person in a seat, or has it take the app's action.
func (m *Match) Steer(seat int, dir snake.Direction) {
	m.mu.Lock()
	defer m.mu.Unlock()
	v := &m.round.view
	isKey := snake.Up <= dir && dir <= snake.Left || dir == snake.Action && v.Action != ""
	if !isKey || !slices.Contains(v.People, seat) || m.closed {
		return
	}
	steer := func(g game) { g.Steer(seat, dir) }
	if v.Phase != play.Running || v.WaitsForKeys || v.CanHurry {
		m.play(steer)
		return
	}
	// The turn only joins a queue, so the view still holds. If the key finds a step due
	// and takes it, Run is about to wake for that step anyway.
	if !m.round.try(m.patience, steer) {
		m.tell(session.Pause) // which shows the failure
	}
}

// Jump goes to the game after a number of moves, or the nearest, and pauses.
func (m *Match) Jump(move int) { m.takeBack(func(g game) { g.Jump(move) }) }

// takeBack plays a change that may undo moves.
func (m *Match) takeBack(change func(game)) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tell(session.Pause) // a game that has just ended counts, before it is taken back
	waitsForKeys := m.round.view.WaitsForKeys
	m.play(func(g game) {
		change(g)
		if waitsForKeys {
			g.Do(session.Resume) // it stands still anyway
		}
	})
}

func (m *Match) setBot(on bool) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch v := &m.round.view; {
	case v.HasBot:
		m.play(func(g game) { g.setBot(0, on) })
	case on && v.Players != nil:
		return errors.New("no bot can take a person's place in an arena")
	case on:
		return errors.New("no bot was chosen for this game")
	}
	return nil
}

// StandIn has an easy bot steer for a person who is away, or gives them their snake back.
func (m *Match) StandIn(seat int, away bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.round.view.Phase != play.Over { // who is away at the end decides who has won
		m.play(func(g game) { g.setBot(seat, away) })
	}
}

// A Control is how a screen offers a command.
type Control struct {
	Label  string `json:"label"`
	Usable bool   `json:"usable,omitempty"`
}

// Can reports whether a command of [View.Controls] makes sense now.
func (v View) Can(c Command) bool { return v.Controls[c].Usable }

func (v *View) proceeds() Command {
	switch {
	case v.Next != "":
		return Next
	case v.TheEnd:
		return Finish
	case v.Phase == play.Over:
		return Restart
	case v.Phase != play.Ready && !v.WaitsForKeys:
		return Toggle
	}
	return ""
}

func (v *View) controls() map[Command]Control {
	over, running, watching := v.Phase == play.Over, v.Phase == play.Running, v.Source == Replay
	steers := !over && !v.Auto && !v.Out
	restart := either(v.Players != nil && !watching && over, "Next round", "Restart")
	restart = either(v.MatchOver, "Rematch", restart)
	controls := map[Command]Control{
		AnyTurn:    {"Steer", steers},
		Action:     {v.Action, steers && v.Action != ""},
		Toggle:     {either(running, "Pause", "Play"), !over && !v.WaitsForKeys},
		Rewind:     {either(v.TurnBased, "Undo", "Rewind"), v.Moves > 0 || v.undoesRestart},
		Forward:    {"Step", watching && v.Moves < v.TotalMoves},
		Faster:     {"Faster", v.CanHurry},
		Slower:     {"Slower", v.CanHurry},
		SwitchBot:  {either(v.HasBot && v.Auto, "Take over", "Bot plays"), v.HasBot},
		Restart:    {restart, true},
		Retry:      {restart, !running || !steers || v.WaitsForKeys},
		Next:       {either(v.TheEnd, "Finish", "Next level"), v.Next != "" || v.TheEnd},
		Back:       {either(watching, "Back to play", "Last game"), v.CanGoBack},
		Finish:     {"Finish", v.TheEnd},
		ShowLevels: {"Levels", v.Levels != nil},
	}
	controls[Proceed] = controls[v.Proceeds]
	return controls
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
