package web

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/play"
)

// These bound the events that one frame names. A rule may report any.
const (
	maxEvents    = 8
	maxEventName = 40
)

// A screen makes the messages for one stream, and leaves out what its page knows.
type screen struct {
	hello   *helloInfo // until it is sent
	looks   *palette
	opening *match.Opening
	board   snake.Board
	marks   []picture.Mark
	hazards []picture.Hazard
	frame   frameInfo
}

func newScreen(id string, c *setup.Catalog) *screen {
	hello := &helloInfo{ID: id, Modes: []option{}, Bots: c.Bots, Rivals: c.Rivals}
	for _, name := range c.Levels {
		hello.Levels = append(hello.Levels, option{name, c.LevelTitle(name)})
	}
	for _, m := range c.Modes {
		hello.Modes = append(hello.Modes, option{m.Rule.Name, m.Help})
	}
	for _, r := range c.Rulesets {
		hello.Rulesets = append(hello.Rulesets, option{r.Name, r.Help})
	}
	return &screen{hello: hello, looks: newPalette(c.Theme, c.Looks)}
}

// update returns the next message. A room may have no new view for it.
func (s *screen) update(v *match.View) message {
	msg := message{Hello: s.hello}
	s.hello = nil
	if v == nil {
		return msg
	}
	p, first := v.Picture, s.opening == nil
	if s.opening != v.Opening {
		msg.Match = describeMatch(*v)
	}
	if s.board != p.Board {
		msg.Board = describeBoard(p)
	}
	if first || !slices.Equal(s.marks, p.Marks) || !slices.Equal(s.hazards, p.Hazards) {
		msg.Floor = describeFloor(p, s.looks)
	}
	frame := describeFrame(*v, s.looks)
	msg.Changes = changes(&s.frame, &frame, first)
	s.opening, s.board, s.marks, s.hazards, s.frame = v.Opening, p.Board, p.Marks, p.Hazards, frame
	return msg
}

var frameFields = reflect.VisibleFields(reflect.TypeFor[frameInfo]())

// changes compares the fields of two frames before any is encoded, since few change
// in a step. The first frame needs all those that are not optional.
func changes(before, now *frameInfo, first bool) map[string]any {
	changed := map[string]any{}
	for _, field := range frameFields {
		name, _, optional := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		old := reflect.ValueOf(before).Elem().FieldByIndex(field.Index)
		value := reflect.ValueOf(now).Elem().FieldByIndex(field.Index)
		switch known := optional || !first; {
		case known && reflect.DeepEqual(old.Addr().Interface(), value.Addr().Interface()):
		case optional && value.IsZero():
			changed[name] = nil
		default:
			changed[name] = value.Interface()
		}
	}
	return changed
}

func describeMatch(v match.View) *matchInfo {
	b, g := v.Opening.Board, v.Opening.Game
	info := &matchInfo{
		Order: v.Plan.Choice, FileName: v.Plan.Catalog.FileName(), Name: v.Name, Source: sourceFresh,
		Size: fmt.Sprintf("%dx%d", b.Width(), b.Height()), Wrap: b.Wraps(),
		Growth: g.Growth(), Length: g.Len(), Apples: g.AppleCount(), Modes: g.Rules(),
		Speed:  v.Opening.Interval.Round(time.Microsecond * 10).String(),
		Action: v.Opening.Action, Brief: v.Opening.Brief, FileID: v.Plan.Catalog.FileID,
	}
	switch v.Source {
	case match.Fresh:
		usual := v.Plan.Usual()
		info.UsualWrap, info.UsualModes, info.Apples = usual.Board().Wraps(), usual.Rules(), v.Plan.Sample.AppleCount()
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
		Notice: v.Notice, Top: v.Top, Scored: v.Scored, Unscored: v.Unscored, Round: v.Round, Draws: v.Draws,
		Turn: v.Turn, LastTurn: v.LastTurn, Countdown: v.Countdown, TurnBased: v.TurnBased, CanHurry: v.CanHurry, Out: v.Out,
		ToGo: v.ToGo, Deaths: v.Deaths, Course: v.Course, TheEnd: v.TheEnd, Events: eventNames(v),
		Picture: describePicture(v.Picture, v.Eaten, food), Skins: describeSkins(v.Picture),
	}
	info.Kinds = food.kinds
	if v.Phase != play.Running || v.TurnBased || v.Moves == 0 {
		info.Key = looks.key(v.Picture)
	}
	if v.Phase == play.Over {
		info.News, info.Verdict = v.Ending, v.Verdict
	}
	for _, p := range v.Players {
		info.Players = append(info.Players, playerInfo{
			Name: p.Name, Keys: p.Keys, You: p.You, Length: p.Length, Health: p.Health, Wins: p.Wins, Dead: p.Dead,
			Fate: p.Fate, Status: p.Status,
		})
	}
	return info
}

// eventNames names the events that the page may make a sound for. Someone who plays
// among several snakes hears no rival eat, die or win.
func eventNames(v match.View) (names []string) {
	isHere := func(p match.Player) bool { return p.You || p.Keys != "" }
	playing := slices.ContainsFunc(v.Players, isHere)
	for _, event := range v.Events {
		if seat := snakeOf(event); playing && 0 <= seat && seat < len(v.Players) && !isHere(v.Players[seat]) {
			continue
		}
		name, _ := guard.Get("an event", func() (string, error) { return event.EventName(), nil }) // a sound is not worth an error
		name = words.Printable(name, maxEventName)
		if name != "" && len(names) < maxEvents && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// snakeOf returns the one of several snakes that an event is about, or -1.
func snakeOf(event snake.Event) int {
	switch e := event.(type) {
	case arena.Ate:
		return e.Snake
	case arena.Died:
		return e.Snake
	case arena.Won:
		return e.Snake
	}
	return -1
}
