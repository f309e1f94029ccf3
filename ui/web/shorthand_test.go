//go:build !js

package web

import (
	"bufio"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"example.com/snake/internal/app/scores"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// listenShort opens the page's form of the stream. It returns the address of the
// game, and a function that reads the next message.
func listenShort(t *testing.T, url string) (*client, func() string) {
	response := ask(t, "POST", url+"/games?short", "")
	t.Cleanup(func() { response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 4<<20)
	next := func() string {
		for lines.Scan() {
			if data, ok := strings.CutPrefix(lines.Text(), "data: "); ok {
				return data
			}
		}
		t.Fatal("the stream ended:", lines.Err())
		return ""
	}
	var first message
	require.NoError(t, json.Unmarshal([]byte(next()), &first))
	return &client{TB: t, url: url + "/games/" + first.Hello.ID + "/"}, next
}

func TestAFrameOfFourSnakesIsSmall(t *testing.T) {
	_, next := listenShort(t, listen(t, "-players", "easy,easy,easy,easy", "-size", "20x20", "-speed", "5ms", "-seed", "1"))
	frames, total := 0, 0
	for ; frames < 100; frames++ {
		data := next()
		total += len(data)
		if strings.Contains(data, `"phase":"over"`) {
			break
		}
	}
	t.Log(total/frames, "bytes a frame, over", frames)
	assert.Less(t, total/frames, 1400)
}

func TestAKindIsSentOnce(t *testing.T) {
	level := "legend: m=mark:" + strings.Repeat("k", 4000) + "\n>." + strings.Repeat("m", 62) + strings.Repeat("\n"+strings.Repeat("m", 64), 63)
	url := listen(t, "-apples", "0")
	c, next := listenShort(t, url)
	c.post("open", level)
	data := next()
	for !strings.Contains(data, `"marks"`) {
		data = next()
	}
	assert.Less(t, len(data), 100_000)

	c = connect(t, url)
	c.post("open", level)
	marks := c.until(newMatch).Floor.Marks
	assert.Less(t, len(c.events.Bytes()), 1_000_000)
	assert.Regexp(t, "^k{40}", marks[4000].Kind)
	assert.Equal(t, "K", marks[4000].Look.Glyph)
}

func TestShorthandTellsOnlyOfChanges(t *testing.T) {
	var s shorthand
	s.encode(message{Frame: frameInfo{Score: 1, Best: 1, News: "Ouch"}})
	data, err := s.encode(message{Frame: frameInfo{Score: 0, Best: 1}})
	require.NoError(t, err)
	assert.JSONEq(t, `{"changes": {"score": 0, "news": null}}`, string(data))
}

func TestInLonghandOnlyStockFoodComesWithoutALook(t *testing.T) {
	app := ui.App{Looks: map[string]ui.Look{"poison": {Glyph: "☠"}}}
	c := connect(t, host(t, serverOf(t, app, scores.At(filepath.Join(t.TempDir(), "scores.json")))))
	c.post("open", "apples: 0\nlegend: b=food:bonus p=food:poison k=food:key\n>*bpk\n.....")
	frame := c.until(newMatch).Frame
	glyphs := map[string]string{}
	for i, food := range frame.Picture.Food {
		assert.Equal(t, food.spot, frame.Food[i])
		if food.Look != nil {
			glyphs[food.Kind] = food.Look.Glyph
		}
	}
	assert.Equal(t, map[string]string{"poison": "☠", "key": "K"}, glyphs)
}
