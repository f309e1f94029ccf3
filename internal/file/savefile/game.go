package savefile

import (
	"fmt"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/random"
)

// A Board is a board, as a file holds it.
type Board struct {
	Width   int      `json:"width"`
	Height  int      `json:"height"`
	Wrap    bool     `json:"wrap"`
	Walls   []string `json:"walls" limit:"1024"`
	Portals []Portal `json:"portals,omitempty" limit:"256"`
}

// A Game is a game of one snake, as a file holds it. D is snake.Direction, which
// this package cannot import.
type Game[D ~uint8] struct {
	Board
	Marks      Marks          `json:"marks,omitempty"`
	Growth     int            `json:"growth"`
	AppleCount int            `json:"appleCount"`
	Goal       int            `json:"goal"`
	WinOnClear bool           `json:"winOnClear"`
	Speed      Speed          `json:"speed"`
	Rules      []Name         `json:"rules"`
	Seed       uint64         `json:"seed,string"`
	Heading    D              `json:"heading"`
	Body       string         `json:"body"`
	Food       []Food         `json:"food" limit:"4096"`
	Vars       map[string]int `json:"vars"`
	Outcome
}

// An Outcome is the part of a game by which a replay checks its end.
type Outcome struct {
	Head   Point         `json:"head"`
	Length int           `json:"length"`
	Score  int           `json:"score"`
	Steps  int64         `json:"steps"`
	Won    bool          `json:"won"`
	Cause  Name          `json:"cause"`
	Random random.Source `json:"random"`
}

// Speed is a speed curve.
type Speed struct {
	Kind  string   `json:"kind"`
	Start Duration `json:"start,omitempty"`
	Step  Duration `json:"step,omitempty"`
	Floor Duration `json:"floor,omitempty"`
	Every int      `json:"every,omitempty"`
}

// ParseBody returns the snake, if it can lie on b.
func (g *Game[D]) ParseBody(b *grid.Board) (grid.Body, error) {
	if len(g.Body) >= b.OpenCells() {
		return grid.Body{}, fmt.Errorf("the body is longer than the board's %d open cells", b.OpenCells())
	}
	backs, err := ParseLinks[grid.Dir](g.Body)
	if err != nil {
		return grid.Body{}, err
	}
	for i := range backs {
		backs[i]-- // A grid.Dir counts from Up, and a snake.Direction from Straight.
	}
	body := grid.Body{Head: grid.Point(g.Head), Heading: grid.Dir(g.Heading) - 1, Backs: backs, Length: g.Length}
	if err := body.Check(b, b.OpenCells()); err != nil {
		return grid.Body{}, fmt.Errorf("the snake: %w", err)
	}
	return body, nil
}
