package web

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/draw/picture"
)

// A helloInfo has what stays for as long as a stream.
type helloInfo struct {
	ID       string   `json:"id"` // the secret in the address of each request
	Levels   []option `json:"levels"`
	Modes    []option `json:"modes"`
	Bots     []string `json:"bots"`
	Rivals   []string `json:"rivals"` // the bots for several snakes
	Rulesets []option `json:"rulesets"`

	BrowserKeeps bool `json:"browserKeeps,omitempty"` // the progress and the scores
	reach
}

// A reach says who can open a server's page. That of a [Handler] is zero, since only
// its own program knows.
type reach struct {
	OnlyHere bool     `json:"onlyHere,omitempty"` // the server listens on loopback
	Host     string   `json:"host,omitempty"`     // the public name, from -host
	URLs     []string `json:"urls,omitempty"`     // on the networks around, the likeliest first
}

type option struct {
	Name    string   `json:"name"`
	Help    string   `json:"help"`             // or a level's title
	Preview scene    `json:"preview,omitzero"` // of a level's start
	Keys    []string `json:"keys,omitempty"`   // the level keys that a mode sets
}

func newScreen(id string, app *setup.App) *screen {
	hello := &helloInfo{ID: id, Modes: []option{}, Bots: app.Bots, Rivals: app.Rivals}
	for _, l := range app.Levels {
		hello.Levels = append(hello.Levels, option{Name: l.Name, Help: l.Title()})
	}
	for _, m := range app.Modes {
		keys := slices.Sorted(maps.Keys(m.Keys))
		hello.Modes = append(hello.Modes, option{Name: m.Rule.Name, Help: m.Help, Keys: keys})
	}
	for _, r := range app.Rulesets {
		hello.Rulesets = append(hello.Rulesets, option{Name: r.Name, Help: r.Help})
	}
	return &screen{frame: frame{Hello: hello}, looks: newPalette(app)}
}

func (s *screen) addPreviews(app *setup.App) {
	const maxCells = 64 * 64
	for i, l := range app.Levels {
		if b := l.File.Board(); app.Campaign || b.Width()*b.Height() > maxCells {
			continue
		}
		if c, err := app.Check(setup.Choice{Level: l.Name, Seed: "1"}); err == nil {
			s.Hello.Levels[i].Preview = s.looks.scene(picture.Of(c.Sample))
		}
	}
}

// A matchInfo has what stays for as long as one game is on screen. Only its Choice does
// not describe a save or a replay: that is still the player's own set-up.
type matchInfo struct {
	GameID   int           `json:"-"` // so that even a restart is a change
	Choice   *setup.Choice `json:"choice"`
	FileName string        `json:"fileName"`         // of the tab's level file, if it has one
	FileID   int           `json:"fileID,omitempty"` // differs for each level file that is opened
	Brief    setup.Brief   `json:"brief"`
	Growth   int           `json:"growth"`
	Length   int           `json:"length"`
	Apples   string        `json:"apples"`
	Speed    string        `json:"speed"`
	Modes    []string      `json:"modes,omitempty"`
	Skins    []*lookInfo   `json:"skins,omitempty"` // of several snakes

	LastingKeys map[string]string `json:"lastingKeys,omitempty"` // those of Choice that go on to another level

	// These are the level's own, whatever the player has chosen.
	Resizable  bool     `json:"resizable"`
	UsualWrap  bool     `json:"usualWrap"`
	UsualModes []string `json:"usualModes,omitempty"`
}

func describeMatch(v *match.View) *matchInfo {
	c, g := v.Choice, v.Start
	info := &matchInfo{
		GameID: v.GameID, Choice: c, FileName: c.FileName(), FileID: c.FileID, Brief: v.Brief,
		Growth: g.Growth(), Length: g.Len(), Modes: g.Rules(),
	}
	for _, p := range v.Players {
		info.Skins = append(info.Skins, describeLook(picture.SnakeLook(p.Colour)))
	}
	if v.Source == match.Fresh {
		info.UsualWrap, info.UsualModes = c.Usual().Board().Wraps(), c.Usual().Rules()
		info.Resizable, info.LastingKeys = c.Resizable(), c.LastingKeys()
		g = c.Sample
	}
	info.Apples, info.Speed = strconv.Itoa(g.AppleCount()), fmt.Sprint(v.StartInterval.Round(10*time.Microsecond))
	if g.WinOnClear() {
		info.Apples = "those on the map"
	}
	if v.TurnBased {
		info.Speed = "turn-based"
	} else if g.AddScore(math.MaxInt32).Interval() < g.Interval() {
		info.Speed += ", then faster"
	}
	return info
}
