package browsertest

import (
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const column = "name: <img src=x>\napples: 0\nspeed: 30ms\n>..\n*..\n*..\n...\n"

func TestSteerEatDieRestartAndReplay(t *testing.T) {
	p := open(t)
	p.upload(column)
	p.await(`$("[name=level]").selectedOptions[0].text`, "^<img src=x>$")
	p.do(chromedp.KeyEvent(kb.ArrowDown))
	p.see("#overlay", "hit a wall. Score 2. Press Space")
	p.await("document.title", "score 2, speed 33.3/s")
	p.see("#top", "^2length 5")
	replay := p.eval(`fetch($("#save-replay").href).then((r) => r.text())`)
	assert.Equal(t, "image/gif", p.eval(`fetch($("#save-gif").href).then((r) => r.blob()).then((b) => b.type)`))

	p.do(chromedp.KeyEvent("u"))
	p.see("#overlay", "Paused")
	p.do(chromedp.KeyEvent("p"))
	p.see("#overlay", "hit a wall")
	p.do(chromedp.KeyEvent(" "))
	p.see("#overlay", "Ready")
	p.see("#best", "2")

	p.upload(replay)
	p.await(`[$("#scrub").hidden, $("#scrub").value]`, "false,4")
	p.do(chromedp.Focus(chromedp.CSS("#scrub")), chromedp.KeyEvent(kb.Home))
	p.see("#score", "0")
	p.do(chromedp.KeyEvent(kb.ArrowRight))
	p.see("#score", "1")
	p.checkConsole(0)
}

func TestThePanel(t *testing.T) {
	p := open(t)
	p.do(chromedp.SendKeys(chromedp.CSS("[name=level]"), "h"))
	p.see("#length", "4")
	p.do(chromedp.Click(chromedp.CSS("[value=lives]")))
	p.see("#lives", "♥♥♥")

	p.do(chromedp.SendKeys(chromedp.CSS("[name=speed]"), "soon\r"))
	p.see("#speed-error", `Speed "soon": want a time`)
	p.upload("size: 1x1")
	p.see("#file-error", "line 1, column 7")
	p.see("#length", "4")
	p.do(chromedp.Focus(chromedp.CSS("[name=speed]")), chromedp.KeyEvent(kb.End+"\b\b\b\b2ms\r"))
	p.see("#speed", "500/s")

	p.do(chromedp.SendKeys(chromedp.CSS("[name=bot]"), "g"))
	p.see("#score", `^\d\d`)
	p.see("#best", "^0$")
	p.checkConsole(2)
}

func TestAPhone(t *testing.T) {
	p := open(t, "-wrap", "-growth", "0")
	p.do(chromedp.EmulateViewport(390, 600, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.await(`$("canvas").width / $("canvas").getBoundingClientRect().width`, "^2$")
	p.await(`[document.documentElement.scrollWidth, $("canvas").width % 20]`, "^390,0$")

	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: 200, Y: 300}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: 200, Y: 220}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, touch)
		require.NoError(t, err)
	}
	p.await(`fetch($("#save-replay").href).then((r) => r.json()).then((r) => r.moves)`, "^US")

	// The key where QWERTY has A, on a layout that prints Q on it.
	_, err := chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Code: "KeyA", Key: "q"})
	require.NoError(t, err)
	p.await(`fetch($("#save-replay").href).then((r) => r.json()).then((r) => r.moves)`, "^US+L")
	p.do(chromedp.KeyEvent(kb.ArrowDown))
	// As one event, like a real key: KeyEvent types the space even if keydown is cancelled.
	_, err = chromedp.Call(p.ctx, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Code: "Space", Key: " ", Text: " "})
	require.NoError(t, err)
	p.see("#overlay", "Paused")
	assert.Equal(t, "0", p.eval("scrollY"))
	p.checkConsole(0)
}

// pictures is a script that counts the different pictures in 30 display frames.
const pictures = `(async () => {
	const seen = new Set();
	for (let i = 0; i < 30; i++) { await new Promise(requestAnimationFrame); seen.add($("canvas").toDataURL()) }
	return seen.size;
})()`

func TestMotionHidingAndLosingTheServer(t *testing.T) {
	p := open(t, "-wrap", "-apples", "0", "-speed", "2s", "-size", "6x6")
	p.do(chromedp.KeyEvent("d"))
	p.await(pictures, `^\d\d$`)
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	require.NoError(t, err)
	p.await(pictures, "^1$")

	p.eval(`Object.defineProperty(document, "hidden", { value: true }).dispatchEvent(new Event("visibilitychange"))`)
	p.see("#overlay", "Paused")
	p.checkConsole(0)

	require.NoError(t, p.server.Process.Signal(os.Interrupt))
	assert.NoError(t, p.server.Wait())
	p.see("#overlay", "server has gone away")
}
