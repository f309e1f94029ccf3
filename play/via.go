package play

import "example.com/snake"

// Via is an event for a rule to report: the step passed through this position. A rule
// that does several things in one step, such as a fall after a move, appends one for
// each position before the last. The stock front-ends show them in turn.
type Via struct{ Game snake.Game }

// EventName returns "via".
func (Via) EventName() string { return "via" }
