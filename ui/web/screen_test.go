//go:build !js

package web

import (
	"strings"
	"testing"

	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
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
	kind := floor.Kinds[floor.Marks[4000].Of]
	assert.Regexp(t, "^k{40}", kind.Name)
	assert.Equal(t, "K", kind.Glyph)
}

func TestAFrameTellsOnlyOfChanges(t *testing.T) {
	var before, now frameInfo
	before.Score, before.Best, before.News, now.Best = 1, 1, "Ouch", 1
	assert.Equal(t, map[string]any{"score": 0, "news": nil}, changes(&before, &now, false))
}

func TestOnlyStockFoodIsLeftToThePageToDraw(t *testing.T) {
	c := connect(t, listenTo(t, ui.App{Looks: map[string]ui.Look{"poison": {Glyph: "☠"}}}))
	c.post("open", "apples: 0\nlegend: b=food:bonus p=food:poison k=food:key\n>*bpk\n.....")
	frame := c.until(newMatch).Frame
	glyphs := map[string]string{}
	for _, food := range frame.Picture.Food {
		if kind := frame.Kinds[food.Of]; !kind.Stock {
			glyphs[kind.Name] = kind.Glyph
		}
	}
	assert.Equal(t, map[string]string{"poison": "☠", "key": "K"}, glyphs)
}
