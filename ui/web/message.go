package web

import (
	"encoding/json"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/room"
	"example.com/snake/internal/app/setup"
)

// A message tells a page what has changed, in a game for one as in a room. page/types.js
// has the same types. The page comes with the program, so all but hello.id is free to change.
type message struct {
	Hello *helloInfo `json:"hello,omitempty"` // first on each stream
	Match *matchInfo `json:"match,omitempty"`
	Board *boardInfo `json:"board,omitempty"`
	Floor *floorInfo `json:"floor,omitempty"`

	// Changes says how a [frameInfo] differs from the one before: see changes.go.
	Changes json.RawMessage `json:"changes,omitzero"`

	// These are for a browser that keeps the records.
	Progress   *offer       `json:"progress,omitempty"`
	Scores     *offer       `json:"scores,omitempty"`
	Unrecorded *parkedScore `json:"unrecorded,omitempty"` // what leaving now would record

	// These are for a room.
	Room   *room.State `json:"room,omitempty"`
	At     int64       `json:"at,omitempty"`     // when the frame was made, in milliseconds
	Ended  string      `json:"ended,omitempty"`  // why the stream ends
	Closed bool        `json:"closed,omitempty"` // the room has ended for everyone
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
	Host     string   `json:"host,omitempty"`     // the public name, from -host
	URLs     []string `json:"urls,omitempty"`     // on the networks around, the likeliest first
}

type option struct {
	Name string `json:"name"`
	Help string `json:"help"` // or a level's title

	Preview *preview `json:"preview,omitempty"` // of a level
	Keys    []string `json:"keys,omitempty"`    // the level keys that a mode sets
}

// A matchInfo has what stays for as long as one game is on screen. Only its Choice does
// not describe a save or a replay: that is still the player's own set-up.
type matchInfo struct {
	Choice   *setup.Choice `json:"choice"`
	FileName string        `json:"fileName"`         // of the tab's level file, if it has one
	FileID   int           `json:"fileID,omitempty"` // differs for each level file that is opened
	Brief    setup.Brief   `json:"brief"`
	Size     string        `json:"size"`
	Wrap     bool          `json:"wrap"`
	Growth   int           `json:"growth"`
	Length   int           `json:"length"`
	Apples   string        `json:"apples"`
	Speed    string        `json:"speed"`
	Modes    []string      `json:"modes,omitempty"`

	LastingKeys map[string]string `json:"lastingKeys,omitempty"` // those of Choice that go on to another level

	// These are the level's own, whatever the player has chosen.
	Resizable  bool     `json:"resizable"`
	UsualWrap  bool     `json:"usualWrap"`
	UsualModes []string `json:"usualModes,omitempty"`
}

// A frameInfo is a view, with a few of its fields in the forms that JavaScript needs.
type frameInfo struct {
	match.View
	Phase    string  `json:"phase"`
	Seed     string  `json:"seed"`     // text, since JavaScript's numbers are too small
	Interval float64 `json:"interval"` // in milliseconds
	Progress float64 `json:"progress"`

	Picture pictureInfo `json:"picture"`
	Kinds   []kindInfo  `json:"kinds,omitempty"` // of the food in Picture
	Skins   []lookInfo  `json:"skins,omitempty"` // of several snakes
	Key     []keyEntry  `json:"key,omitempty"`   // to the board
}
