package arena

import (
	"fmt"

	"example.com/snake"
)

// The causes of death, besides [snake.HitWall] and [snake.HitSelf].
const (
	Starved   snake.Cause = "hunger"
	HitHazard snake.Cause = "hazard"  // a hazard took the last of its health
	HitSnake  snake.Cause = "snake"   // the body of another snake
	HeadOn    snake.Cause = "head-on" // the head of a snake that is no shorter
)

// killed is the cause of a death for which a rule gives none.
const killed snake.Cause = "killed"

// Ate reports that a snake ate food.
type Ate struct {
	Snake int
	Food  snake.Food
}

// Died reports that a snake died.
type Died struct {
	Snake int
	At    snake.Point // the cell that it moved to, which may be off the board
	Cause snake.Cause
	By    int // as [Snake.KilledBy] gives it; -1 for nobody
}

// Shrank reports that hazards covered one more row or column. See [WithShrink].
type Shrank struct {
	Side snake.Direction // the side that moved in; Up is the top
}

// Won reports that the game ended with one snake alive, or by [Game.Win].
type Won struct{ Snake int }

// EventName returns "ate".
func (Ate) EventName() string { return "ate" }

// EventName returns "died".
func (Died) EventName() string { return "died" }

// EventName returns "shrank".
func (Shrank) EventName() string { return "shrank" }

// EventName returns "won".
func (Won) EventName() string { return "won" }

// String returns text like "snake 0 ate apple at (3,4)".
func (e Ate) String() string { return fmt.Sprintf("snake %d %v", e.Snake, snake.Ate{Food: e.Food}) }

// String returns text like "snake 0 died at (3,4): head-on, by snake 1".
func (e Died) String() string {
	text := fmt.Sprintf("snake %d %v", e.Snake, snake.Died{At: e.At, Cause: e.Cause})
	if e.By != nobody && e.By != e.Snake {
		text += fmt.Sprintf(", by snake %d", e.By)
	}
	return text
}

// String returns text like "shrank on the left".
func (e Shrank) String() string {
	switch e.Side {
	case snake.Up:
		return "shrank at the top"
	case snake.Down:
		return "shrank at the bottom"
	}
	return "shrank on the " + e.Side.String()
}

// String returns text like "snake 1 won".
func (e Won) String() string { return fmt.Sprintf("snake %d won", e.Snake) }
