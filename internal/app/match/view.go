package match

import (
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/play"
)

// A Source is where a game came from.
type Source uint8

// The sources.
const (
	Fresh  Source = iota // a set-up
	Saved                // a save, which is played on
	Replay               // a record, which is watched
)

// A View is all that a front-end shows. Each of its texts is one line of limited
// length, with no control characters.
type View struct {
	// Setup is the same pointer until the level changes. While a file is played
	// or watched, it is the set-up to go back to.
	Setup  *setup.Setup
	Source Source
	Name   string // of the level or the file
	Seed   uint64 // of this game, even if it was random

	Picture picture.Picture
	Events  []snake.Event  // since Run last drew
	Eaten   []picture.Food // in those events

	// These are as in [play.Frame].
	Phase          play.Phase
	Progress       float64
	Moves, Rate    int
	Auto, Assisted bool

	Interval   time.Duration // between steps, at Rate
	Speed      string        // the same, like "6.7/s"
	TotalMoves int           // the furthest that Jump can go
	HasBot     bool          // SetBot has a bot to hand over to

	News    string // stays up for a few moves; once Phase is Over, it is the last move's
	Ending  string // how the game ended, once Phase is Over
	Verdict string // the first sentence of Ending
	Next    string // the title of the level that a win offers, or ""

	// These are for a game of one snake.
	Game                        snake.Game
	Score, Length, Stage, Lives int
	Won, Dead                   bool
	Status                      string // the app's own

	Scored   bool   // this set-up has a table of scores
	Unscored string // why this game will not enter it, or ""
	Best     int    // counting this game, if it counts
	Top      []scores.Entry
	Notice   string // the present trouble with the scores, or ""

	// These are for an arena.
	Players []Player // in the order of Picture.Snakes
	Round   int      // from 1; 0 in a replay
	Draws   int
}

// A Player is one snake in an arena.
type Player struct {
	Name           string
	Keys           string // "arrows" or "WASD" for a person, and otherwise ""
	Length, Health int
	Wins           int // with this round, once it is over
	Dead           bool
	Fate           string // how it died, like "hit a wall"
}

// offerNext names the next level, or says why it cannot be played.
func (v *View) offerNext(next setup.Setup, err error) {
	if v.Next = next.LevelTitle; err != nil {
		v.Next = ""
		v.Ending += " The next level cannot start: " + words.Printable(words.Cause(err), 200)
	}
}
