package main

import (
	"bytes"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/scores"
	"example.com/snake/internal/setup"
	"example.com/snake/internal/words"
	"example.com/snake/level"
	"example.com/snake/mode"
	"example.com/snake/play"
)

// A message is a frame, and whatever else has changed. page/api.js has the same
// types for the page.
type message struct {
	Hello  *serverInfo `json:"hello,omitempty"`
	Match  *matchInfo  `json:"match,omitempty"`
	Board  *boardInfo  `json:"board,omitempty"`
	Notice string      `json:"notice,omitempty"`
	Frame  frameInfo   `json:"frame"`
}

type serverInfo struct {
	ID     string            `json:"id"`
	Levels []string          `json:"levels"`
	Modes  map[string]string `json:"modes"`
	Bots   []string          `json:"bots"`
}

type matchInfo struct {
	Order       order    `json:"order"`
	FileName    string   `json:"fileName"` // of the tab's level file, if it has one
	Wrap        bool     `json:"wrap"`
	Growth      int      `json:"growth"`
	Speed       string   `json:"speed"`
	Modes       []string `json:"modes,omitempty"`
	ReplayMoves *int     `json:"replayMoves,omitempty"`
}

type boardInfo struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Wrap   bool   `json:"wrap"`
	Cells  string `json:"cells"` // row by row: '#' or '.'
}

type frameInfo struct {
	Phase    string  `json:"phase"`
	Won      bool    `json:"won"`
	Dead     bool    `json:"dead"`
	News     string  `json:"news,omitempty"` // how the game ended, or a life was lost
	Moves    int     `json:"moves"`
	Auto     bool    `json:"auto"`
	Assisted bool    `json:"assisted"`
	Interval float64 `json:"interval"` // in milliseconds
	Progress float64 `json:"progress"`

	Score  int            `json:"score"`
	Best   int            `json:"best"`
	Length int            `json:"length"`
	Stage  int            `json:"stage"`
	Speed  string         `json:"speed"`
	Lives  int            `json:"lives"`
	Top    []scores.Entry `json:"top,omitempty"`

	Head    spot   `json:"head"`
	Heading string `json:"heading"`
	Body    string `json:"body"`   // a letter for each link from the head back: U, R, D or L
	Glides  bool   `json:"glides"` // the head came from its neighbour
	Trail   string `json:"trail"`  // the link back to where the tail came from, if it moved
	Food    []spot `json:"food,omitempty"`
	Eaten   []spot `json:"eaten,omitempty"`
}

type spot struct {
	X    int    `json:"x"`
	Y    int    `json:"y"`
	Kind string `json:"kind,omitempty"`
	Left int    `json:"left,omitempty"` // steps until it expires
}

func describeServer(id string) *serverInfo {
	return &serverInfo{id, level.Names(), words.Modes, setup.Stock().Bots}
}

func describeMatch(o order, g snake.Game, file *setup.Catalog) matchInfo {
	info := matchInfo{Order: o, Wrap: g.Board().Wraps(), Growth: g.Growth(), Speed: g.Interval().String(), Modes: g.Rules()}
	if file != nil {
		info.FileName = file.FileName()
	}
	return info
}

func describeBoard(b snake.Board) *boardInfo {
	cells := bytes.Repeat([]byte{'.'}, b.Width()*b.Height())
	for p := range b.Walls() {
		cells[p.Y*b.Width()+p.X] = '#'
	}
	return &boardInfo{b.Width(), b.Height(), b.Wraps(), string(cells)}
}

func describeFrame(f play.Frame, tracker *scores.Tracker) frameInfo {
	g := f.Game
	info := frameInfo{
		Phase: f.Phase.String(), Won: g.Won(), Dead: g.Cause() != "", News: words.LostLife(f.Events),
		Moves: f.Moves, Auto: f.Auto, Assisted: f.Assisted,
		Interval: g.Interval().Seconds() * 1000 / float64(f.Rate), Progress: f.Progress,
		Score: g.Score(), Best: tracker.Best(), Length: g.Len(), Stage: g.Stage(), Speed: words.Speed(f),
		Lives: mode.LivesLeft(g), Top: tracker.Top(),
		Head: spot{X: g.Head().X, Y: g.Head().Y}, Heading: letter(g.Heading()),
	}
	if f.Phase == play.Over {
		info.News = words.Ending(g)
	}
	var body strings.Builder
	for s := range g.Segments() {
		body.WriteString(letter(s.Back))
	}
	info.Body = body.String()
	info.Glides, info.Trail = motion(f.Previous, g)
	for food := range g.Food() {
		info.Food = append(info.Food, spot{food.At.X, food.At.Y, food.Kind, max(food.ExpiresAt-g.Steps(), 0)})
	}
	for _, event := range f.Events {
		if ate, ok := event.(snake.Ate); ok {
			info.Eaten = []spot{{X: ate.Food.At.X, Y: ate.Food.At.Y, Kind: ate.Food.Kind}} // the latest is enough
		}
	}
	return info
}

// motion tells whether the snake slid from one game to the next, and if its tail
// followed, the way back to where that was.
func motion(from, to snake.Game) (glides bool, trail string) {
	if ahead, _ := to.Board().Next(from.Head(), to.Heading()); ahead != to.Head() {
		return false, ""
	}
	for dir := snake.Up; dir <= snake.Left; dir++ {
		if behind, _ := to.Board().Next(to.Tail(), dir); behind == from.Tail() {
			trail = letter(dir)
		}
	}
	return true, trail
}

func letter(d snake.Direction) string { return [...]string{"", "U", "R", "D", "L"}[d] }
