//go:build !js

package web

import (
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"testing"

	"example.com/snake/internal/app/match"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFrameOfFourSnakesIsSmall(t *testing.T) {
	c := connect(t, listen(t, "-players", "easy,easy,easy,easy", "-size", "20x20", "-speed", "5ms", "-seed", "1"))
	c.bytes = 0
	frames := 0
	c.until(func(m seen) bool {
		frames++
		return frames == 100 || m.Frame.Phase == "over"
	})
	t.Log(c.bytes/frames, "bytes a frame, over", frames)
	assert.Less(t, c.bytes/frames, 1400)
}

func TestAKindIsSentOnce(t *testing.T) {
	level := "legend: m=mark:" + strings.Repeat("k", 4000) + "\n>." + strings.Repeat("m", 62) +
		strings.Repeat("\n"+strings.Repeat("m", 64), 63)
	c := connect(t, listen(t, "-apples", "0"))
	c.post("open", level)
	floor := c.until(newMatch).Floor
	assert.Less(t, len(c.events.Bytes()), 100_000)
	assert.Nil(t, floor.Marks[4000].Look)
	kind := floor.Marks[0].Look
	assert.Regexp(t, "^k{40}", kind.Name)
	assert.Equal(t, "K", kind.Glyph)
}

func TestAFrameTellsOnlyOfChanges(t *testing.T) {
	var before, now frame
	before.Score, before.Best, before.News, now.Best = 1, 1, "Ouch", 1
	before.Players, now.Players = []match.Player{{Health: 5}, {Health: 5}}, []match.Player{{Health: 5}, {Health: 4}}
	assert.JSONEq(t, `{"score": 0, "news": null, "+players": {"+1": {"health": 4}}}`, string((&screen{frame: now, sent: before, text: []byte{}}).flush()))
}

// applyChanges does to an object or a list what the page does.
func applyChanges(to any, changed map[string]any) {
	for name, value := range changed {
		name, isPart := strings.CutPrefix(name, "+")
		if list, isList := to.([]any); isList {
			i, _ := strconv.Atoi(name)
			applyChanges(list[i], value.(map[string]any))
		} else if isPart {
			applyChanges(to.(map[string]any)[name], value.(map[string]any))
		} else {
			to.(map[string]any)[name] = value
		}
	}
}

func TestChangesAddUpToEachFrame(t *testing.T) {
	m, err := match.New(setupOf(t, ui.App{}, "-players", "easy,easy,easy", "-wrap", "-size", "9x9", "-speed", "2ms", "-seed", "1"), match.Records{})
	require.NoError(t, err)
	defer m.Close()
	s, known := newScreen("", m.View().Choice.App), map[string]any{}
	m.Run(t.Context(), func(v match.View) error {
		var changed map[string]any
		s.show(&v, s.looks.draw(v.Picture, v.Eaten))
		require.NoError(t, json.Unmarshal(s.flush(), &changed))
		applyChanges(known, changed)
		var got frame
		text, _ := json.Marshal(known)
		require.NoError(t, json.Unmarshal(text, &got))
		text, _ = json.Marshal(got)
		want, _ := json.Marshal(s.frame)
		require.JSONEq(t, string(want), string(text))
		if v.Moves > 200 || v.Ending != "" {
			return io.EOF
		}
		return nil
	})
}

func TestOnlyStockFoodIsLeftToThePageToDraw(t *testing.T) {
	c := connect(t, listenTo(t, ui.App{Looks: map[string]ui.Look{"poison": {Glyph: "☠"}}}))
	c.post("open", "apples: 0\nlegend: b=food:bonus p=food:poison k=food:key\n>*bpk\n.....")
	frame := c.until(newMatch).Frame
	glyphs := map[string]string{}
	for _, food := range frame.Drawing.Food {
		if kind := food.Look; kind != nil && !kind.Stock {
			glyphs[kind.Name] = kind.Glyph
		}
	}
	assert.Equal(t, map[string]string{"poison": "☠", "key": "K"}, glyphs)
}
