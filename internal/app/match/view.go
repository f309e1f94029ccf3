package match

import (
	"io"
	"slices"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/internal/session"
	"example.com/snake/play"
)

// A Source is where a game came from.
type Source string

// The sources.
const (
	Fresh  Source = "fresh"  // a choice
	Saved  Source = "saved"  // a save or a diagram, which is played on
	Replay Source = "replay" // a record, which is watched
)

// A View is all that a front-end shows. Each of its texts is one line of limited
// length, with no control characters. Views share their slices and maps, so a screen
// must not change those.
type View struct {
	// These stay for as long as one game is on screen.
	GameID        int           `json:"gameID"` // differs for each game
	Choice        *setup.Choice `json:"-"`      // while a file is played or watched, the one to go back to
	Source        Source        `json:"source"`
	Name          string        `json:"name"`        // of the level or the file
	Seed          uint64        `json:"seed,string"` // of this game, even if it was random
	Brief         setup.Brief   `json:"-"`
	Action        string        `json:"action,omitempty"` // what the action key does; "" if there is no such key
	Start         snake.Game    `json:"-"`                // if there is one snake
	StartInterval time.Duration `json:"-"`                // at a Rate of 1
	HasBot        bool          `json:"hasBot"`           // a bot was chosen for the game of one snake
	People        []int         `json:"-"`                // their seats

	session.Clock // a step that reports a [play.Via] is shown in several legs, each a view of its own

	Picture    picture.Picture `json:"-"`                // of the leg
	Eaten      []picture.Thing `json:"-"`                // since Run last drew; only in the views that it draws
	EventNames []string        `json:"events,omitempty"` // likewise, each once, for a screen that makes sounds

	Phase        play.Phase `json:"-"`
	Speed        string     `json:"speed"` // like "6.7/s"
	WaitsForKeys bool       `json:"waitsForKeys,omitempty"`
	Turn         int        `json:"turn"`     // Moves, as the game or its file counts them
	LastTurn     int        `json:"lastTurn"` // TotalMoves, likewise
	CanGoBack    bool       `json:"canGoBack"`
	Played       bool       `json:"played,omitempty"` // [Match.WriteReplay] has moves to write

	Controls map[Command]Control `json:"controls"`
	Proceeds Command             `json:"proceeds,omitempty"` // what [Proceed] means now
	Prompt   Prompt              `json:"prompt"`

	News    string `json:"news,omitempty"`    // stays up for a few moves; once Phase is Over, it is the last move's
	Ending  string `json:"ending,omitempty"`  // how the game ended, once Phase is Over
	Verdict string `json:"verdict,omitempty"` // the first sentence of Ending
	Next    string `json:"next,omitempty"`    // the title of the level that a win offers
	Failure error  `json:"-"`                 // the fault in the app's code that ended this round, or nil

	Levels *LevelList `json:"levels,omitempty"` // nil unless the app has its own
	TheEnd bool       `json:"theEnd,omitempty"` // this win has finished a campaign

	// These are for a game of one snake.
	Game      snake.Game `json:"-"`
	Score     int        `json:"score"`
	Length    int        `json:"length"`
	Stage     int        `json:"stage"`
	Lives     int        `json:"lives"`
	Won       bool       `json:"won"`
	Dead      bool       `json:"dead"`
	TurnBased bool       `json:"turnBased,omitempty"` // a person's snake moves only at a key
	ToGo      string     `json:"toGo,omitempty"`      // what is left to do, like "3 apples left"
	Status    string     `json:"status,omitempty"`    // the app's own
	Attempt   string     `json:"attempt,omitempty"`   // for [Match.TakeUp], while a puzzle is under way

	Scored   bool           `json:"scored"`             // this set-up has a table of scores
	Unscored string         `json:"unscored,omitempty"` // why this game will not enter it
	Best     int            `json:"best"`               // counting this game, if it counts
	Top      []scores.Entry `json:"top,omitempty"`
	Notice   string         `json:"notice,omitempty"` // the present trouble with the scores

	// These are for an arena.
	Players []Player `json:"players,omitempty"` // in the order of Picture.Snakes
	You     int      `json:"you"`               // the seat that the texts call "you", or Nobody
	Out     bool     `json:"out,omitempty"`     // there are people in the game, all are dead, and the bots play on
	Round   int      `json:"round,omitempty"`   // from 1; 0 in a replay
	Draws   int      `json:"draws,omitempty"`
	Tally   []int    `json:"tally,omitempty"`  // each seat's wins and then the draws, for [setup.Choice.Tally]
	Deaths  []Death  `json:"deaths,omitempty"` // of a replay, in order; in play, the bots' lapses, latest first

	FirstTo   int  `json:"firstTo,omitempty"`   // the wins that end the match; 0 if it has no end
	MatchOver bool `json:"matchOver,omitempty"` // a player has them, and the next round begins a rematch

	key        string // of the table of scores; "" if there is none
	botMoved   bool
	peopleDead bool // as Out, but a rule may yet bring them back
	inRoom     bool
	tally      *tally // for the holder of the match's lock
	decided    int    // the rounds so far, in this tally and those before it
	events     []event
	news       []phrase
	commentary *commentary // nil for one snake
	save       func(io.Writer) error
	recording  func() recording // it runs the app's rules; in a match's view, that of the round played last

	restartOf     int  // the GameID of the game that was given up for this one
	undoesRestart bool // [Rewind] now returns to that game
}

// A Player is one snake in an arena.
type Player struct {
	Name   string `json:"name"`
	Person bool   `json:"person,omitempty"`
	Keys   string `json:"keys,omitempty"` // "arrows" or "WASD"; "" in a room
	Away   bool   `json:"away,omitempty"` // see [Match.StandIn]
	Length int    `json:"length"`
	Health int    `json:"health"`
	Wins   int    `json:"wins"` // with this round, once it is over
	Dead   bool   `json:"dead"`
	Fate   string `json:"fate,omitempty"`   // how it died, like "hit a wall"
	Status string `json:"status,omitempty"` // the ruleset's own
	Place  int    `json:"place,omitempty"`  // on the podium, from 1, once the match is over
	Colour int    `json:"-"`                // for [picture.SnakeLook]; it is the seat, unless people have left a room

	id string // what the tally knows them by
}

// A Death is a place to jump to: where a snake died, or its bot gave no move.
type Death struct {
	Snake int    `json:"snake"`
	Move  int    `json:"move"` // for [Match.Jump]
	Turn  int    `json:"turn"` // as the file counts
	Text  string `json:"text"` // like "Blue hit a wall."
}

// Nobody is the seat of one who only watches.
const Nobody = -1

// SeenBy returns v in the words for the own screen of the person in a seat.
func (v View) SeenBy(you int) View {
	v.wordFor(you)
	v.EventNames = v.eventNames([]int{you})
	v.Prompt = v.seatPrompt(you)
	return v
}

// AtKeyboard returns v as one screen shows it to all the people who play: it calls one who
// plays alone "you".
func (v View) AtKeyboard() View {
	v.wordFor(slices.IndexFunc(v.Players, func(p Player) bool { return p.Name == lonePerson }))
	v.EventNames = v.eventNames(v.People)
	v.Prompt = v.keyboardPrompt()
	return v
}

// wordFor fills in the texts in which the snake in a seat is "you".
func (v *View) wordFor(you int) {
	v.You, v.News = you, say(v.news, you)
	if v.commentary == nil {
		return
	}
	for seat, p := range v.Players {
		if fate := v.commentary.fate(seat, you); fate != p.Fate {
			v.Players = slices.Clone(v.Players) // as long as no fate speaks of you, all screens have one list
			v.Players[seat].Fate = fate
		}
	}
	if v.Phase == play.Over && v.Failure == nil {
		v.Verdict, v.Ending = v.ending(you)
	}
}
