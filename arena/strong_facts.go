package arena

import "cmp"

// netFacts describes one snake to the network, after a bitRace. The factors only
// give the facts similar sizes. A change here needs new weights.
func (j *judge) netFacts(claims []claim, i int) [len(netWeights)]int {
	r, c := &j.bits, &claims[i]
	longest, lead, otherArea := c.against(claims)
	var leads, threat, tie int
	var others bitSet
	for k := range claims {
		if k == i {
			continue
		}
		rival := &claims[k]
		leads += tapered(32, c.length-rival.length, 2)
		others = others.or(r.won[k])
		if near := 64 / max(j.gap(c.head, rival.head), 2); rival.length > c.length {
			threat = max(threat, near)
		} else if k < i {
			tie = max(tie, near)
		}
	}
	won, rim := r.won[i], r.beside(r.won[i])
	toFood := cmp.Or(c.foodGap, j.horizon+detour)
	return [...]int{
		32, // lets a unit start from more or less than zero
		c.length,
		32 * oneIf(c.length > longest),
		4 * min(max(c.length-longest, -8), 8),
		tapered(64, lead, 2*wholeMeal),
		leads,
		c.health,
		max(toFood+spareHealth-c.health, 0),
		c.meals / 8,
		c.cells,
		c.links,
		c.edges,
		tapered(128, c.area(), 10),
		tapered(64, c.area(), otherArea),
		c.moves,
		r.early[i].count(),
		won.and(r.empty).count(),     // where food may fall
		won.and(r.bodies[i]).count(), // room that no rival can keep shut by eating
		won.and(r.middle).count(),
		r.bodies[i].and(r.middle).count(),
		rim.and(others).count(),
		r.flood(won, r.unclaimed, 3).without(won).count(), // room that opens if it waits
		tapered(32, c.cells-r.wait(claims, rim), 4),       // whether it can wait so long
		r.flood(r.cell(c.head), r.empty, 5).count(),       // its room if the rivals stood still
		threat, // how near a longer snake is
		tie,    // how near an equal is that wins a tie in the race
		r.empty.count(),
		16 * (len(claims) - 2),
	}
}

// wait returns about how many moves pass before a body leaves one of some cells.
func (r *bitRace) wait(claims []claim, cells bitSet) int {
	least := 40
	for i := range claims {
		body := claims[i].body
		for moves := 0; moves < min(least, len(body)); moves++ {
			if !cells.and(r.cell(body[moves])).empty() {
				least = moves
			}
		}
	}
	return least
}
