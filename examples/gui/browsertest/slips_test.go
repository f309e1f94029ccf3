package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
)

// places is a script that tells where every control is on the page.
const places = `[...document.querySelectorAll("button:not([hidden]), select, input:not([hidden])")].filter((control) => control.checkVisibility()).map((control) => {
	const {x, y, width} = control.getBoundingClientRect(), panel = control.closest("#setup")?.scrollTop ?? 0;
	return [control.id || control.name, x, y + scrollY + panel, width].join(" ");
})`

// inBar returns the places of the controls under the board, which come first.
func inBar(places string) string {
	bar, _, _ := strings.Cut(places, ",close-panel")
	return bar
}

func TestAClosedListDoesNotTakeTheArrows(t *testing.T) {
	stock.onBoth(t, "", func(p *page) {
		p.playRing()
		for _, open := range []string{"true", "false"} {
			p.click("[name=bot]")
			p.await(`$("[name=bot]").matches(":open")`, open)
		}
		p.see("#overlay", "Paused Press an arrow key")
		p.press(kb.ArrowUp)
		p.see("#toggle span", "Pause")
		p.field("bot", "")
		p.see("#score", "^[12]$") // the ring's other apple may lie in the way
	})
}

func TestTheOverlayNamesNoKeyThatAControlWouldTake(t *testing.T) {
	stock.onBoth(t, "", func(p *page) {
		p.playRing()
		p.reveal("[name=seed]")
		p.press(kb.Tab)
		for _, name := range []string{"seed", "bot"} {
			p.do(chromedp.Focus(chromedp.CSS("[name=" + name + "]")))
			p.see("#overlay", "^Paused Click the board or press Esc")
		}
		p.press(kb.ArrowDown) // in spite of it
		p.await("location.search", "bot=")
		p.click("#back")
		p.see("#overlay", "Paused Press an arrow key")
		p.see("#score", "1")

		p.fill("seed", "12"+kb.Escape)
		p.see("#overlay", "Paused Press an arrow key")
		p.field("seed", "")
	})
}

func TestTypingASeedAndSavingKeepsTheMoves(t *testing.T) {
	stock.onBoth(t, "", func(p *page) {
		for i, byBot := range []bool{false, true} {
			if !byBot {
				p.playColumn()
			} else {
				p.visit("?level=classic&size=4x4&speed=1ms&bot=perfect")
				p.see("#overlay", "Score 13")
			}
			played := p.save("#save-replay")
			p.fill("seed", fmt.Sprint(i))
			assert.Equal(p, played, p.save("#save-replay"))
			p.await("location.search", fmt.Sprintf(`seed=%d\b`, i))
		}
	})
}

func TestControlsStayWhereTheyAre(t *testing.T) {
	stock.onServer(t, "", func(p *page) {
		for _, width := range []int64{1200, 320} {
			p.do(chromedp.EmulateViewport(width, 800))
			p.visit("?size=30x30&wrap=true&speed=500ms&bot=greedy")
			p.await(`$("#rewind").disabled`, "false")
			p.reveal("[name=speed]")
			before := p.eval(places)
			stayed := func(after string) { assert.Equal(p, before, p.eval(places), after) }

			p.see("#toggle span", "Play") // opening the menu has paused the game
			p.click("#toggle")
			p.see("#toggle span", "Pause")
			p.click("#switch-bot")
			p.see("#switch-bot", "Bot plays")
			p.do(chromedp.DoubleClick(chromedp.CSS("#switch-bot"))) // this sends only the second click
			p.press("p")
			p.see("#overlay", "Paused Press an arrow key")
			p.await(`[$("#rewind").disabled, $("#back").disabled]`, "false,true")
			p.reveal("[name=speed]")
			stayed("taking over")

			p.fill("speed", " and much too much more for the line\r")
			p.see("#note", "want")
			p.upload("a file that has no level in it, and whose error is long: no")
			p.see("#file-note", "line 1")
			stayed("errors")

			p.upload(p.save("#save-replay"))
			p.see("#back", "Back to play")
			p.reveal("#back")
			assert.Equal(p, inBar(before), inBar(p.eval(places)), "a replay, whose menu has less to choose")
		}
	})
}
