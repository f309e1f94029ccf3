package browsertest

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	column = "name: <img src=x>\napples: 0\nspeed: 30ms\n>..\n*..\n*..\n...\n"
	// ring goes on for ever, with one point at its first move to the right.
	ring = "wrap: true\napples: 0\ngrowth: 0\ngoal: 9\nspeed: 30ms\n>*....\n......\n.....*\n"
)

func (p *page) playColumn() {
	p.Helper()
	p.upload(column)
	p.see("#level-tiles :checked ~ span", "^<img src=x>$")
	p.press(kb.ArrowDown)
	p.see("#overlay", "hit a wall. Score 2. Press Space")
}

// playRing leaves a game running that has one point.
func (p *page) playRing() {
	p.Helper()
	p.upload(ring)
	p.await(`$("[name=size]").placeholder`, "6x3")
	p.press(kb.ArrowRight)
	p.see("#score", "1")
}

func TestSteerEatDieRestartAndReplay(t *testing.T) {
	stock.onBoth(t, "", func(p *page) {
		p.playColumn()
		p.await("document.title", "score 2, speed 33.3/s")
		p.see("#top", "^2length 5")
		replay := p.save("#save-replay")
		assert.True(p, strings.HasPrefix(p.save("#save-gif"), "GIF89a"))

		p.press("u")
		p.see("#overlay", "Paused")
		p.see("#status", "(?i)rewound")
		p.press("p")
		p.see("#overlay", "hit a wall")
		p.press(" ")
		p.see("#overlay", "Ready")
		p.see("#best", "2")

		p.choose("level", "handheld")
		p.see("#length", "4")
		p.upload(replay)
		p.await(`[$("#scrub").disabled, $("#scrub").value]`, "false,4")
		p.await(`[$("#level-name").textContent, $("[name=size]").placeholder, $("[name=speed]").placeholder]`, "^upload,3x4,30ms$")
		p.do(chromedp.Focus(chromedp.CSS("#scrub")), chromedp.KeyEvent(kb.Home))
		p.see("#score", "0")
		p.press(kb.ArrowRight)
		p.see("#score", "1")
		p.click("#back")
		p.field("level", "handheld")
		p.see("#overlay", "Ready")
	})
}

func TestThePanelShowsWhatIsPlayedAndKeepsWhatWasChosen(t *testing.T) {
	stock.onBoth(t, "", func(p *page) {
		p.click("[value=handheld]")
		p.see("#length", "4")
		p.click("[value=lives]")
		p.see("#lives", "♥♥♥")
		p.see("#modes :checked ~ small", "three lives")

		p.fill("speed", "soon\r")
		p.see("#note", `Speed "soon": want a time`)
		p.field("speed", "soon")
		p.upload("size: 1x1")
		p.see("#file-note", "line 1, column 7")
		p.see("#length", "4")
		p.do(chromedp.Focus(chromedp.CSS("[name=speed]")), chromedp.KeyEvent(kb.End+"\b\b\b\b2ms\r"))
		p.see("#speed", "500/s")
		p.fill("seed", "7\r")
		p.await("location.search", "seed=7$")

		p.choose("level", "rooms")
		p.await("location.search", "level=rooms")
		p.field("speed", "2ms")
		p.choose("bot", "perfect")
		p.see("#note", "perfect bot cannot")
		p.field("bot", "")

		p.choose("bot", "greedy")
		p.see("#score", `^\d\d`)
		p.see("#best", "^0$")
		p.upload(ring)
		for range 2 {
			p.await(`$("[name=size]").placeholder`, "6x3")
			p.field("bot", "greedy")
			p.field("seed", "7")
			p.field("speed", "2ms")
			p.await("location.hash", "file=")
			p.reload()
		}
	})
}

func TestAnExactSizeStaysWithItsLevel(t *testing.T) {
	stock.onBoth(t, "?size=8x8&growth=3", func(p *page) {
		p.field("size", "8x8")
		p.choose("level", "rooms")
		p.see("#level-name", "Rooms")
		p.field("size", "")
		p.field("growth", "3")
	})
}

func TestALinkIsAChallenge(t *testing.T) {
	stock.onBoth(t, "?level=pillars&modes=twin&fbclid=x", func(p *page) {
		p.await("location.search", `^\?level=pillars&modes=twin$`)
		p.field("seed", "")
		p.click("#share")
		friend := open(p.T, p.url, p.eval(`new URL($("#shared-link").value).search`))
		friend.await(`$("[value=twin]").checked`, "true")
		assert.Equal(p, p.save("#save-replay"), friend.save("#save-replay"))

		p.reload()
		p.field("level", "pillars")
		p.field("seed", "")
	})
}

func TestADamagedLinkGetsAMessageAndTheUsualGame(t *testing.T) {
	stock.onBoth(t, "", func(p *page) {
		for query, want := range map[string]string{
			"?level=<b>": `"<b>"`, "?level=rooms&seed=x": `seed "x"`, "?size=%ZZ": "size", "?level=": "was a file",
			"?a#file=%25": "level is damaged", "?b#file=c2l6ZTogMXgx": "line 1", "?level=" + strings.Repeat("x", 5000): "limit",
		} {
			p.visit(query)
			p.see("#alert", "This link does not work.*"+want)
			p.see("#headline", "Ready")
			p.await("location.search + location.hash", `^\?level=classic$`)
		}
	})
}

func TestScoresReachOtherTabsAndOutliveAClosedOne(t *testing.T) {
	stock.onBoth(t, "", func(p *page) {
		p.playRing()
		p.fill("seed", "7\r")
		p.see("#overlay", "Ready")
		p.see("#top", "^1length")

		other := p.newTab()
		other.visit(p.eval("location.search + location.hash"))
		other.press(kb.ArrowRight)
		other.see("#score", "1")
		other.do(chromedp.Navigate("about:blank"))
		p.await(`$("#top").children.length`, "^2$")
		p.reload()
		p.await(`[$("#top").children.length, $("#best").textContent]`, "^2,1$")
	})
}

func TestKeysOfOtherLayouts(t *testing.T) {
	stock.onBoth(t, "", func(p *page) {
		p.playRing()
		p.key("KeyP", "з")
		p.see("#overlay", "Paused")
		p.key("KeyU", "г")
		p.see("#status", "(?i)rewound")

		p.key("KeyW", "z") // French
		p.await(`$("#toggle span").textContent`, "Pause")
		p.key("Space", " ")
		p.see("#overlay", "Paused")
		p.key("KeyR", "p") // Dvorak
		p.await(`$("#toggle span").textContent`, "Pause")
	})
}

// pictures is a script that counts the different pictures in 30 display frames.
const pictures = `(async () => {
	const seen = new Set();
	for (let i = 0; i < 30; i++) { await new Promise(requestAnimationFrame); seen.add($("canvas").toDataURL()) }
	return seen.size;
})()`

func TestMotionAndHiding(t *testing.T) {
	stock.onBoth(t, "?wrap=true&apples=0&speed=3s&size=6x6", func(p *page) {
		p.do(chromedp.EmulateViewport(400, 400))
		p.press("d")
		p.await(pictures, `^\d\d$`)
		call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
		})
		p.await(pictures, "^1$")

		p.eval(`Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(new Event("visibilitychange"))`)
		p.see("#overlay", "Paused")
	})
}

func TestASnakeGoesInAtOnePortalAndOutAtTheOther(t *testing.T) {
	const blue, floor = `^\d\d,1\d\d,2\d\d$`, `^2\d\d,2\d\d,1\d\d$`
	stock.onBoth(t, "", func(p *page) {
		p.upload("apples: 0\nlength: 4\nspeed: 30ms\n>.1.....\n........\n....1..#\n")
		p.await(`$("[name=size]").placeholder`, "8x3")
		p.pixel(8, 2, 0, 0.49, "^162,89,230$")
		p.pixel(8, 4, 2, 0.49, "^162,89,230$")
		p.press(kb.ArrowRight)
		p.see("#overlay", "hit a wall")
		p.press("u")
		p.see("#overlay", "Paused")
		p.pixel(8, 1, 0, 0.4, blue)
		p.pixel(8, 5, 2, -0.4, blue)
		p.pixel(8, 3, 0, -0.3, floor)
		p.pixel(8, 3, 2, 0.3, floor)
	})
}

func TestAStrangersApp(t *testing.T) {
	eels.onBoth(t, "", func(p *page) {
		p.see("h1", "^<b>Eels</b>$")
		p.see("#modes", "<pond><u>wet</u>$")
		p.await(`$("[value='<pond>']").checked`, "true")
		p.press(kb.ArrowRight)
		p.see("#overlay", "Press Space to play <s>Lake</s>")
		assert.Contains(p, p.save("#save-replay"), "pond")
		p.press(" ")
		p.field("level", "2")
		p.pixel(5, 1, 1, 0.34, "^1,200,3$")
		p.press(kb.ArrowRight)
		p.see("#line", `^<i>Splash</i> .*<em>\d+</em>$`)
		assert.Equal(p, "null", p.eval(`$("body :is(h1 b, i, u, s, em)")`))
	})
}

func TestAThinkingBotDoesNotFreezeThePage(t *testing.T) {
	eels.onBoth(t, "?level=2&bot=ponder", func(p *page) {
		p.see("#status", "<em>[1-9]")
		// Each move takes the bot longer than the page may take to wake up thrice.
		p.await(`(async () => {
			const before = $("#status").textContent;
			let naps = 0;
			for (; $("#status").textContent === before; naps++) await new Promise((wake) => setTimeout(wake, 10));
			return naps > 3;
		})()`, "true")
		p.press("p")
		p.see("#overlay", "Paused")
	})
}

func TestSentencesDoNotRunTogether(t *testing.T) {
	eels.onServer(t, "?level=2&bot=clumsy", func(p *page) { p.see("#overlay", `stopped\. The bot panicked: oops\. Press Space`) })
}

func TestSeveralSnakes(t *testing.T) {
	stock.onBoth(t, "?size=12x12&speed=30ms&seed=1", func(p *page) {
		p.choose("bot", "players=you,you")
		p.see("#overlay", "Ready.*A.*arrows.*B.*WASD")
		p.await(`[...document.querySelectorAll("#players meter")].map((m) => m.value)`, "^100,100$")
		p.press(kb.ArrowUp)
		p.see("#overlay", "(won|draw).*next round")
		p.see("#line", "Round 1")
		replay := p.save("#save-replay")
		assert.True(p, strings.HasPrefix(p.save("#save-gif"), "GIF89a"))
		p.press(" ")
		p.see("#line", "Round 2")
		p.await(`[...document.querySelectorAll("#players strong")].map((s) => s.textContent) + $("#status").textContent`, "^(0,1|1,0)|1 drawn")

		p.choose("bot", "players=you,easy")
		p.await("location.search", "players=you,easy")
		p.choose("ruleset", "wrapped")
		p.await("location.search", "ruleset=wrapped")
		p.press("d")
		p.await(`$("#rewind").disabled`, "false")
		p.press("u")
		p.see("#overlay", "Paused")

		p.upload(replay)
		p.see("#overlay", "(won|draw).*watch again")
		p.do(chromedp.Focus(chromedp.CSS("#scrub")), chromedp.KeyEvent(kb.Home))
		p.see("#status", `^Turn 0 of \d`)
	})
}

func TestABattlesnakeGameFile(t *testing.T) {
	game, err := os.ReadFile("../../../arena/battlesnake/testdata/game.jsonl")
	require.NoError(t, err)
	stock.onBoth(t, "", func(p *page) {
		p.upload(string(game))
		p.see("#back", "Back to play")
		p.do(chromedp.Focus(chromedp.CSS("#scrub")), chromedp.KeyEvent(kb.End))
		p.see("#overlay", "(won|draw).*watch again")
		p.press(kb.Home)
		p.see("#status", `^Turn 0 of [1-9]`)
		p.await(`[...document.querySelectorAll("#players meter")].map((m) => m.value > 0)`, "^true(,true)+$")

		p.click("#copy-request")
		p.await(`JSON.parse($("#turn-text").value).turn`, "^0$")
		p.click("#copy-diagram")
		p.await(`$("#turn-text").value`, "^[^{]*A")
		diagram := p.eval(`$("#turn-text").value`)
		p.click("#deaths button")
		p.await(`$("#deaths [aria-current]")?.textContent`, `Turn [1-9]\d*: `)
		p.see("#players .dead small", "^(hit|starved|lost|ran)")

		p.eval(fmt.Sprintf(`dispatchEvent(Object.assign(new Event("paste"), {clipboardData: {getData: () => %q}}))`, diagram))
		p.see("#level-name", "Pasted text")
		p.click("#copy-diagram")
		p.await(`$("#turn-text").value`, "^"+regexp.QuoteMeta(diagram)+"$")
	})
}
