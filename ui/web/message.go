package web

import (
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/picture"
)

// A message is a frame, and whatever else has changed. page/types.js has the same
// types for the page. Other clients may read any field, so none is ever removed.
// It is sent in [longhand] or in [shorthand].
type message struct {
	Hello  *helloInfo `json:"hello,omitempty"`
	Match  *matchInfo `json:"match,omitempty"`
	Board  *boardInfo `json:"board,omitempty"`
	Floor  *floorInfo `json:"floor,omitempty"`
	Notice string     `json:"notice,omitempty"` // why scores cannot be kept, for as long as that is so
	Frame  frameInfo  `json:"frame,omitzero"`

	// These are for a browser that keeps the records, and come when they change.
	Stored       string  `json:"stored,omitempty"` // the progress
	StoredScores string  `json:"storedScores,omitempty"`
	Unrecorded   *string `json:"unrecorded,omitempty"` // a [parkedScore], or "" if leaving would record none

	// These are for [longhand].
	picture picture.Picture
	eaten   []picture.Food
}

type helloInfo struct {
	ID       string            `json:"id"`
	Title    string            `json:"title"`
	Levels   []string          `json:"levels"`
	Modes    map[string]string `json:"modes"`
	ModeList []option          `json:"modeList"` // the same in their order
	Bots     []string          `json:"bots"`
	Rivals   []string          `json:"rivals"` // the bots for several snakes
	Rulesets []option          `json:"rulesets"`

	LevelTitles          []string `json:"levelTitles"`                    // in the order of Levels
	BrowserKeepsProgress bool     `json:"browserKeepsProgress,omitempty"` // and the scores
}

type option struct {
	Name string `json:"name"`
	Help string `json:"help"`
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
	Scored   bool           `json:"scored"`             // this set-up has top scores
	Unscored string         `json:"unscored,omitempty"` // why this game will not be among them

	Players []playerInfo `json:"players,omitempty"` // only for several snakes
	Round   int          `json:"round,omitempty"`
	Draws   int          `json:"draws,omitempty"`

	Picture pictureInfo `json:"picture"`
	Kinds   []kindInfo  `json:"kinds,omitempty"` // of the food in Picture
	Skins   []lookInfo  `json:"skins,omitempty"` // of several snakes
	outline             // only in longhand
}

type playerInfo struct {
	Name   string   `json:"name"`
	Keys   string   `json:"keys,omitempty"` // "arrows" or "WASD" for a person
	You    bool     `json:"you,omitempty"`
	Length int      `json:"length"`
	Health int      `json:"health"`
	Wins   int      `json:"wins"`
	Dead   bool     `json:"dead"`
	Fate   string   `json:"fate,omitempty"`
	Status string   `json:"status,omitempty"` // the ruleset's own
	Look   lookInfo `json:"look,omitzero"`    // only in longhand
}

// An outline is the first snake and the food in brief, for clients that do not draw.
type outline struct {
	Head    spot   `json:"head"`
	Heading string `json:"heading"`
	Body    string `json:"body"`   // a letter for each link from the head back: U, R, D or L
	Glides  bool   `json:"glides"` // the head came from its neighbour
	Trail   string `json:"trail"`  // the link back to where the tail came from, if it moved
	Food    []spot `json:"food,omitempty"`
	Eaten   []spot `json:"eaten,omitempty"` // the latest meal
}
