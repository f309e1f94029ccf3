package snake

// Step moves the snake one cell, and returns the next game and what happened.
// The events are nil if nothing did. g itself does not change.
//
// [Straight], [Action] and an unknown direction keep the heading. So does a
// reversal: a move back along the neck. A snake on one cell, as at the start,
// has no neck and may turn any way.
//
// A game that is over returns itself. The package overview lists the order of a step.
func (g Game) Step(dir Direction) (Game, []Event) {
	if next, events, ok := g.quickStep(dir); ok { // a shortcut, which changes no result
		return next, events
	}
	if g.Over() {
		return g, nil
	}
	d := draft{Game: g} // a copy of the game that may be changed
	d.countStep()
	d.moveInsideRules(dir)
	d.settle(g.state)
	return d.finish(), d.events
}

// move is the snake's own move, which rules wrap.
func (d *draft) move(dir Direction) {
	dir = d.Course(dir)
	to, open := d.Board().Next(d.Head(), dir)
	switch {
	case open && d.hasFoodAt(to):
		d.eat(to, dir)
	case open && d.isVacant(to):
		d.advance(to, dir)
	default:
		d.crash(dir)
	}
}

// eat moves the head onto food. An apple scores, and coils new segments.
func (d *draft) eat(at Point, dir Direction) {
	food, length := d.takeFood(at), d.Len()
	if food.isApple() {
		d.own().addScore(1)
		length = min(length+d.Growth(), d.Board().OpenCells())
	}
	d.swallow(at, dir, length)
	d.report(ate.of(food))
}

// settle is all that follows the move.
func (d *draft) settle(before *state) {
	switch {
	case d.IsZero(): // A rule made a mistake, and its event says so.
		return
	case d.Over():
	case d.hasWon():
		d.end(victory)
	default:
		d.expireFood()
		d.topUpApples()
	}
	if !d.state.hasPaceOf(before) && d.state.interval() < before.interval() {
		d.report(SpedUp{d.Interval()})
	}
	if d.Won() {
		d.report(Won{})
	} else if d.Over() {
		d.report(d.death())
	}
}

func (g Game) hasWon() bool { return g.covered() == g.Board().OpenCells() || g.state.goalIsMet() }

func (s *state) goalIsMet() bool {
	return s.goal > 0 && int(s.score) >= s.goal || s.winOnClear && s.food.Apples() == 0
}

func (d *draft) expireFood() {
	for _, at := range d.state.food.Expired(d.steps()) {
		d.report(Expired{d.removeFood(Point(at))})
	}
}

func (d *draft) topUpApples() {
	for d.lacksApples() {
		at, ok := d.dropApple()
		if !ok {
			return
		}
		d.report(spawned.of(Food{At: at}))
	}
}

func (g Game) lacksApples() bool {
	s := g.state
	return s.food.Apples() < s.appleCount && !s.winOnClear && s.food.Len() < maxFood
}

// Course returns the way that a move in direction dir would really go, rules
// aside: dir itself, or the heading if dir is [Straight], [Action], unknown or
// a reversal.
func (g Game) Course(dir Direction) Direction {
	if !dir.isCompass() || g.trail.Reverses(dir.toGrid()) {
		return fromGrid(g.trail.Heading())
	}
	return dir
}

// Safe reports whether the snake would survive a move in direction dir, rules
// aside. It is false for a reversal, which is a move back along the neck, and
// once the game is over.
func (g Game) Safe(dir Direction) bool {
	course := g.Course(dir)
	if g.Over() || dir.isCompass() && course != dir {
		return false
	}
	to, open := g.Board().Next(g.Head(), course)
	return open && (g.isVacant(to) || g.hasFoodAt(to))
}
