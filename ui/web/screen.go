package web

import (
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strconv"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/room"
	"example.com/snake/internal/draw/picture"
)

// A frame is all that a page knows, in a game for one as in a room. page/types.js has the
// same types. The page comes with the program, so all but hello.id is free to change.
type frame struct {
	Hello *helloInfo `json:"hello"`
	Match *matchInfo `json:"match,omitempty"` // nil until a room has laid out a round
	Key   []keyEntry `json:"key,omitempty"`   // to the board
	scene
	match.View

	// These are fields of the view, in the forms that JavaScript needs.
	Phase    string  `json:"phase"`
	Seed     string  `json:"seed"`     // text, since JavaScript's numbers are too small
	Interval float64 `json:"interval"` // in milliseconds
	Progress float64 `json:"progress"`

	// These are for a browser that keeps the records.
	ProgressOffer *offer       `json:"progressOffer,omitempty"`
	ScoresOffer   *offer       `json:"scoresOffer,omitempty"`
	Unrecorded    *parkedScore `json:"unrecorded,omitempty"` // what leaving now would record

	// These are for a room.
	Room *room.State `json:"room,omitempty"`
	At   int64       `json:"at,omitempty"` // when the view was made, in milliseconds; it differs for each
}

// A screen holds the frame of one stream, and knows what its page has been told.
type screen struct {
	frame
	looks *palette

	// A full server sends 5,000 frames a second. Their garbage would hold up every
	// game, so each is sent from the memory of the one before.
	sent frame
	text []byte
}

func (s *screen) show(v *match.View, drawn drawing) {
	p, before, first := v.Picture, s.View.Picture, s.Match == nil
	if first || s.GameID != v.GameID {
		s.Match = describeMatch(v)
	}
	if before.Board != p.Board {
		s.Board = describeBoard(p)
	}
	if first || !slices.Equal(before.Marks, p.Marks) || !slices.Equal(before.Hazards, p.Hazards) {
		s.Floor = s.looks.floor(p)
	}
	sameKind := func(a, b picture.Thing) bool { return a.Kind == b.Kind }
	if s.Board != s.sent.Board || s.Floor != s.sent.Floor || !slices.EqualFunc(before.Food, p.Food, sameKind) {
		s.Key = s.looks.key(p)
	}
	s.View, s.Drawing = *v, drawn
	s.Phase, s.Seed = v.Phase.String(), strconv.FormatUint(v.Seed, 10)
	s.Interval, s.Progress = v.Interval.Seconds()*1000, math.Round(v.Progress*1000)/1000
}

// flush returns the JSON that brings the page up to date: the whole frame at first, and
// then its changes. The next call writes over it.
func (s *screen) flush() []byte {
	if s.text == nil {
		s.text, _ = json.Marshal(&s.frame) // plain data always encodes
	} else {
		before, now := reflect.ValueOf(&s.sent).Elem(), reflect.ValueOf(&s.frame).Elem()
		s.text = appendChanges(s.text[:0], frameFields, before, now)
	}
	s.sent = s.frame
	return s.text
}
