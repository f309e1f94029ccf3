package web

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/app/workshop"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/level"
)

// These are the actions of page/workshop.html, which holds the draft and sends it with each.

// maxStroke leaves room for the escapes of JSON, and for two drafts in one order.
const maxStroke = 16 * workshop.MaxText

// formKeys are the keys that have a field in the form. The others have controls of their own.
var formKeys = strings.Fields("name author wrap growth length apples goal speed intro outro vars reach")

// A draftInfo is a draft, and all that the page shows of it. If the text cannot be cut into
// keys and rows, it has only the error.
type draftInfo struct {
	scene
	Text  string     `json:"text"`
	Error string     `json:"error,omitempty"` // why the level does not start
	Tools []keyEntry `json:"tools,omitempty"`
	Keys  []keyInfo  `json:"keys,omitempty"`
	Modes []string   `json:"modes,omitempty"` // that the key "modes" names
	On    []string   `json:"on,omitempty"`    // the modes that the app adds to every level
}

type keyInfo struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Shared string `json:"shared,omitempty"` // the app's value, which stands in its place
}

// stroke changes a draft, or makes a blank one if the request is empty.
func (t *tab) stroke(r request) error {
	t.replaceSearch(nil)
	app, stroke := t.app, workshop.Stroke{Text: workshop.Blank}
	if app.Campaign {
		return errors.New("a campaign has no workshop for its players")
	} else if json.Unmarshal(r.body, &stroke) != nil {
		return errOtherPage
	} else if len(stroke.Text) > workshop.MaxText {
		return tooLarge(workshop.MaxText)
	}
	text, err := stroke.Apply(app)
	if err != nil {
		return err
	}
	info := draftInfo{Text: text}
	d, err := workshop.Open(app, text)
	if err == nil {
		info.describe(app, d)
		_, err = app.CheckDraft(text)
	}
	if err != nil && info.Error == "" {
		info.Error = words.Cause(err)
	}
	return json.NewEncoder(r.answer).Encode(info)
}

func (info *draftInfo) describe(app *setup.App, d *level.Draft) {
	p, looks := workshop.Picture(d), newPalette(app)
	info.scene = looks.scene(p)
	if slices.ContainsFunc(p.Portals, func(p snake.Portal) bool { return p.A == p.B }) {
		info.Error = "a portal needs its other end" // the reader's own words are about glyphs
	}

	tools := workshop.Tools(app, d)
	for _, paints := range tools {
		sort, _, _ := strings.Cut(paints, ":")
		kind := workshop.KindOf(paints)
		tool := keyEntry{Sort: sort, Label: kind, Help: app.Looks[kind].Help, Paints: paints}
		switch sort {
		case "mark":
			tool.Look = looks.mark(kind)
		case "food":
			tool.Look = looks.food(kind)
		case "apple":
			tool = keyEntry{Sort: "food", Label: sort, Look: looks.food(""), Paints: paints}
		case "start":
			tool.Label, tool.Help = "snake", "draw it from the tail to the head"
		default:
			tool.Label, tool.Look = sort, describeLook(picture.PortalLook(0))
		}
		if slices.Contains(tools, "mark:"+kind) && slices.Contains(tools, "food:"+kind) {
			tool.Label = kind + " (" + sort + ")"
		}
		info.Tools = append(info.Tools, tool)
	}

	shared := app.Shared()
	for _, name := range formKeys {
		info.Keys = append(info.Keys, keyInfo{name, d.Key(name), shared.Key(name)})
	}
	info.Modes, _ = app.Split(d.Key("modes")) // an unknown mode is told of as the level's error
	info.On, _ = app.Split(shared.Key("modes"))
}

// solve answers when the search ends, which the next stroke or search makes it do.
func (t *tab) solve(r request) error {
	ctx, cancel := context.WithCancel(r.ctx)
	defer cancel()
	t.replaceSearch(&cancel)
	verdict, err := workshop.Solve(ctx, t.app, string(r.body), r.query.Has("spare"))
	if err != nil {
		return err
	}
	return json.NewEncoder(r.answer).Encode(verdict)
}

func (t *tab) replaceSearch(next *context.CancelFunc) {
	if cancel := t.cancelSearch.Swap(next); cancel != nil {
		(*cancel)()
	}
}
