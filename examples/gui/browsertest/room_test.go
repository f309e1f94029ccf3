package browsertest

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// In lanes both snakes go round for ever, until one turns into a wall. A bot that
// stands in for the first can only go straight on.
const lanes = `name: Lanes
wrap: yes
reach: any
speed: 200ms

############
.>..........
############
............
.>..........
############
`

func (p *page) enter(name string) {
	p.Helper()
	p.await(`$("#door").hidden`, "false")
	p.eval(fmt.Sprintf(`$("#door input").value = %q`, name))
	p.click("#door button")
	p.see("#people", `you`)
}

func TestARoundBetweenTwoProfilesOnASlowNetwork(t *testing.T) {
	level := filepath.Join(t.TempDir(), "lanes.txt")
	require.NoError(t, os.WriteFile(level, []byte(lanes), 0o666))
	url, _ := stock.serve(t, "-level", level, "-players", "2", "-ruleset", "peaceful", "-apples", "0")
	hers, his := newNetwork(t, url, 80*time.Millisecond), newNetwork(t, url, 80*time.Millisecond)
	host := open(t, hers.url, "")
	host.click("#invite")
	host.enter("Ann")
	host.see("#link-note", "-addr")

	guest := blank(t, "")
	guest.do(chromedp.Navigate(strings.Replace(host.eval(`$("#link").value`), hers.url, his.url, 1)))
	guest.phone(390, 720)
	guest.enter("<i>Bob")
	host.see("#people", `Ann.*host.*<i>Bob.*Remove`)
	guest.see("#who", "^Bis you$")
	guest.see("#delay", `Delay \d\d+ ms`)
	assert.Equal(t, "true true", guest.eval(`[$("#start").hidden, $("[name=level]").disabled].join(" ")`))

	host.click("#start")
	guest.see("#hint", "Swipe")
	guest.await(`$("#countdown").textContent + $("#headline").textContent`, "^$")
	host.do(chromedp.Reload())
	host.see("#who", "^Ais you$")
	guest.await(`$("#hint").textContent`, "^$")

	his.holdTurn.Store(true)
	guest.key("ArrowUp", "")
	guest.key("ArrowLeft", "")
	var replay struct{ Names, Moves []string }
	for !strings.Contains(strings.Join(replay.Moves, ""), "UL") {
		require.NoError(t, json.Unmarshal([]byte(host.eval(`import("./connection.js").then((c) => c.download("replay.json")).then((file) => file.text(), () => "{}")`)), &replay))
		require.Equal(t, "", host.eval(`$("#headline").textContent`), replay.Moves)
	}

	hers.cut()
	guest.see("#hint", "A bot steers for Ann")
	host.see("#headline", "Reconnecting")
	hers.down.Store(false)
	host.await(`$("#hint").textContent`, "^$")

	host.key("ArrowUp", "")
	host.see("#overlay", `^<i>Bob won\. You hit a wall\.$`)
	guest.see("#overlay", `^You won! Ann hit a wall\. Ann starts the next round\.$`)
	guest.do(chromedp.Reload())
	guest.see("#people", "<i>Bobyou · won 1")
	require.NoError(t, json.Unmarshal([]byte(guest.save("#save-replay")), &replay))
	assert.Equal(t, []string{"Ann", "<i>Bob"}, replay.Names)

	host.click("#leave")
	host.see("#leave", "Sure")
	host.eval(`$("#leave").click()`)
	host.see("#door-note", "You have left")
	guest.see("#start", "Next round")
	guest.await(`$("#start").hidden`, "false")
}

func TestFramesThatComeUnevenlyAreShownEvenly(t *testing.T) {
	url, _ := stock.serve(t)
	p := blank(t, "")
	p.do(chromedp.Navigate(url + "room.html#NONE"))
	// The clock is made up. A frame leaves every 100 ms, and takes 25 to 55 ms.
	gaps := p.eval(`import("./room_pace.js").then(({ pace }) => {
		let now = 0, timers = [], shown = [];
		performance.now = () => now;
		window.setTimeout = (run, wait) => timers.push({ due: now + wait, run });
		for (; now < 6000; now++) {
			for (let i = 0; i < 59; i++) {
				if (now === 100 * i + 25 + 10 * (i * 7 % 4)) pace(100 * i, () => shown.push(now));
			}
			for (const { due, run } of timers) if (due === now) run();
		}
		return [...new Set(shown.slice(5).map((at, i) => at - shown[i + 4]))];
	})`)
	assert.Equal(t, "100", gaps)
}

func TestAStaticSiteHasNoRooms(t *testing.T) {
	p := open(t, publish(t, stock.files(t)), "")
	p.reveal("#invite")
	p.await(`[$("#share").checkVisibility(), $("#invite").checkVisibility()]`, "^true,false$")
}

func TestALinkToARoomThatHasClosed(t *testing.T) {
	url, _ := stock.serve(t)
	p := blank(t, "")
	p.do(chromedp.Navigate(url + "room.html#GONE"))
	p.see("#door-note", "This room has closed")
	p.await(`$("#new-room").hidden`, "false")
}
