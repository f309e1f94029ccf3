package match

import (
	"time"

	"example.com/snake/arena"
)

// intervalsOf returns the wait before each turn of a replay, up to the last change.
func intervalsOf(r arena.Replay, pace func(arena.Game) time.Duration) []time.Duration {
	intervals, lastChange := []time.Duration{pace(r.Start)}, 0
	for g := range r.All() {
		if len(intervals) == len(r.Moves) {
			break
		}
		intervals = append(intervals, pace(g))
		if turn := len(intervals) - 1; intervals[turn] != intervals[lastChange] {
			lastChange = turn
		}
	}
	return intervals[:lastChange+1]
}

// paceOf returns the pace that a replay was played at, or usual if it does not say.
func paceOf(r arena.Replay, usual func(arena.Game) time.Duration) func(arena.Game) time.Duration {
	if len(r.Intervals) == 0 {
		return usual
	}
	return func(g arena.Game) time.Duration {
		return r.Intervals[min(g.Steps()-r.Start.Steps(), len(r.Intervals)-1)]
	}
}
