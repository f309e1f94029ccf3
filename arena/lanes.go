package arena

import (
	"slices"

	"example.com/snake/internal/engine/random"
)

// A lane is the cells straight ahead of a start. No two lanes share a cell, so snakes
// that nobody has steered yet meet nothing before their lanes end.
const laneLength = 8

// startsInLanes searches for starts that share the board out evenly, and have whole lanes.
// It keeps each change that is little or no worse. Taking some that are worse gets it out
// of a layout that no small change improves.
func (s *survey) startsInLanes(choices []cell, snakes int, draws *random.Source) []cell {
	const cellsToVisit, fewestTries, mostTries, mostSlack, goodEnough = 1 << 22, 32, 5000, 80, 20
	tries := min(max(cellsToVisit/len(s.places), fewestTries), mostTries)
	starts := s.pick(choices, snakes, true, draws)
	cost := s.costOfLanes(starts) + s.costOfAreas(starts)
	best, least := starts, cost
	for try := 0; try < tries && least > goodEnough; try++ {
		next := s.nudge(starts, choices, draws)
		if far := choices[draws.IntN(len(choices))]; try%4 == 0 && !slices.Contains(next, far) {
			next[draws.IntN(snakes)] = far // a nudge cannot cross a wall
		}
		limit := cost + draws.IntN(1+mostSlack*(tries-try)/tries)
		c := s.costOfLanes(next)
		if c <= limit { // the rest of the cost takes longer to find
			c += s.costOfAreas(next)
		}
		if c <= limit {
			starts, cost = next, c
		}
		if cost < least {
			best, least = starts, cost
		}
	}
	return best
}

// costOfAreas is like the cost in evenStarts, but counts each area that is off the mean.
// So the search can mend them one at a time.
func (s *survey) costOfAreas(starts []cell) int {
	areas, share, crowding := s.shareOut(starts)
	total, off := 0, 0
	for _, area := range areas {
		total += area
	}
	for _, area := range areas {
		off += abs(area - total/len(areas))
	}
	return (off+slices.Max(areas)-slices.Min(areas))*100/share + crowding
}

// costOfLanes charges for short lanes, for starts beside walls, and for an empty half of the board.
func (s *survey) costOfLanes(starts []cell) int {
	const perMove, perWall, perHalf = 30, 21, 100
	_, lacking := s.lanes(starts)
	cost := perMove * lacking
	var left, right bool
	for _, c := range starts {
		for _, next := range s.places[c].next {
			if next == c {
				cost += perWall
			}
		}
		x := s.point(c).X
		left, right = left || 2*x+1 < s.width, right || 2*x+1 > s.width
	}
	if len(starts) > 1 && !(left && right) {
		cost += perHalf
	}
	return cost
}

// lanes gives each start in turn the best lane that is left, and counts the moves that they lack.
func (s *survey) lanes(starts []cell) (ways [MaxSnakes]compass, lacking int) {
	clear(s.visits)
	for i, c := range starts {
		s.visits[c].first.add(i)
	}
	for i, c := range starts {
		var runs [4]int
		for way := range compass(4) {
			runs[way] = s.clearRun(c, way, starts)
		}
		ways[i] = compass(slices.Index(runs[:], slices.Max(runs[:])))
		moves := min(runs[ways[i]], laneLength)
		lacking += laneLength - moves
		for range moves {
			c = s.next(c, ways[i])
			s.visits[c].first.add(i)
		}
	}
	return ways, lacking
}

// clearRun counts the moves up to a wall or a lane, and is 0 if they are aimed at another start.
func (s *survey) clearRun(start cell, way compass, starts []cell) (moves int) {
	open := true
	for at, n := start, 0; n < 2*laneLength && s.next(at, way) != at; n++ {
		at = s.next(at, way)
		if s.visits[at].first != 0 && at != start && slices.Contains(starts, at) {
			return 0
		}
		open = open && s.visits[at].first == 0
		if open {
			moves++
		}
	}
	return moves
}
