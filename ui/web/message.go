package web

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/play"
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
	Length int      `json:"length"`
	Health int      `json:"health"`
	Wins   int      `json:"wins"`
	Dead   bool     `json:"dead"`
	Fate   string   `json:"fate,omitempty"`
	Look   lookInfo `json:"look,omitzero"` // only in longhand
}

// A narrator makes the messages for one screen, and leaves out what that knows.
type narrator struct {
	id      string
	looks   *palette
	opening *match.Opening
	board   snake.Board
	marks   []picture.Mark
	hazards []picture.Hazard
}

// tell describes a view.
func (n *narrator) tell(v match.View) message {
	p, catalog, first := v.Picture, v.Plan.Catalog, n.opening == nil
	msg := message{Notice: v.Notice, picture: p, eaten: v.Eaten}
	if first {
		n.looks = newPalette(paint.Theme{}, catalog.Looks)
		msg.Hello = describeApp(n.id, catalog)
	}
	if n.opening != v.Opening {
		msg.Match = describeMatch(v)
	}
	if n.board != p.Board {
		msg.Board = describeBoard(p)
	}
	if first || !slices.Equal(n.marks, p.Marks) || !slices.Equal(n.hazards, p.Hazards) {
		msg.Floor = describeFloor(p, n.looks)
	}
	msg.Frame = describeFrame(v, n.looks)
	n.opening, n.board, n.marks, n.hazards = v.Opening, p.Board, p.Marks, p.Hazards
	return msg
}

func describeApp(id string, c *setup.Catalog) *helloInfo {
	info := &helloInfo{ID: id, Title: c.Title, Levels: c.Levels, Modes: map[string]string{}, Bots: c.Bots, Rivals: c.Rivals}
	for _, m := range c.Modes {
		info.Modes[m.Rule.Name] = m.Help
		info.ModeList = append(info.ModeList, option{m.Rule.Name, m.Help})
	}
	for _, r := range c.Rulesets {
		info.Rulesets = append(info.Rulesets, option{r.Name, r.Help})
	}
	return info
}

func describeMatch(v match.View) *matchInfo {
	b, g := v.Opening.Board, v.Opening.Game
	info := &matchInfo{
		Order: v.Plan.Choice, FileName: v.Plan.Catalog.FileName(), Name: v.Name, Source: sourceFresh,
		Size: fmt.Sprintf("%dx%d", b.Width(), b.Height()), Wrap: b.Wraps(),
		Growth: g.Growth(), Length: g.Len(), Apples: g.AppleCount(), Modes: g.Rules(),
		Speed: v.Opening.Interval.Round(time.Microsecond * 10).String(),
	}
	switch v.Source {
	case match.Saved:
		info.Source = sourceSaved
	case match.Replay:
		moves := v.TotalMoves
		info.Source, info.ReplayMoves = sourceReplay, &moves
	}
	return info
}

func describeFrame(v match.View, looks *palette) frameInfo {
	food := newKindTable(looks.food)
	info := frameInfo{
		Phase: v.Phase.String(), Won: v.Won, Dead: v.Dead, News: v.News, Status: v.Status, Next: v.Next,
		Seed: strconv.FormatUint(v.Seed, 10), Moves: v.Moves, Auto: v.Auto, Assisted: v.Assisted, HasBot: v.HasBot, CanGoBack: v.CanGoBack,
		Interval: v.Interval.Seconds() * 1000, Progress: math.Round(v.Progress*1000) / 1000,
		Score: v.Score, Best: v.Best, Length: v.Length, Stage: v.Stage, Speed: v.Speed, Lives: v.Lives,
		Top: v.Top, Scored: v.Scored, Unscored: v.Unscored, Round: v.Round, Draws: v.Draws,
		Picture: describePicture(v.Picture, v.Eaten, food), Skins: describeSkins(v.Picture),
	}
	info.Kinds = food.kinds
	if v.Phase == play.Over {
		info.News, info.Verdict = v.Ending, v.Verdict
	}
	for _, p := range v.Players {
		info.Players = append(info.Players, playerInfo{Name: p.Name, Keys: p.Keys, Length: p.Length, Health: p.Health, Wins: p.Wins, Dead: p.Dead, Fate: p.Fate})
	}
	return info
}
