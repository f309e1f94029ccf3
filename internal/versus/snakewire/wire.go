// Package snakewire turns Battlesnake's JSON into arena games and back. It is
// apart from package battlesnake so that a program which only opens game files,
// such as the static site, does not carry net/http.
//
// Battlesnake counts y from the bottom, and the arena from the top. The rows are
// flipped in this package and nowhere else, so "up" means the same in both.
package snakewire

import (
	"bytes"
	"encoding/json"
	"reflect"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/versus/ruleset"
)

const (
	// MaxRequest is the size of the largest request, in bytes.
	MaxRequest = 4 << 20
	// DefaultTimeout is the time for a move where none is stated.
	DefaultTimeout = 500 * time.Millisecond

	maxID    = 256          // bytes, since a server keeps ids
	snailMap = "snail_mode" // a map to Battlesnake, and a rule to the arena
)

// A Request is the body of /start, /move and /end, and a line of a game file.
type Request struct {
	Game  Game   `json:"game"`
	Turn  int    `json:"turn"`
	Board *Board `json:"board"`
	You   Snake  `json:"you"`

	dead  []Snake // those that [Tracker.DropDead] took off the board
	place string  // where a file has it, like "line 3"
}

// A Game is the part of a request that is the same on every turn.
type Game struct {
	ID      string `json:"id"`
	Ruleset struct {
		Name     string   `json:"name"`
		Version  string   `json:"version"`
		Settings Settings `json:"settings"`
	} `json:"ruleset"`
	Map     string `json:"map"`
	Timeout int    `json:"timeout"` // in milliseconds
	Source  string `json:"source"`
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

	// Arena has the settings that the name of the ruleset does not imply. It is this
	// module's own: only a game file has it, and only if it needs it.
	Arena arenaSettings `json:"arena,omitzero"`
}

type arenaSettings struct {
	NoHunger    bool `json:"noHunger,omitempty"`
	SafeFood    bool `json:"safeFood,omitempty"`
	Solo        bool `json:"solo,omitempty"`
	ShrinkEvery int  `json:"shrinkEvery,omitempty"`
}

// defaultSettings are those of the official CLI.
func defaultSettings() Settings {
	s := Settings{FoodSpawnChance: 15, MinimumFood: 1, HazardDamagePerTurn: 14}
	s.Royale.ShrinkEveryNTurns = ruleset.RoyaleTurns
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

// Snakes is a list that stops reading at [arena.MaxSnakes].
type Snakes []Snake

// UnmarshalJSON reads the list. Older engines write an empty one as null.
func (list *Snakes) UnmarshalJSON(data []byte) (err error) {
	*list, err = decodeList[Snake](data, "board.snakes", arena.MaxSnakes)
	return err
}

// A Snake is one player. Head and Length repeat what Body says, and are not read.
type Snake struct {
	ID             string          `json:"id"`
	Name           string          `json:"name"`
	Latency        json.RawMessage `json:"latency"` // milliseconds, as a string
	Health         int             `json:"health"`
	Body           []Point         `json:"body"`
	Head           Point           `json:"head"`
	Length         int             `json:"length"`
	Shout          string          `json:"shout"`
	Squad          string          `json:"squad"`
	Customizations struct {
		Color string `json:"color"`
		Head  string `json:"head"`
		Tail  string `json:"tail"`
	} `json:"customizations"`

	Death *elimination `json:"death,omitempty"` // only a ladder game has this
}

// latency takes the number quoted or not. Anything else counts as 0, because no move depends on it.
func (s Snake) latency() time.Duration {
	latency, _ := time.ParseDuration(string(bytes.Trim(s.Latency, `"`)) + "ms")
	return max(latency, 0)
}

// A Point is a cell, with (0,0) at the bottom left.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// UnmarshalJSON reads a point that has both x and y. Its error ends the reading at
// once, where package json would go on through a list of millions of wrong points.
func (p *Point) UnmarshalJSON(data []byte) error {
	var loose struct{ X, Y *int }
	if json.Unmarshal(data, &loose) != nil || loose.X == nil || loose.Y == nil {
		// Package json adds the field's name to this type of error.
		return &json.UnmarshalTypeError{Value: string(data), Type: reflect.TypeFor[Point]()}
	}
	*p = Point{*loose.X, *loose.Y}
	return nil
}
