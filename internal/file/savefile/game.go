package savefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.com/snake/internal/engine/grid"
	"example.com/snake/internal/engine/random"
	"example.com/snake/internal/file/strictjson"
)

// A Game is a game of one snake, as a file holds it. D is snake.Direction, which
// this package cannot import. Names in it are escaped by [strictjson.Escape].
type Game[D ~uint8] struct {
	Width      int             `json:"width"`
	Height     int             `json:"height"`
	Wrap       bool            `json:"wrap"`
	Walls      json.RawMessage `json:"walls"`
	Portals    json.RawMessage `json:"portals,omitempty"`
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

// Food is an element of Game.Food.
type Food struct {
	At        Point  `json:"at"`
	Kind      string `json:"kind,omitempty"`
	ExpiresAt int    `json:"expiresAt,omitempty"`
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
		if backs[i]--; backs[i] == grid.None {
			return grid.Body{}, fmt.Errorf("\"body\" has an S, which leads nowhere, at position %d", i+1)
		}
	}
	return grid.Body{Head: grid.Point(g.Head), Heading: grid.Dir(g.Heading) - 1, Backs: backs, Length: g.Length}, err
}

// ParseVars returns the variables that are set, by their true names.
func (g *Game[D]) ParseVars() (map[string]int, error) {
	vars := make(map[string]int, len(g.Vars))
	for escaped, value := range g.Vars {
		name, err := strictjson.Unescape(escaped)
		if err != nil {
			return nil, err
		}
		// Two spellings of one name would load in map order.
		if strictjson.Escape(name) != escaped {
			return nil, fmt.Errorf("the variable %.40q must be written %.40q", escaped, strictjson.Escape(name))
		}
		if value != 0 {
			vars[name] = value
		}
	}
	return vars, nil
}

// MarkCells lists the cells of each kind of mark, like {"ice": "1,2 3,4"}. It
// returns nil if there are no marks.
func MarkCells(marks iter.Seq2[grid.Point, string]) json.RawMessage {
	lists := make(map[string][]byte)
	for p, kind := range marks {
		lists[kind] = fmt.Appendf(lists[kind], " %d,%d", p.X, p.Y)
	}
	if len(lists) == 0 {
		return nil
	}
	cells := make(map[string]string, len(lists))
	for kind, list := range lists {
		cells[strictjson.Escape(kind)] = string(bytes.TrimSpace(list))
	}
	data, _ := json.Marshal(cells) // A map of strings cannot fail.
	return data
}

// ParseMarks undoes [MarkCells]. It returns the kinds by the key of the cell.
func ParseMarks(data json.RawMessage, b *grid.Board) (map[int]string, error) {
	if data == nil {
		return nil, nil
	}
	kinds := make(map[int]string)
	return kinds, strictjson.DecodeStrings(data, "marks", func(escaped, cells string) error {
		kind, err := strictjson.Unescape(escaped)
		if err != nil {
			return err
		} else if kind == "" || strings.TrimSpace(cells) == "" {
			return errors.New("a mark needs a kind and a cell")
		}
		for cell := range strings.FieldsSeq(cells) {
			var p Point
			if err := p.UnmarshalText([]byte(cell)); err != nil {
				return err
			}
			if err := b.CheckOnBoard(grid.Point(p)); err != nil {
				return err
			}
			key := grid.Point(p).Key()
			if kinds[key] != "" {
				return fmt.Errorf("(%d,%d) has two marks", p.X, p.Y)
			}
			kinds[key] = kind
		}
		return nil
	})
}
