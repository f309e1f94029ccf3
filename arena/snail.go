package arena

import "example.com/snake"

const snailName = "snail"

// Snail returns the rule of Battlesnake's snail mode. After each turn, every
// stack of hazards falls by one. Then each tail that was about to leave its cell
// leaves as many hazards there as its snake was long, unless a head has come.
//
// [Load] and [LoadReplay] supply this rule themselves. Its name is "snail".
func Snail() Rule { return Rule{Name: snailName, Step: leaveTrails} }

func leaveTrails(before Game, moves []snake.Direction, next StepFunc) (Game, []snake.Event) {
	g, events := next(before, moves)
	if g.state == nil {
		return g, events
	}
	st := g.copyState()
	st.hazards.unshare()
	for c, count := range st.hazards.all {
		st.hazards.set(c, count-1)
	}
	for i := range before.alive.all {
		s := before.bodies.at(i)
		c, open := st.openCell(before.state.point(s.tail)) // An inner rule may have built on it.
		if open && s.coil == 0 && !g.hasHead(c) {
			st.hazards.set(c, st.hazards.at(c)+s.length())
		}
	}
	return g, events
}

func (g *Game) hasHead(c cell) bool {
	for i := range g.alive.all {
		if g.bodies.at(i).head == c {
			return true
		}
	}
	return false
}
