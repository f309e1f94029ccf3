package arena

// A corpse is a dead snake as it last lived. It keeps the cells and the board of
// that moment, which hold the shape of its body.
//
// A game's corpses are a list, the latest first. Under rules, that of a revived
// snake stays in it until the next turn, so that its death is still reported.
type corpse struct {
	Died
	earlier *corpse
	step    int32  // the turn of the death; 0 if it was laid out dead
	graph   *graph // nil if it was laid out with no segments
	cells   cells
	body    body
	facing  compass
}

// corpse returns the latest corpse of snake i, or nil.
func (g *Game) corpse(i int) *corpse {
	c := g.dead
	for c != nil && c.Snake != i {
		c = c.earlier
	}
	return c
}

// bury takes a snake off the board, and keeps it as c has it.
func (g *Game) bury(c *corpse) {
	c.earlier, c.step, c.graph, c.body.health = g.dead, g.steps, g.state.graph, 0
	c.body.erase(g.cells.blocks(), c.cells.blocks(), c.graph)
	*g.bodies.at(c.Snake) = body{}
	g.alive.remove(c.Snake)
	g.dead = c
}

// forgetRevived leaves one corpse for each snake that is dead now.
func (g *Game) forgetRevived() {
	covered := g.alive
	for c := g.dead; c != nil; c = c.earlier {
		if covered.has(c.Snake) {
			g.dead = g.dead.without(c)
		}
		covered.add(c.Snake)
	}
}

func (c *corpse) without(gone *corpse) *corpse {
	if c == gone {
		return c.earlier
	}
	kept := *c
	kept.earlier = c.earlier.without(gone)
	return &kept
}
