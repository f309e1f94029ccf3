package web

import (
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/room"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
)

// A message tells a page what has changed, in a game for one as in a room. page/types.js
// has the same types. The page comes with the program, so all but hello.id is free to change.
type message struct {
	Hello *helloInfo `json:"hello,omitempty"` // first on each stream
	Match *matchInfo `json:"match,omitempty"`
	Board *boardInfo `json:"board,omitempty"`
	Floor *floorInfo `json:"floor,omitempty"`

	// Changes has the fields of a [frameInfo] that differ from the frame before, by
	// their names in JSON. One that has gone is null.
	Changes map[string]any `json:"changes,omitzero"`

	// These are for a browser that keeps the records.
	Progress   *offer       `json:"progress,omitempty"`
	Scores     *offer       `json:"scores,omitempty"`
	Unrecorded *parkedScore `json:"unrecorded,omitempty"` // what leaving now would record

	// These are for a room.
	Room  *room.State `json:"room,omitempty"`
	At    int64       `json:"at,omitempty"`    // when the frame was made, in milliseconds
	Ended string      `json:"ended,omitempty"` // why the room hangs up
}

type helloInfo struct {
	ID       string   `json:"id"` // the secret in the address of each request
	Levels   []option `json:"levels"`
	Modes    []option `json:"modes"`
	Bots     []string `json:"bots"`
	Rivals   []string `json:"rivals"` // the bots for several snakes
	Rulesets []option `json:"rulesets"`

	BrowserKeeps bool  `json:"browserKeeps,omitempty"` // the progress and the scores
	Reach        reach `json:"reach,omitzero"`
}

// A reach says who can open a server's page. That of a [Handler] is zero, since only
// its own program knows.
type reach struct {
	OnlyHere bool     `json:"onlyHere,omitempty"` // the server listens on loopback
	URLs     []string `json:"urls,omitempty"`     // on the networks around, the likeliest first
}

type option struct {
	Name string `json:"name"`
	Help string `json:"help"` // or a level's title
}

// Where a match comes from.
const (
	sourceFresh  = "fresh"
	sourceSaved  = "saved"
	sourceReplay = "replay"
)

// A matchInfo describes what is on screen. Only its Order does not while a save or
// a replay plays: that is still the player's own set-up.
type matchInfo struct {
	Order       setup.Choice `json:"order"`
	FileName    string       `json:"fileName"` // of the tab's level file, if it has one
	Name        string       `json:"name"`
	Source      string       `json:"source"`
	Size        string       `json:"size"`
	Wrap        bool         `json:"wrap"`
	Growth      int          `json:"growth"`
	Length      int          `json:"length"`
	Apples      int          `json:"apples"`
	Speed       string       `json:"speed"`
	Modes       []string     `json:"modes,omitempty"`
	ReplayMoves *int         `json:"replayMoves,omitempty"`

	Action string      `json:"action,omitempty"` // what the action key does
	Brief  setup.Brief `json:"brief"`
	FileID int         `json:"fileID,omitempty"` // differs for each level file that is opened

	// These are the level's own, whatever the player has chosen.
	UsualWrap  bool     `json:"usualWrap"`
	UsualModes []string `json:"usualModes,omitempty"`
}

type frameInfo struct {
	Phase     string  `json:"phase"`
	Won       bool    `json:"won"`
	Dead      bool    `json:"dead"`
	News      string  `json:"news,omitempty"`    // how the game ended, or what has just happened
	Verdict   string  `json:"verdict,omitempty"` // the first sentence of how it ended
	Status    string  `json:"status,omitempty"`
	Next      string  `json:"next,omitempty"` // the level on offer after a win
	Seed      string  `json:"seed"`           // text, since JavaScript's numbers are too small
	Moves     int     `json:"moves"`
	Auto      bool    `json:"auto"`
	Assisted  bool    `json:"assisted"`
	HasBot    bool    `json:"hasBot"`
	CanGoBack bool    `json:"canGoBack"`
	Interval  float64 `json:"interval"` // in milliseconds
	Progress  float64 `json:"progress"`

	// These are as in [match.View].
	Turn      int           `json:"turn"`
	LastTurn  int           `json:"lastTurn"`
	Countdown int           `json:"countdown,omitempty"`
	TurnBased bool          `json:"turnBased,omitempty"`
	CanHurry  bool          `json:"canHurry,omitempty"`
	Out       bool          `json:"out,omitempty"`
	ToGo      string        `json:"toGo,omitempty"`
	Deaths    []match.Death `json:"deaths,omitempty"`
	Course    *match.Course `json:"course,omitempty"`
	TheEnd    bool          `json:"theEnd,omitempty"`

	Events []string   `json:"events,omitempty"` // the names of those since the last frame, each once
	Key    []keyEntry `json:"key,omitempty"`    // to the board; only while the player has time to read it

	Score    int            `json:"score"`
	Best     int            `json:"best"`
	Length   int            `json:"length"`
	Stage    int            `json:"stage"`
	Speed    string         `json:"speed"`
	Lives    int            `json:"lives"`
	Top      []scores.Entry `json:"top,omitempty"`
	Notice   string         `json:"notice,omitempty"`   // why scores cannot be kept
	Scored   bool           `json:"scored"`             // this set-up has top scores
	Unscored string         `json:"unscored,omitempty"` // why this game will not be among them

	Players []playerInfo `json:"players,omitempty"` // only for several snakes
	Round   int          `json:"round,omitempty"`
	Draws   int          `json:"draws,omitempty"`

	Picture pictureInfo `json:"picture"`
	Kinds   []kindInfo  `json:"kinds,omitempty"` // of the food in Picture
	Skins   []lookInfo  `json:"skins,omitempty"` // of several snakes
}

type playerInfo struct {
	Name   string `json:"name"`
	Keys   string `json:"keys,omitempty"` // "arrows" or "WASD" for a person
	You    bool   `json:"you,omitempty"`
	Length int    `json:"length"`
	Health int    `json:"health"`
	Wins   int    `json:"wins"`
	Dead   bool   `json:"dead"`
	Fate   string `json:"fate,omitempty"`
	Status string `json:"status,omitempty"` // the ruleset's own
}
