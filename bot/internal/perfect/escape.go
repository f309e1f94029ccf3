package perfect

// maxTries bounds the time of one search for an escape, in moves tried. It is a
// variable only so that a test can lower it.
var maxTries = 1 << 14

// escape pushes moves that eat nothing, up to the point where the snake meets the
// invariant. until is the first move on which it may eat, as it lies at the end of
// the path so far. If escape finds no such moves, it pushes none and returns false.
//
// The result depends on the position alone, and not on how it was reached. So from
// a position halfway along an escape, a new planner is sure to find one too.
func (p *Planner) escape(until int32) bool {
	// An early wrong turn can use up all the tries, so several short searches that
	// take the exits in different orders do better than a long one.
	const orders = 16
	for order := range orders {
		p.tries = 0
		if p.dodge(until, order) {
			return true
		}
	}
	return false
}

// dodge is the depth-first search of escape. It takes the exits of a cell in the
// given order, unless the first would put the meal off for longer.
func (p *Planner) dodge(until int32, order int) bool {
	move, at := p.now()+1, p.head()
	if until <= move {
		return true
	}
	// Orders 0 and 1 always begin with that exit. The others pick one for each cell
	// by scrambling its number.
	first := order
	if order > 1 {
		first = int(uint64(at+1) * uint64(2*order+1) * 0x9e3779b97f4a7c15 >> 63)
	}
	a, b := p.cells[at].exits[first], p.cells[at].exits[1-first]
	if p.loop(at, a) > max(until, p.loop(at, b)) {
		a, b = b, a
	}
	for _, e := range [2]exit{a, b} {
		if e.to == noCell || p.freeAt[e.to] > move || p.isApple[e.to] || p.tries == maxTries {
			continue
		}
		p.tries++
		later := max(until, p.loop(at, e))
		p.push(e)
		if p.dodge(later, order) {
			return true
		}
		p.backTo(move - 1)
	}
	return false
}

// resumable reports whether there is an escape from every position before the end of path.
func (p *Planner) resumable(path []stride) bool {
	defer p.backTo(0)
	until := p.loopsUntil
	for i, s := range path[:len(path)-1] {
		until = max(until, p.loop(p.head(), s.exit))
		p.push(s.exit)
		if !p.escape(until) {
			return false
		}
		p.backTo(int32(i) + 1)
	}
	return true
}
