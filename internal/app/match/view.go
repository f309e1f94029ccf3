package match

import (
	"slices"
	"strings"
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
	Fresh  Source = iota // a plan
	Saved                // a save or a diagram, which is played on
	Replay               // a record, which is watched
)

// A View is all that a front-end shows. Each of its texts is one line of limited
// length, with no control characters.
type View struct {
	Opening *Opening // the same pointer for as long as one game is on screen

	// Plan is the same pointer until the level changes. While a file is played
	// or watched, it is the set-up to go back to.
	Plan      *setup.Plan
	Source    Source
	Name      string // of the level or the file
	Seed      uint64 // of this game, even if it was random
	CanGoBack bool   // [Series.Back] has a game to go to
	Failure   error  // the fault in the app's code that ended this round, or nil

	Picture picture.Picture
	Events  []snake.Event  // since Run last drew
	Eaten   []picture.Food // in those events

	// These are as in [play.Frame].
	Phase          play.Phase
	Progress       float64
	Moves, Rate    int
	Auto, Assisted bool

	Countdown      int           // 3, 2 and 1 while Phase is Running and nothing moves yet; otherwise 0
	Interval       time.Duration // between steps, at Rate
	Speed          string        // the same, like "6.7/s"
	CanHurry       bool          // no person is left in the game, so Faster and Slower work
	TotalMoves     int           // the furthest that Jump can go
	Turn, LastTurn int           // Moves and TotalMoves, as the game or its file counts them
	HasBot         bool          // a bot was chosen for the game of one snake

	News    string // stays up for a few moves; once Phase is Over, it is the last move's
	Ending  string // how the game ended, once Phase is Over
	Verdict string // the first sentence of Ending
	Next    string // the title of the level that a win offers, or ""

	Course *Course // nil unless the app has its own levels
	TheEnd bool    // this win has finished a campaign

	// These are for a game of one snake.
	Game                        snake.Game
	Score, Length, Stage, Lives int
	Won, Dead                   bool
	TurnBased                   bool   // a person's snake moves only at a key
	ToGo                        string // what is left to do, like "3 apples left"; "" if there is no goal
	Status                      string // the app's own

	Scored   bool   // this set-up has a table of scores
	Unscored string // why this game will not enter it, or ""
	Best     int    // counting this game, if it counts
	Top      []scores.Entry
	Notice   string // the present trouble with the scores, or ""

	// These are for an arena.
	Players []Player // in the order of Picture.Snakes
	Out     bool     // there are people in the game, all are dead, and the bots play on
	Round   int      // from 1; 0 in a replay
	Draws   int
	Deaths  []Death // all those in a replay, in order; in play, the bots' lapses, with the latest first

	botMoved   bool
	peopleDead bool // as Out, but a rule may yet bring them back
	news       []phrase
	commentary *commentary // nil for one snake
}

// An Opening is a game as it began.
type Opening struct {
	Brief    setup.Brief
	Action   string     // what the action key does; "" if this game has no such key
	Game     snake.Game // if there is one snake
	Board    snake.Board
	Interval time.Duration // at a Rate of 1
}

// A Player is one snake in an arena.
type Player struct {
	Name           string
	Person         bool
	You            bool   // see [View.SeenBy]
	Keys           string // "arrows" or "WASD"; see [View.AtKeyboard]
	Length, Health int
	Wins           int // with this round, once it is over
	Dead           bool
	Status         string // the ruleset's own
	Fate           string // how it died, like "hit a wall"
}

// A Death is a place to jump to: where a snake died, or its bot gave no move.
type Death struct {
	Snake int    `json:"snake"`
	Move  int    `json:"move"` // for [Series.Jump]
	Turn  int    `json:"turn"` // as the file counts
	Text  string `json:"text"` // like "Blue hit a wall."
}

// Nobody is the seat of one who only watches.
const Nobody = -1

// A phrase is some words, as they are said to the person in a seat.
type phrase func(you int) string

// SeenBy returns v in the words for a screen on which the snake in a seat is "you".
func (v View) SeenBy(you int) View {
	var items []string
	for _, say := range v.news {
		if len(v.news) > 1 {
			items = append(items, words.Sentence(say(you))) // so that they do not run together
		} else {
			items = append(items, say(you))
		}
	}
	v.News = words.Printable(strings.Join(items, " "), maxNews)
	if v.commentary == nil {
		return v
	}
	v.Players = slices.Clone(v.Players)
	for seat := range v.Players {
		v.Players[seat].You, v.Players[seat].Fate = seat == you, v.commentary.fate(seat, you)
	}
	if v.Phase == play.Over && v.Failure == nil {
		v.Verdict, v.Ending = v.commentary.ending(you)
	}
	return v
}
