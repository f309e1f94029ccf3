package arena

// A score says how good a position is for the searching snake. It is 1000 times the
// natural log of the odds of a win: 0 is even, and 1000 wins about three games in four.
type score int32

// A game that ends sooner scores a little further from zero, so that the search
// hurries to win and puts off losing.
const (
	infinite score = 1 << 30
	victory  score = 1 << 29
	decided  score = victory - 1000 // any score beyond this is a proven end
	drawn    score = -2000          // worth taking only from a poor position
	level    score = -200           // a draw in constrictor, where to shun one is always to give way
)

// ending scores a game that is over, or in which snake me is dead.
func ending(g *Game, me, ply int) score {
	winner, won := g.Winner()
	isDraw := !won && g.Over() && !g.Settings().Solo
	switch {
	case won && winner == me:
		return victory - score(ply)
	case isDraw && g.Settings().Constrictor:
		return level
	case isDraw:
		return drawn
	}
	return -victory + score(ply)
}

// The facts by which a snake is judged. See worth for how each is measured.
const (
	forLength  = iota // each segment
	forLead           // being longer than the longest rival, once both have eaten
	forTie            // being as long, which the race counts as being shorter
	forMeals          // each apple that it reaches first
	forScent          // being near the first of those
	forRoaming        // each move that it is far from all food
	forHealth         // being fed
	forHunger         // each point of health that it lacks to reach food safely
	forArea           // having good cells
	forShare          // having more of them than the rivals
	forRoom           // having any cells, hazards included
	forMoves          // not being stopped early in the race
	facts
)

// weights say what each fact is worth on an empty board, and on a crowded one: in a
// plain game, among hazards, and in constrictor. They come from self-play, and
// docs/strong.md has the method. Eating must gain more than the apple was worth
// uneaten, or the snake lingers beside its food.
var weights = [facts][3]struct{ empty, crowded int }{
	forLength:  {{320, 50}, {280, 60}},
	forLead:    {{750, 900}, {850, 750}},
	forTie:     {{110, 140}, {100, 220}},
	forMeals:   {{35, 50}, {50, 100}},
	forScent:   {{180, 100}, {100, 200}},
	forRoaming: {{-10, -10}, {-15, -10}},
	forHealth:  {{500, 900}, {450, 1300}},
	forHunger:  {{-65, -120}, {-35, -200}},
	forArea:    {{600, 9500}, {1000, 4000}, {9000, 9000}},
	forShare:   {{0, 0}, {0, 0}, {3000, 3000}},
	forRoom:    {{500, 500}, {800, 5500}},
	forMoves:   {{100, 100}, {400, 600}},
}

// A judge scores a position without looking ahead.
type judge struct {
	atlas
	trails
	me       int
	standard bool       // the game is of the kind that the network has learnt
	living   int        // the snakes at the root
	horizon  int        // the moves in a race
	weight   [facts]int // for this move
	claims   [MaxSnakes]claim
	queue    queueRace
	bits     bitRace
}

// begin learns the position at the root, and reports whether there was time to.
func (j *judge) begin(g *Game, me int, t *timer) bool {
	if !j.learnBoard(g.Board(), t) {
		return false
	}
	j.me = me
	if cells := len(j.tiles); len(j.queue.gates) != cells {
		j.queue = queueRace{make([]runner, cells+1), make([]gate, cells)}
	}
	j.bits.begin(&j.atlas)
	j.learnRules(g)
	j.learnFood(g, j.queue.queue)
	j.read(g, 0)
	j.weigh()
	plain := j.hunger > 0 && !j.hazardous && !j.wraps && !j.settings.Solo
	j.standard = plain && j.bits.fits && j.width == 11 && j.livable == 11*11 && j.living <= 4
	j.horizon = j.chooseHorizon()
	return t.spend(len(j.tiles))
}

// chooseHorizon returns how many moves a race should have, to cross most of the board.
func (j *judge) chooseHorizon() int {
	const least, most = 12, 40
	if j.settings.Constrictor {
		return most
	}
	moves := (j.width + j.height) * 3 / 4
	if j.hazardous || j.living > 2 && !j.standard {
		moves = (j.width+j.height)/2 + 1 // Games show that a shorter race plays better there.
	}
	return min(max(moves*len(j.tiles)/max(j.livable, 1), least), most) // Walls make the ways longer.
}

// weigh picks the weights for the kind of game and its stage.
func (j *judge) weigh() {
	kind := oneIf(j.hazardous)
	if j.settings.Constrictor {
		kind = 2
	}

	covered := 0
	j.living = 0
	for _, s := range j.snakes[0][:j.count] {
		covered += int(s.to - s.from)
		j.living += oneIf(s.length > 0)
	}
	crowded := max(j.livable*4/7, 1)
	covered = min(covered, crowded)
	for fact := range weights {
		w := weights[fact][kind]
		j.weight[fact] = w.empty + (w.crowded-w.empty)*covered/crowded
	}
	if j.living > 2 && !j.settings.Constrictor {
		// Among several rivals area changes hands all the time, but length lasts.
		for fact := forArea; fact <= forMoves; fact++ {
			j.weight[fact] /= 4
		}
	}
}

// race returns the claims of the living snakes.
func (j *judge) race(g *Game, ply int) []claim {
	claims := j.lineUp(ply)
	if j.bits.fits && !j.hazardous {
		j.bits.run(g, &j.atlas, claims, j.horizon)
	} else {
		j.queue.run(g, &j.atlas, claims, j.horizon)
	}
	return claims
}

// score returns how good g is for the judge's snake, which is alive in it.
func (j *judge) score(g *Game, ply int) score {
	claims := j.race(g, ply)
	mine, theirs, rivals := 0, 0, 0
	for i := range claims {
		switch worth := j.worth(claims, i); {
		case claims[i].snake == j.me:
			mine = worth
		case rivals == 0:
			theirs, rivals = worth, 1
		default:
			theirs = addOdds(theirs, worth)
		}
	}
	return score(mine - theirs)
}

// addOdds returns about the log of the sum of two odds, given their logs. So the
// best rival counts most, and two equal ones are twice as hard to beat as one.
func addOdds(a, b int) int {
	const reach, scale = 2800, 11300 // reach*reach/scale is 1000 times the log of 2
	overlap := max(reach-max(a-b, b-a), 0)
	return max(a, b) + overlap*overlap/scale
}

// area counts a cell for more if it is off the walls, and among others of its claim.
// A room is worth more than a passage of the same size.
func (c *claim) area() int { return 2*c.cells - c.edges + c.links }

// against compares a claim with all the others. The lead is in length over the
// longest rival once both have eaten, where a segment is a wholeMeal.
func (c *claim) against(claims []claim) (longest, lead, otherArea int) {
	const mostLead = 100 * wholeMeal // so that its product with a weight fits in 32 bits
	longestFed, otherArea := 0, 1
	for i := range claims {
		if rival := &claims[i]; rival != c {
			longest = max(longest, rival.length)
			longestFed = max(longestFed, rival.length*wholeMeal+rival.meals)
			otherArea += rival.area()
		}
	}
	return longest, min(max(c.length*wholeMeal+c.meals-longestFed, -mostLead), mostLead), otherArea
}

const (
	detour      = 6 // the extra moves to food that a snake does not reach first
	spareHealth = 8 // what it wants left when it gets there
)

// worth returns how well placed the snake of claims[i] is.
func (j *judge) worth(claims []claim, i int) int {
	if j.standard {
		return j.netWorth(claims, i)
	}
	const nearby = 8
	c := &claims[i]
	longest, lead, otherArea := c.against(claims)
	toFood := int(j.tiles[c.head].toFood)
	gap, cost := c.foodGap, c.foodCost
	if gap == 0 { // All the food is a rival's, or beyond the horizon.
		gap = max(toFood, j.horizon) + detour
		cost = gap * j.hunger
	}

	w := &j.weight
	total := w[forLength]*c.length + w[forMeals]*c.meals/wholeMeal + w[forScent]/(gap+2)
	total += w[forRoaming]*max(toFood-nearby, 0) + w[forHunger]*max(cost+spareHealth-c.health, 0)
	total += tapered(w[forLead], lead, 2*wholeMeal) + tapered(w[forHealth], c.health, 20)
	total += tapered(w[forArea], c.area(), 10) + tapered(w[forShare], c.area(), otherArea)
	total += tapered(w[forRoom], c.cells+c.hazards, 4) + w[forMoves]*c.moves/j.horizon
	if c.snake == j.me && c.length == longest {
		total += w[forTie]
	}
	return total
}

// tapered returns a part of a weight that grows ever more slowly with an amount, and
// is a half when that is half. The first cells of area matter most, and so does the
// first segment of a lead.
func tapered(weight, amount, half int) int { return weight * amount / (max(amount, -amount) + half) }
