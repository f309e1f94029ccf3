package browsertest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSoundsAndARememberedMute(t *testing.T) {
	const listen = `(window.notes = 0, OscillatorNode.prototype.start = () => notes++, OscillatorNode.prototype.stop = () => {})`
	stock.onServer(t, "", func(p *page) {
		p.eval(listen)
		p.playColumn()
		p.await("notes > 0", "true")
		p.press("m")
		p.reload()
		p.await(`$("#mute").ariaPressed`, "true")
		p.eval(listen)
		p.playColumn()
		assert.Equal(p, "0", p.eval("notes"))
	})
}

func TestAGamepadChoosesALevelSteersAndActs(t *testing.T) {
	url, _ := vault.serve(t, "-unlock")
	p := open(t, url, "")
	p.plugInGamepad()
	p.pad(`pad.buttons[13].pressed = down`)
	p.pad(`pad.buttons[13].pressed = false, pad.axes[0] = down ? 1 : 0`)
	p.pad(`pad.buttons[0].pressed = down`)
	p.see("#level-name", "3 of 3")
	p.pad(`pad.axes[0] = down ? 0.9 : 0.1`)
	p.see("#moves", "^1$")
	p.pad(`pad.buttons[0].pressed = down`)
	p.see("#own-status", "Toot")

	url, _ = stock.serve(t)
	p = open(t, url, "?wrap=true&apples=0")
	p.plugInGamepad()
	p.pad(`pad.buttons[12].pressed = down`)
	p.see("#toggle span", "Pause")
	p.pad(`pad.buttons[9].pressed = down`)
	p.see("#headline", "Paused")
}

func TestAGamepadWorksTheMenu(t *testing.T) {
	const confirm, menu, up, right = "0", "8", "12", "15"
	stock.onServer(t, "", func(p *page) {
		press := func(button string) { p.pad("pad.buttons[" + button + "].pressed = down") }
		p.plugInGamepad()
		press(menu)
		for moves := 0; p.eval("document.activeElement.name") != "level"; moves++ {
			require.Less(p, moves, 20)
			press(up)
		}
		press(right)
		level := p.eval("document.activeElement.value")
		require.NotEqual(p, "classic", level)
		press(confirm)
		p.await("location.search", "level="+level+"$")
		p.see("#headline", "Ready")
		press(menu)
		press(up)
		p.await(`[$("#panel").hidden, $("#rewind").disabled]`, "^true,false$")
	})
}

func (p *page) plugInGamepad() {
	p.eval(`(window.pad = {index: 0, axes: [0, 0], buttons: Array.from({length: 16}, () => ({}))},
		navigator.getGamepads = () => [null, pad], dispatchEvent(new Event("gamepadconnected")))`)
}

// pad runs a script with down set and then without, each for a few display frames.
func (p *page) pad(script string) {
	p.eval(`(async () => { for (const down of [true, true, true, false, false]) { ` + script + `; await new Promise(requestAnimationFrame) } })()`)
}

func TestInAnIframeThePageAsksForAClickAndPausesWithoutTheFocus(t *testing.T) {
	files := stock.files(t)
	p := blank(t, publish(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/portal.html" {
			files.ServeHTTP(w, r)
			return
		}
		fmt.Fprint(w, `<!doctype html><body style="margin: 0"><iframe src="./?wrap=true&apples=0" width="960" height="600"></iframe>`)
	})))
	p.do(chromedp.Navigate(p.url + "portal.html"))
	const inside = `$("iframe").contentDocument.querySelector(%q).textContent`
	p.await(`$("iframe").contentDocument.body.ariaBusy`, "false")
	p.await(fmt.Sprintf(inside, "#headline"), "Click to play")
	p.do(chromedp.MouseClickXY(300, 300))
	p.await(fmt.Sprintf(inside, "#overlay"), `(?s)Ready.*arrow key`)
	p.press(kb.ArrowUp)
	p.await(fmt.Sprintf(inside, "#toggle span"), "Pause")
	p.do(chromedp.MouseClickXY(1100, 300))
	p.await(fmt.Sprintf(inside, "#toggle span"), "Play")
	p.await(fmt.Sprintf(inside, "#headline"), "Click to play")
}
