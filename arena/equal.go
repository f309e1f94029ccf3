package arena

import "slices"

// Equal reports whether g and h agree in all that a save holds: the board, the
// settings, the names of the rules, the seed and the [Position].
func (g Game) Equal(h Game) bool {
	same := g.steps == h.steps && g.snakes == h.snakes && g.alive == h.alive && g.won == h.won &&
		slices.Equal(g.cells.blocks(), h.cells.blocks()) && g.view().equal(h.view())
	for i := 0; same && i < g.Snakes(); i++ {
		same = *g.bodies.at(i) == *h.bodies.at(i) && (g.alive.has(i) || g.Snake(i).diedLike(h.Snake(i)))
	}
	return same
}

func (st *state) equal(o *state) bool {
	return st == o || st.Settings == o.Settings && st.seed == o.seed && st.drawn == o.drawn &&
		st.plan.Equal(&o.plan) && slices.EqualFunc(st.hazards.pages, o.hazards.pages, (*hazardPage).equal) &&
		st.otherFood.Equal(&o.otherFood) && st.marks.Equal(o.marks) && st.vars.Equal(o.vars) &&
		slices.EqualFunc(st.rules, o.rules, Rule.hasNameOf)
}

func (s Snake) diedLike(o Snake) bool {
	return s.corpse == o.corpse || s.Cause() == o.Cause() && s.corpse.By == o.corpse.By && s.Heading() == o.Heading() &&
		slices.Equal(slices.Collect(s.Body()), slices.Collect(o.Body()))
}

// Hash returns a hash of the position, for transposition tables. Among games with the
// same settings and rules, it covers all that decides how they go on, but for chance:
// the board and what lies on it, the living snakes, the variables, a declared winner,
// and the turns until food expires or the board shrinks. A rule other than [Snail] may
// read anything, so under one it also covers [Game.Steps] and the dead.
//
// It never depends on how the position was reached, so games that are
// [Game.Equal] hash alike. It may differ between releases.
func (g Game) Hash() uint64 {
	st := g.view()
	h := st.hash.Word(uint64(st.hazards.sum))
	if st.otherFood.Len() > 0 || st.marks != nil || !st.vars.Empty() || g.won != 0 {
		h = h.Word(uint64(st.otherFood.Hash(int64(g.steps)))).Word(uint64(st.marks.Hash()))
		h = st.vars.MixInto(h).Word(uint64(g.won))
	}
	for i := range int(g.snakes) {
		// The tail and the length follow from the head, the heading and the bends.
		s := g.bodies.at(i)
		shape := uint64(s.head) | uint64(s.links)<<16 | uint64(s.coil)<<32 | uint64(s.heading)<<48
		h = h.Word(shape | uint64(s.health)<<56)
		if s.turned {
			h = h.Int(-1) // No snake's word has every bit set.
		}
	}
	for _, b := range g.cells.blocks() {
		h = h.Word(b.food).Word(b.bends[0]).Word(b.bends[1])
	}
	if every := st.ShrinkEvery; every > 0 {
		h = h.Int(every - g.Steps()%every)
	}
	if g.hasCustomRules() {
		h = h.Int(g.Steps())
		dead := snakeSet(1<<g.snakes-1) &^ g.alive
		for i := range dead.all {
			s := g.Snake(i)
			h = h.Text(string(s.Cause())).Int(s.corpse.By).Int(int(s.Heading()))
			for p := range s.Body() {
				h = h.Int(p.X).Int(p.Y)
			}
		}
	}
	return uint64(h)
}

func (g *Game) hasCustomRules() bool {
	return slices.ContainsFunc(g.view().rules, func(r Rule) bool { return r.Name != snailName })
}
