package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

func TestAnAttemptOutlivesARestartAndAReload(t *testing.T) {
	vault.onBoth(t, "?level=1", func(p *page) {
		p.press(kb.ArrowRight + kb.ArrowRight + "r")
		p.see("#overlay", "U to undo the restart")
		p.press("u")
		p.see("#moves", "^2$")
		p.reload()
		p.await(`[$("#menu").hidden, $("#moves").textContent, location.search]`, `^true,2,\?level=1$`)
		p.press("u")
		p.see("#moves", "^1$")
		p.press(kb.ArrowRight + kb.ArrowRight)
		p.see("#overlay", "It took 3 moves")
		p.reload()
		p.see("#levels .won", "Best 3")
		p.await(`[$("#menu").hidden, location.search, sessionStorage.length]`, "^false,,0$")
	})
}

func TestAnAttemptOutsideACampaignKeepsItsSeed(t *testing.T) {
	stock.onServer(t, "?speed=turn-based", func(p *page) {
		p.press(kb.ArrowUp + kb.ArrowLeft)
		p.see("#moves", "^2$")
		before := p.save("#save-replay")
		p.reload()
		p.see("#moves", "^2$")
		assert.Equal(p, before, p.save("#save-replay"))
	})
}

func TestAHeldEnterDoesNotResetAndAnotherTabsResetLocks(t *testing.T) {
	url, _ := vault.serve(t, "-handler")
	p := open(t, url, "?level=1")
	p.winVaultLevel("1 of 3")
	p.press("n")
	p.see("#level-name", "2 of 3")
	other := p.newTab()
	other.visit("")
	other.do(chromedp.Focus(chromedp.CSS("#forget")))
	for _, held := range []bool{false, true, true, true} {
		call(other, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: "keyDown", Code: "Enter", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13, AutoRepeat: &held,
		})
	}
	assert.Equal(t, "Sure? Press again", other.eval(`$("#forget").textContent`))
	other.see("#tally", "1 of 3")
	other.press(kb.Enter)
	p.see("#level-name", "1 of 3")
}

func TestAHeldStickOrUndoRepeats(t *testing.T) {
	url, _ := stock.serve(t)
	p := open(t, url, "?speed=turn-based&wrap=true&apples=0")
	p.plugInGamepad()
	p.eval(`pad.axes[0] = 1`)
	p.await(`$("#moves").textContent >= 3`, "true")
	p.eval(`(pad.axes[0] = 0, pad.buttons[1].pressed = true)`)
	p.see("#moves", "^0$")
}

func TestACrossThatIsAxesSteers(t *testing.T) {
	url, _ := stock.serve(t)
	for rest, turns := range map[string][2]string{
		"[0, 0, -1, 0, 0, -1, 0, 0]":         {"pad.axes[7] = down ? -1 : 0", "pad.axes[6] = down ? -1 : 0"},
		"[0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7]": {"pad.axes[9] = down ? -1 : 9 / 7", "pad.axes[9] = down ? 5 / 7 : 9 / 7"},
	} {
		p := open(t, url, "?speed=turn-based&apples=0")
		p.plugInGamepad()
		p.pad("pad.axes = " + rest)
		p.pad(turns[0])
		p.pad(turns[1])
		p.see("#moves", "^2$")
		assert.Equal(t, "UL", p.moves())
	}
}

func TestALateFlickLeavesTheResult(t *testing.T) {
	url, _ := stock.serve(t)
	p := open(t, url, "?speed=30ms")
	p.phone(390, 700)
	p.eval(`(window.now = performance.now(), performance.now = () => now)`)
	p.press(kb.ArrowUp)
	p.see("#overlay", "Tap the board to restart")
	p.swipe(200, 300, 10, 0)
	p.press("u") // a new game would have nothing to rewind
	p.see("#overlay", "Paused")
	p.press(kb.ArrowUp)
	p.see("#overlay", "Tap the board to restart")
	p.eval("now += 1000")
	p.swipe(200, 300, 10, 0)
	p.see("#overlay", "Swipe to start")
}
