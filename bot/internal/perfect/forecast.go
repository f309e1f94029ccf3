package perfect

// A forecast estimates how far off the next apple will be, wherever it falls.
// It is a shortest-path search in which a move may wait for the tail to pass.
//
// Times are small whole numbers, so the search needs no heap. It keeps a linked
// list of arrivals for each time, and goes through the times in order.
type forecast struct {
	reached  []bool  // by cell
	latest   []int32 // by time: the index in arrivals of the latest one then
	arrivals []arrival
}

// An arrival says that the head could be in a cell at some time. earlier is the
// index of the next arrival in that time's list, or 0 at the end of the list.
type arrival struct{ cell, earlier int32 }

// nextMeal returns the mean cost of the moves from the end of t's path to a cell
// that will then be empty.
func (f *forecast) nextMeal(t *trace) int64 {
	f.reached, f.latest = cleared(f.reached, len(t.cells)), cleared(f.latest, 2*len(t.cells)+4)
	f.arrivals = append(f.arrivals[:0], arrival{}, arrival{cell: t.head()})
	f.latest[0] = 1
	now, empty := t.now(), int64(len(t.cells))-int64(t.length)
	var sum, found int64
	for time, last := int32(0), int32(0); time <= last && found < empty; time++ {
		for i := f.latest[time]; i != 0; i = f.arrivals[i].earlier {
			at := f.arrivals[i].cell
			if f.reached[at] {
				continue
			}
			f.reached[at] = true
			if t.freeAt[at] < now {
				sum, found = sum+int64(time), found+1
			}
			for _, e := range t.cells[at].exits {
				if e.to != noCell && !f.reached[e.to] {
					when := 1 + max(time, t.freeAt[e.to]-now, t.loop(at, e)-now)
					f.arrivals = append(f.arrivals, arrival{e.to, f.latest[when]})
					f.latest[when], last = int32(len(f.arrivals)-1), max(last, when)
				}
			}
		}
	}
	return moveCost * sum / max(found, 1)
}
