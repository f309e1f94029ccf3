//go:build !js

package web

import (
	"encoding/json"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/draw/picture"
)

// longhand encodes a message for a client other than the page. Its frame is whole,
// and each thing in it has its own kind and look.
func longhand(msg message) ([]byte, error) {
	frame := &msg.Frame
	frame.outline = outlineOf(msg.picture, msg.eaten)
	spellOut(frame.Picture.Food, frame.Kinds)
	spellOut(frame.Picture.Eaten, frame.Kinds)
	for i, skin := range frame.Skins {
		frame.Picture.Snakes[i].Look = &skin
	}
	for i := range frame.Players {
		frame.Players[i].Look = describeLook(picture.SnakeLook(i))
	}
	if floor := msg.Floor; floor != nil {
		spellOut(floor.Marks, floor.Kinds)
		for i := range floor.Hazards {
			floor.Hazards[i].Look = &floor.Hazard
		}
	}
	return json.Marshal(msg)
}

func spellOut(things []thing, kinds []kindInfo) {
	for i, t := range things {
		kind := &kinds[t.Of]
		things[i].Kind = kind.Name
		if !kind.Stock {
			things[i].Look = &kind.lookInfo
		}
	}
}

func outlineOf(p picture.Picture, eaten []picture.Food) (o outline) {
	for _, f := range p.Food {
		o.Food = append(o.Food, spot{point(f.At), f.Kind, f.Left})
	}
	for _, f := range latest(eaten, 1) {
		o.Eaten = []spot{{point: point(f.At), Kind: f.Kind}}
	}
	if len(p.Snakes) == 0 || len(p.Snakes[0].Segments) == 0 {
		return o
	}
	s := p.Snakes[0]
	var body strings.Builder
	for _, segment := range s.Segments {
		body.WriteString(letter(segment.Back.Dir))
	}
	o.Head, o.Heading = at(s.Segments[0].At), letter(s.Segments[0].Front)
	o.Body, o.Glides, o.Trail = body.String(), s.Glides, letter(s.Trail.Dir)
	return o
}

func letter(d snake.Direction) string { return [...]string{"", "U", "R", "D", "L"}[d] }
