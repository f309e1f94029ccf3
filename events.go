package snake

import (
	"fmt"
	"time"
)

// An Event is something that happened in a step. The engine reports [Ate],
// [Expired], [Spawned], [SpedUp], [Died] and [Won], in that order. A [Rule] may
// add events of its own types.
type Event interface {
	// EventName returns a short name for the kind of event, such as "ate".
	EventName() string
}

// A Cause says why the snake died. A [Rule] may use causes of its own.
// The front-ends show one after "died of", so a noun reads best.
type Cause string

// The engine's own causes of death.
const (
	HitWall Cause = "wall" // a wall, or the edge of a board that does not wrap
	HitSelf Cause = "self"
)

// Ate reports that the snake ate food.
type Ate struct{ Food Food }

// Expired reports that food was removed because its time ran out.
type Expired struct{ Food Food }

// Spawned reports that food appeared.
type Spawned struct{ Food Food }

// SpedUp reports that [Game.Interval] became shorter.
type SpedUp struct{ Interval time.Duration }

// Died reports that the snake died.
type Died struct {
	At    Point // the cell that it ran into, which may be off the board
	Cause Cause
}

// Won reports that the game was won.
type Won struct{}

// EventName returns "ate".
func (Ate) EventName() string { return "ate" }

// EventName returns "expired".
func (Expired) EventName() string { return "expired" }

// EventName returns "spawned".
func (Spawned) EventName() string { return "spawned" }

// EventName returns "sped-up".
func (SpedUp) EventName() string { return "sped-up" }

// EventName returns "died".
func (Died) EventName() string { return "died" }

// EventName returns "won".
func (Won) EventName() string { return "won" }

// String returns text like "ate apple at (3,4)".
func (e Ate) String() string { return "ate " + e.Food.describe() }

// String returns text like "expired bonus at (3,4)".
func (e Expired) String() string { return "expired " + e.Food.describe() }

// String returns text like "spawned apple at (3,4)".
func (e Spawned) String() string { return "spawned " + e.Food.describe() }

// String returns text like "sped up to 140ms".
func (e SpedUp) String() string { return "sped up to " + e.Interval.String() }

// String returns text like "died at (20,4): wall".
func (e Died) String() string { return fmt.Sprintf("died at %s: %s", coords(e.At), e.Cause) }

// String returns "won".
func (Won) String() string { return "won" }
