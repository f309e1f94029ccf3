package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
)

// shownButtons is a script that names the buttons which a player can see.
const shownButtons = `[...document.querySelectorAll("button")]
	.filter((button) => button.checkVisibility({visibilityProperty: true})).map((button) => button.id)`

func TestItOpensOnOneWayToPlayAndAMenuOfPictures(t *testing.T) {
	stock.onServer(t, "", func(p *page) {
		p.await(shownButtons, "^open-panel,toggle,mute$")
		p.await(`$("[name=speed]").placeholder`, "^150ms, then faster$")
		p.click("[value=slow]")
		p.see("#speed", "4.4/s")
		p.click("[value=small]")
		p.await(`$("[name=size]").placeholder`, "^12x12$")
		p.fill("apples", "3\r")
		p.await("location.search", "apples=3")

		p.click("[value=orchard]")
		p.see("#briefing", "Eat every apple")
		p.await("location.search", `^\?level=orchard&size=small&speed=slow$`)
		p.await(`[$("[name=apples]").placeholder, $("#size-tiles").checkVisibility()]`, "^those on the map,false$")
		p.fill("growth", "x\r")
		p.see("label:has([name=growth]) #note", "want a whole number")

		p.click("[name=who][value='players=you,easy']")
		p.click("[name=wins][value='5']")
		p.await("location.search", "players=you,easy&wins=5")
		p.await(`$("[value=lives]").checkVisibility()`, "false")
		p.click("[name=who][value='']")
		p.await("location.search", `speed=slow$`)
	})
}

func TestALinksSeedNeverLeavesTheAddress(t *testing.T) {
	address, _ := stock.serve(t)
	p := blank(t, address)
	call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{
		Source: `window.addresses = []; history.replaceState = (state, title, address) => addresses.push(address)`,
	})
	p.visit("?level=rooms&seed=7")
	p.await("addresses", `^\?level=rooms&seed=7$`)
}

func TestAllIsInReachInASmallFrame(t *testing.T) {
	const inSight = `(({top, bottom, right}) => top >= 0 && bottom <= innerHeight && right <= innerWidth)($(%q).getBoundingClientRect())`
	check := func(p *page, selectors ...string) {
		p.do(chromedp.EmulateViewport(640, 360))
		for _, selector := range selectors {
			p.reveal(selector)
			p.eval(fmt.Sprintf(`$(%q).scrollIntoView({block: "center"})`, selector))
			p.await(fmt.Sprintf(inSight, selector), "true")
			assert.Equal(p, "0,0", p.eval("[scrollY, document.body.scrollTop]"), "a frame may forbid the page to scroll")
		}
	}
	stock.onServer(t, "", func(p *page) { check(p, "#toggle", "#open-panel", "#save-gif", "#close-panel") })
	vault.onServer(t, "", func(p *page) { check(p, "#import-progress", "#play") })
}

func TestCopyLinkInAFrameThatMayNotUseTheClipboard(t *testing.T) {
	address, _ := stock.serve(t)
	proxy := proxyTo(t, address)
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Permissions-Policy", "clipboard-write=()") // as in another site's iframe
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)

	p := open(t, host.URL+"/", "")
	p.eval(`addEventListener("copy", () => window.copied = String(getSelection()))`)
	p.click("#share")
	p.see("#note", "^Copied")
	p.await("window.copied", `^http://.*/\?level=classic&seed=\d+$`)
}

func TestAPuzzlesTextGivesWayToItsBoardOnAPhone(t *testing.T) {
	vault.onServer(t, "?level=1", func(p *page) {
		p.phone(320, 568)
		p.await(`$("#briefing").innerText`, "it flies")
		p.press("d")
		p.await(`$("#briefing").innerText.includes("it flies")`, "false")
		p.tap("#help")
		p.await(`$("#briefing").innerText`, "it flies")
	})
}
