package web

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
)

// A screen makes the messages for one stream, and leaves out what its page knows.
type screen struct {
	hello *helloInfo // until it is sent
	looks *palette

	// A full server makes 5,000 frames a second. Their garbage would hold up every
	// game, so each frame is made in the memory of an earlier one.
	frame, spare *frameInfo
	changes      []byte
}

func newScreen(id string, c *setup.App) *screen {
	hello := &helloInfo{ID: id, Modes: []option{}, Bots: c.Bots, Rivals: c.Rivals}
	for _, l := range c.Levels {
		hello.Levels = append(hello.Levels, option{Name: l.Name, Help: l.Title()})
	}
	for _, m := range c.Modes {
		hello.Modes = append(hello.Modes, option{Name: m.Rule.Name, Help: m.Help})
	}
	for _, r := range c.Rulesets {
		hello.Rulesets = append(hello.Rulesets, option{Name: r.Name, Help: r.Help})
	}
	return &screen{hello: hello, looks: newPalette(c.Theme, c.Looks), frame: new(frameInfo), spare: new(frameInfo)}
}

// update returns the next message, which lasts until the one after. A room may have no new view for it.
func (s *screen) update(v *match.View, drawn drawing) message {
	msg := message{Hello: s.hello}
	s.hello = nil
	if v == nil {
		return msg
	}
	p, before, first := v.Picture, &s.frame.View, s.frame.Choice == nil
	if first || before.GameID != v.GameID {
		msg.Match = describeMatch(v)
	}
	if before.Picture.Board != p.Board {
		msg.Board = describeBoard(p)
	}
	if first || !slices.Equal(before.Picture.Marks, p.Marks) || !slices.Equal(before.Picture.Hazards, p.Hazards) {
		msg.Floor = describeFloor(p, s.looks)
	}
	frame := s.spare
	*frame = frameInfo{
		View: *v, Phase: v.Phase.String(), Seed: strconv.FormatUint(v.Seed, 10),
		Interval: v.Interval.Seconds() * 1000, Progress: math.Round(v.Progress*1000) / 1000,
		Picture: drawn.Picture, Kinds: drawn.Kinds, Skins: s.frame.Skins, Key: s.frame.Key,
	}
	if msg.Match != nil {
		frame.Skins = describeSkins(v.Players)
	}
	if msg.Board != nil || msg.Floor != nil || !slices.EqualFunc(frame.Kinds, s.frame.Kinds, sameKind) {
		frame.Key = s.looks.key(p)
	}
	s.changes = changes(s.changes[:0], s.frame, frame, first)
	msg.Changes, s.frame, s.spare = s.changes, frame, s.frame
	return msg
}

func sameKind(a, b kindInfo) bool { return a.Name == b.Name }

func describeMatch(v *match.View) *matchInfo {
	b, g := v.Picture.Board, v.Start
	info := &matchInfo{
		Choice: v.Choice, FileName: v.Choice.FileName(), FileID: v.Choice.FileID(), Brief: v.Brief,
		Size: fmt.Sprintf("%dx%d", b.Width(), b.Height()), Wrap: b.Wraps(),
		Growth: g.Growth(), Length: g.Len(), Modes: g.Rules(),
	}
	if v.Source == match.Fresh {
		usual := v.Choice.Usual()
		info.UsualWrap, info.UsualModes = usual.Board().Wraps(), usual.Rules()
		info.Resizable, info.LastingKeys = v.Choice.Resizable(), v.Choice.LastingKeys()
		g = v.Choice.Sample
	}
	info.Apples, info.Speed = describeApples(g), describeSpeed(v, g)
	return info
}
