package perfect

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/snake"
)

// maxSearchCells is the largest floor on which the search for a better path fits
// well within a tick. Larger ones get only the sure path.
const maxSearchCells = 64 * 64

// A Planner finds paths that keep the invariant. It holds no plan between calls,
// only the streets of the last board and memory to work in. The zero Planner is
// ready to use.
type Planner struct {
	lastBoard snake.Board
	unfit     error // why that board has no streets, if it has none

	trace
	apples   []int32
	isApple  []bool  // by cell
	distance []int32 // by cell: the moves to the nearest apple
	queue    []int32 // the cells that measure has reached
	tries    int     // the moves that the current escape has tried

	best     []stride
	bestCost int64
	search   search
	forecast forecast
}

// Check returns nil if the paths from Plan are certain to win g. Otherwise it
// returns the reason why they may not.
func (p *Planner) Check(g snake.Game) error {
	if err := p.load(g); err != nil {
		return err
	}
	if p.loopsUntil > 0 && len(p.Plan(g)) == 0 {
		return errors.New("the snake does not lie along a cycle that the bot knows, " +
			"and it sees no safe way onto one; start it coiled")
	}
	return nil
}

// Plan returns moves for g, after which the snake meets the invariant. Only the
// last of them may eat. It returns none if it finds none, which never happens in
// a game that Check accepts.
func (p *Planner) Plan(g snake.Game) []snake.Direction {
	if p.load(g) != nil {
		return nil
	}
	known := int32(len(p.cells))
	if p.loopsUntil == 0 {
		p.sweep()
		known = p.now()
	} else {
		p.escape(p.loopsUntil)
	}
	sure := slices.Clone(p.path)
	p.backTo(0)

	p.best, p.bestCost = p.best[:0], math.MaxInt64
	if len(p.cells) <= maxSearchCells {
		p.measure(true)
		p.explore(known)
	}
	path := p.best
	if len(path) == 0 || len(sure) > 0 && !p.resumable(path) {
		path = sure
	}
	moves := make([]snake.Direction, len(path))
	for i, s := range path {
		moves[i] = s.dir
	}
	return moves
}

// load lays the snake and the apples of g on the streets. It fails if anything
// but the way that the snake lies could stop it from winning.
func (p *Planner) load(g snake.Game) error {
	if err := checkRules(g); err != nil {
		return err
	}
	if g.Board() != p.lastBoard {
		p.lastBoard = g.Board()
		p.streets, p.unfit = newStreets(g.Board())
	}
	if p.unfit != nil {
		return p.unfit
	}
	p.apples, p.isApple = p.apples[:0], cleared(p.isApple, len(p.cells))
	for f := range g.Food() {
		if f.Kind != "" || f.ExpiresAt != 0 {
			return errors.New("the board has food that expires or is not an apple")
		}
		p.apples, p.isApple[p.index(f.At)] = append(p.apples, p.index(f.At)), true
	}
	empty := len(p.cells) - (g.Len() - g.Coiled()) - len(p.apples)
	switch {
	case len(p.apples) < g.AppleCount() && empty > 0 && !g.WinOnClear():
		return errors.New("an apple is missing, and would spawn between meals")
	case len(p.apples) == 0:
		return errors.New("the board has no apple")
	}
	p.trace.load(g)
	return nil
}

// checkRules makes sure that eating apples is all that it takes to win g.
func checkRules(g snake.Game) error {
	switch {
	case g.Over():
		return errors.New("the game is over")
	case len(g.Rules()) > 0:
		return fmt.Errorf("the game has rules (%s), which could do anything", strings.Join(g.Rules(), ", "))
	case g.Growth() == 0 && g.Goal() == 0 && !g.WinOnClear():
		return errors.New("the growth is 0, so the snake never fills the board")
	case g.AppleCount() == 0 && !g.WinOnClear():
		return errors.New("the apple count is 0, so no apple spawns")
	}
	return nil
}
