// Package snakewire turns Battlesnake's JSON into arena games and back. It is
// apart from package battlesnake so that a program which only opens game files,
// such as the static site, does not carry net/http.
//
// Battlesnake counts y from the bottom, and the arena from the top. The rows are
// flipped in this package and nowhere else, so "up" means the same in both.
package snakewire

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strconv"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/file/fault"
	"example.com/snake/internal/file/strictjson"
	"example.com/snake/internal/file/textfile"
)

const (
	// MaxRequest is the size of the largest request, in bytes.
	MaxRequest = 4 << 20
	// DefaultTimeout is the time for a move where none is stated.
	DefaultTimeout = 500 * time.Millisecond
	// maxID is the length of the longest id, in bytes. A server keeps ids.
	maxID = 256
)

// A Request is the body of /start, /move and /end, and a line of a game file.
type Request struct {
	Game  Game   `json:"game"`
	Turn  int    `json:"turn"`
	Board *Board `json:"board"`
	You   Snake  `json:"you"`
}

// A Game is the part of a request that is the same on every turn.
type Game struct {
	ID      string  `json:"id"`
	Ruleset Ruleset `json:"ruleset"`
	Map     string  `json:"map"`
	Timeout int     `json:"timeout"` // in milliseconds
	Source  string  `json:"source"`
}

// A Ruleset names the rules of a game, and holds their numbers.
type Ruleset struct {
	Name     string   `json:"name"`
	Version  string   `json:"version"`
	Settings Settings `json:"settings"`
}

// Settings are the numbers of a ruleset. Hazard maps and squads are gone from the
// game, but servers with strict parsers still expect their fields.
type Settings struct {
	FoodSpawnChance     int    `json:"foodSpawnChance"`
	MinimumFood         int    `json:"minimumFood"`
	HazardDamagePerTurn int    `json:"hazardDamagePerTurn"`
	HazardMap           string `json:"hazardMap"`
	HazardMapAuthor     string `json:"hazardMapAuthor"`
	Royale              struct {
		ShrinkEveryNTurns int `json:"shrinkEveryNTurns"`
	} `json:"royale"`
	Squad struct {
		AllowBodyCollisions bool `json:"allowBodyCollisions"`
		SharedElimination   bool `json:"sharedElimination"`
		SharedHealth        bool `json:"sharedHealth"`
		SharedLength        bool `json:"sharedLength"`
	} `json:"squad"`
}

// defaultSettings are those of the official CLI.
func defaultSettings() Settings {
	s := Settings{FoodSpawnChance: 15, MinimumFood: 1, HazardDamagePerTurn: 14}
	s.Royale.ShrinkEveryNTurns = 25
	return s
}

// A Board is a position. It lists only the living snakes.
type Board struct {
	Height  int     `json:"height"`
	Width   int     `json:"width"`
	Snakes  Snakes  `json:"snakes"`
	Food    []Point `json:"food"`
	Hazards []Point `json:"hazards"`
}

// Snakes is a list that stops reading at [arena.MaxSnakes], so that a request
// full of empty snakes cannot claim a huge slice.
type Snakes []Snake

// UnmarshalJSON reads the list.
func (list *Snakes) UnmarshalJSON(data []byte) error {
	*list = nil
	return strictjson.DecodeList(data, "board.snakes", arena.MaxSnakes, func(element json.RawMessage) error {
		*list = append(*list, Snake{})
		return plainJSONError(json.Unmarshal(element, &(*list)[len(*list)-1]))
	})
}

// A Snake is one player. Head and Length repeat what Body says, and are not read.
type Snake struct {
	ID             string  `json:"id"`
	Name           string  `json:"name"`
	Latency        Latency `json:"latency"`
	Health         int     `json:"health"`
	Body           []Point `json:"body"`
	Head           Point   `json:"head"`
	Length         int     `json:"length"`
	Shout          string  `json:"shout"`
	Squad          string  `json:"squad"`
	Customizations struct {
		Color string `json:"color"`
		Head  string `json:"head"`
		Tail  string `json:"tail"`
	} `json:"customizations"`
}

// A Latency is the time that a snake took over its last move.
type Latency time.Duration

// MarshalJSON writes whole milliseconds, as a string.
func (l Latency) MarshalJSON() ([]byte, error) {
	return fmt.Appendf(nil, `"%d"`, time.Duration(l).Milliseconds()), nil
}

// UnmarshalJSON reads milliseconds, quoted or not. Anything else counts as 0,
// because no move depends on it.
func (l *Latency) UnmarshalJSON(data []byte) error {
	if ms, err := strconv.ParseUint(string(bytes.Trim(data, `"`)), 10, 32); err == nil {
		*l = Latency(time.Duration(ms) * time.Millisecond)
	}
	return nil
}

// A Point is a cell, with (0,0) at the bottom left.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// UnmarshalJSON reads a point that has both x and y. Its error ends the reading at
// once, where package json would go on through a list of millions of wrong points.
func (p *Point) UnmarshalJSON(data []byte) error {
	if p.readCompact(data) {
		return nil
	}
	var loose struct{ X, Y *int }
	if json.Unmarshal(data, &loose) != nil || loose.X == nil || loose.Y == nil {
		// Package json adds the field's name to this type of error.
		return &json.UnmarshalTypeError{Value: string(data), Type: reflect.TypeFor[Point]()}
	}
	*p = Point{*loose.X, *loose.Y}
	return nil
}

// readCompact reads a point as engines write it. Most of a request is such points.
func (p *Point) readCompact(data []byte) bool {
	rest, opened := bytes.CutPrefix(data, []byte(`{"x":`))
	x, y, _ := bytes.Cut(bytes.TrimSuffix(rest, []byte(`}`)), []byte(`,"y":`))
	var badX, badY error
	p.X, badX = strconv.Atoi(string(x))
	p.Y, badY = strconv.Atoi(string(y))
	return opened && badX == nil && badY == nil
}

// ReadRequest reads one request. An error in its content wraps [snake.ErrInvalid].
func ReadRequest(r io.Reader) (Request, error) {
	data, err := readText(r, MaxRequest)
	if err != nil {
		return Request{}, err
	}
	request, err := parseRequest(data)
	if err != nil {
		return Request{}, Invalid(err)
	}
	return request, nil
}

func readText(r io.Reader, limit int) ([]byte, error) {
	data, err := textfile.Read(r, limit)
	if errors.Is(err, textfile.ErrContent) {
		err = Invalid(err)
	}
	return data, err
}

// parseRequest ignores unknown fields, since the protocol may gain some.
func parseRequest(data []byte) (Request, error) {
	var r Request
	r.Game.Ruleset.Settings = defaultSettings()
	switch err := json.Unmarshal(data, &r); {
	case len(bytes.TrimSpace(data)) == 0:
		return r, errors.New("the request is empty")
	case err != nil:
		return r, plainJSONError(err)
	case r.Board == nil:
		return r, errors.New(`"board" is missing`)
	case max(len(r.Game.ID), len(r.You.ID)) > maxID:
		return r, fmt.Errorf("game.id or you.id is longer than %d bytes", maxID)
	}
	for i, s := range r.Board.Snakes {
		switch {
		case s.ID == "" || len(s.ID) > maxID:
			return r, fmt.Errorf("board.snakes[%d].id: want 1 to %d bytes", i, maxID)
		case r.Board.Index(s.ID) != i:
			return r, fmt.Errorf("board.snakes[%d].id: two snakes are %q", i, s.ID)
		}
	}
	return r, nil
}

// Index returns the place in the list of the snake with the given id, or -1.
func (b *Board) Index(id string) int {
	return slices.IndexFunc(b.Snakes, func(s Snake) bool { return s.ID == id })
}

// plainJSONError says what is wrong without the names of Go types.
func plainJSONError(err error) error {
	var syntax *json.SyntaxError
	var wrong *json.UnmarshalTypeError
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the JSON is cut short")
	case errors.As(err, &syntax):
		return fmt.Errorf("not JSON: %w", err)
	case !errors.As(err, &wrong):
		return err
	case wrong.Type == reflect.TypeFor[Point]():
		return fmt.Errorf("%s has %.40q, which is not a point with whole numbers x and y", wrong.Field, wrong.Value)
	}
	want := map[reflect.Kind]string{
		reflect.Int: "a whole number", reflect.String: "a string", reflect.Bool: "true or false",
		reflect.Slice: "an array", reflect.Struct: "an object",
	}[wrong.Type.Kind()]
	return fmt.Errorf("%s must be %s, but is a JSON %.40s", cmp.Or(wrong.Field, "it"), want, wrong.Value)
}

// Invalid marks err as the fault of the input.
func Invalid(err error) error { return fault.New(snake.ErrInvalid, "battlesnake: %v", err) }
