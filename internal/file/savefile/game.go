package savefile

import (
	"encoding/json"
	"fmt"
	"slices"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/random"
)

// A Board is a board, as a file holds it.
type Board struct {
	Width   int             `json:"width"`
	Height  int             `json:"height"`
	Wrap    bool            `json:"wrap"`
	Walls   json.RawMessage `json:"walls"`
	Portals json.RawMessage `json:"portals,omitempty"`
}

// A Game is a game of one snake, as a file holds it. D is snake.Direction, which
// this package cannot import. Names in it are escaped by strictjson.Escape.
type Game[D ~uint8] struct {
	Board
	Marks      json.RawMessage `json:"marks,omitempty"`
	Growth     int             `json:"growth"`
	AppleCount int             `json:"appleCount"`
	Goal       int             `json:"goal"`
	WinOnClear bool            `json:"winOnClear"`
	Speed      Speed           `json:"speed"`
	Rules      json.RawMessage `json:"rules"`
	Seed       uint64          `json:"seed,string"`
	Heading    D               `json:"heading"`
	Body       string          `json:"body"`
	Food       json.RawMessage `json:"food"`
	Vars       map[string]int  `json:"vars"`
	Outcome
}

// An Outcome is the part of a game by which a replay checks its end.
type Outcome struct {
	Head   Point         `json:"head"`
	Length int           `json:"length"`
	Score  int           `json:"score"`
	Steps  int64         `json:"steps"`
	Won    bool          `json:"won"`
	Cause  string        `json:"cause"`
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

// TurnBased is the Kind of a turn-based speed.
const TurnBased = "turn-based"

// NewestVersion is the latest version of saves and replays of one snake.
const NewestVersion = 3

// Version returns the oldest version that can hold g and the moves of its
// replay, if any, so that as many releases as possible can read the file.
func (g *Game[D]) Version(moves []D) int {
	version, _ := g.needs(moves)
	return version
}

// CheckVersion refuses what a file of the given version cannot hold.
func (g *Game[D]) CheckVersion(version int, moves []D) error {
	if needed, what := g.needs(moves); needed > version {
		return fmt.Errorf("%s version %d, and the file is version %d", what, needed, version)
	}
	return nil
}

func (g *Game[D]) needs(moves []D) (version int, what string) {
	switch {
	case slices.Contains(moves, action):
		return 3, "the move A needs"
	case g.Speed.Kind == TurnBased:
		return 3, "a turn-based speed needs"
	case g.Portals != nil || g.Marks != nil:
		return 2, `"portals" and "marks" need`
	}
	return 1, "a game needs"
}

// ParseBody returns the snake, which has yet to be checked against the board.
func (g *Game[D]) ParseBody(openCells int) (grid.Body, error) {
	if len(g.Body) >= openCells {
		return grid.Body{}, fmt.Errorf("the body is longer than the board's %d open cells", openCells)
	}
	backs, err := ParseLetters[grid.Dir]("body", g.Body)
	for i := range backs {
		backs[i]--
		if backs[i] == grid.None {
			return grid.Body{}, fmt.Errorf("\"body\" has an S, which leads nowhere, at position %d", i+1)
		}
	}
	return grid.Body{Head: grid.Point(g.Head), Heading: grid.Dir(g.Heading) - 1, Backs: backs, Length: g.Length}, err
}
