package arena

import (
	"math"
	"slices"

	"example.com/snake"
	"example.com/snake/internal/engine/random"
)

// startFairly searches for starts on a board of any shape, with or without lanes. They lie
// in its largest region, and have no mark or hazard if there are enough such cells.
func (g *Game) startFairly(lanes bool, draws *random.Source) error {
	st, snakes := g.state, int(g.snakes)
	s := st.survey()
	choices := s.largestRegion()
	if len(choices) < snakes*startLength {
		return errNoRoom(st.graph, snakes)
	}
	cluttered := func(c cell) bool { return st.isMarked(c) || st.hazards.at(c) > 0 }
	if clean := slices.DeleteFunc(slices.Clone(choices), cluttered); len(clean) >= snakes {
		choices = clean
	}

	var starts []cell
	var ways [MaxSnakes]compass
	if lanes {
		starts = s.startsInLanes(choices, snakes, draws)
		ways, _ = s.lanes(starts)
	} else {
		starts = s.evenStarts(s.roomiest(choices, snakes), snakes, draws)
	}
	unused := slices.Clone(starts)
	for i := range snakes {
		c := take(unused[:snakes-i], draws)
		g.startAt(i, c)
		g.bodies.at(i).face(ways[slices.Index(starts, c)])
	}
	g.addFoodNearby(s, draws)
	return nil
}

// evenStarts tries random starts, half of them mirror images of each other since most boards
// are symmetrical, and then tries to improve the best by nudging the snakes. Fair starts
// cost 0: each reaches as many cells first, and no two are crowded together.
func (s *survey) evenStarts(choices []cell, snakes int, draws *random.Source) (best []cell) {
	const cellsToVisit, fewestTries, mostTries = 1 << 21, 32, 1000
	tries := min(max(cellsToVisit/len(s.places), fewestTries), mostTries)
	least := math.MaxInt
	for try := 0; try < tries && least > 0; try++ {
		var starts []cell
		if try < tries/2 {
			starts = s.pick(choices, snakes, try%2 == 0, draws)
		} else {
			starts = s.nudge(best, choices, draws)
		}
		areas, share, crowding := s.shareOut(starts)
		uneven := ((slices.Max(areas)-slices.Min(areas))*200 + share - 1) / share // a percentage, counted double
		if cost := uneven + crowding; cost <= least {
			best, least = starts, cost
		}
	}
	return best
}

// addFoodNearby gives each snake food that it can reach first, in two moves.
func (g *Game) addFoodNearby(s *survey, draws *random.Source) {
	if !g.state.hasFood() {
		return
	}
	var choices [MaxSnakes][]cell
	for _, c := range s.fromHeads(g) {
		if v := s.visits[c]; v.moves == 2 && v.first.single() && !g.state.isMarked(c) {
			choices[v.first.first()] = append(choices[v.first.first()], c)
		}
	}
	for _, cells := range choices {
		if len(cells) > 0 {
			g.cells.blocks().addFood(take(cells, draws))
		}
	}
}

// faceOpenSpace turns new snakes toward their longest straight runs of cells that they reach first.
func (g *Game) faceOpenSpace(s *survey, snakes snakeSet) {
	s.fromHeads(g)
	for i := range snakes.all {
		me := g.bodies.at(i)
		var runs [4]int
		for way := range compass(4) {
			at := me.head
			for runs[way] < MaxSide && s.next(at, way) != at && s.visits[s.next(at, way)].first == 1<<i {
				at = s.next(at, way)
				runs[way]++
			}
		}
		me.face(compass(slices.Index(runs[:], slices.Max(runs[:]))))
	}
}

// A survey measures a graph by breadth-first search.
type survey struct {
	*graph
	visits []visit // by cell
	queue  []cell
}

// A visit says which starts are nearest to a cell, and how near.
type visit struct {
	first snakeSet // empty if the cell has not been reached
	moves uint16
}

// survey returns a survey of the board, in which deadly hazards count as walls.
func (st *state) survey() *survey {
	var deadly []snake.Point
	for c := range st.hazards.all {
		if st.isDeadly(c) {
			deadly = append(deadly, st.point(c))
		}
	}
	return &survey{st.withWalls(true, deadly...), make([]visit, len(st.places)), make([]cell, 0, len(st.places))}
}

// fromHeads is a new spread from the heads of g's snakes, which must all be alive.
func (s *survey) fromHeads(g *Game) []cell {
	var heads []cell
	for i := range g.alive.all {
		heads = append(heads, g.bodies.at(i).head)
	}
	clear(s.visits)
	return s.spread(heads...)
}

// spread visits and returns the cells that the starts reach. The next call overwrites the list.
func (s *survey) spread(starts ...cell) []cell {
	queue := append(s.queue[:0], starts...)
	for i, c := range starts {
		s.visits[c].first.add(i)
	}
	for n := 0; n < len(queue); n++ {
		from := s.visits[queue[n]]
		for _, c := range s.places[queue[n]].next {
			if to := &s.visits[c]; to.first == 0 {
				*to, queue = visit{from.first, from.moves + 1}, append(queue, c)
			} else if to.moves == from.moves+1 {
				to.first |= from.first
			}
		}
	}
	return queue
}

// largestRegion returns the most cells that are joined together, row by row.
func (s *survey) largestRegion() (largest []cell) {
	for c := range s.openCells {
		if s.visits[c].first == 0 {
			if region := s.spread(c); len(region) > len(largest) {
				largest = slices.Clone(region)
			}
		}
	}
	slices.Sort(largest)
	return largest
}

// roomiest asks for less and less room round a start, until each snake has several to choose from.
func (s *survey) roomiest(region []cell, snakes int) []cell {
	const choicesEach = 8
	for need := mostRoom; need > 0; need-- {
		cells := slices.DeleteFunc(slices.Clone(region), func(c cell) bool { return s.room(c) < need })
		if len(cells) >= snakes*choicesEach {
			return cells
		}
	}
	return region
}

// sight is how far round a start should be clear, to give a player time to steer.
const sight, mostRoom = 3, 7 * sight

// room counts the moves that are open in straight lines from c, up to sight.
// Those upward count four times, since that is where a new snake is heading.
func (s *survey) room(c cell) (moves int) {
	for way := range compass(4) {
		for at, n := c, 0; n < sight && s.next(at, way) != at; at, n = s.next(at, way), n+1 {
			moves += [...]int{4, 1, 1, 1}[way]
		}
	}
	return moves
}

// pick returns a different one of the choices for each snake. If mirrored, it
// follows each random cell with those of its images that are choices too.
func (s *survey) pick(choices []cell, snakes int, mirrored bool, draws *random.Source) (starts []cell) {
	for len(starts) < snakes {
		p := s.point(choices[draws.IntN(len(choices))])
		images := []snake.Point{p}
		if mirrored {
			x, y := s.width-1-p.X, s.height-1-p.Y
			images = append(images, snake.Point{X: x, Y: y}, snake.Point{X: x, Y: p.Y}, snake.Point{X: p.X, Y: y})
		}
		for _, image := range images {
			if c := s.cell(image); len(starts) < snakes && isUnused(c, choices, starts) {
				starts = append(starts, c)
			}
		}
	}
	return starts
}

// nudge returns the starts with two of them moved by up to two cells.
func (s *survey) nudge(starts, choices []cell, draws *random.Source) []cell {
	starts = slices.Clone(starts)
	for range 2 {
		i := draws.IntN(len(starts))
		c := starts[i]
		for range 1 + draws.IntN(2) {
			c = s.next(c, compass(draws.IntN(4)))
		}
		if isUnused(c, choices, starts) {
			starts[i] = c
		}
	}
	return starts
}

func isUnused(c cell, sortedChoices, starts []cell) bool {
	_, found := slices.BinarySearch(sortedChoices, c)
	return found && !slices.Contains(starts, c)
}

// shareOut returns the area that each start reaches first, an even share of the region,
// and by what percentage the nearest two are nearer than if all were spread evenly.
func (s *survey) shareOut(starts []cell) (areas []int, share, crowding int) {
	clear(s.visits)
	region := s.spread(starts...)
	areas, gap := make([]int, len(starts)), math.MaxInt
	for _, c := range region {
		v := s.visits[c]
		if v.first.single() {
			areas[v.first.first()]++
		}
		for _, next := range s.places[c].next {
			if beside := s.visits[next]; beside.first != v.first {
				gap = min(gap, int(v.moves)+int(beside.moves)+1)
			}
		}
	}
	share = len(region) / len(starts)
	evenGap := int(math.Sqrt(float64(share)))
	return areas, share, max(evenGap-gap, 0) * 100 / evenGap
}
