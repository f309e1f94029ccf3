//go:build unix

package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// knock types a name at the door of a room, and waits for the refusal.
func (p *page) knock(link, refusal string) {
	p.Helper()
	p.do(chromedp.Navigate(link))
	p.await(`$("#door").hidden`, "false")
	p.eval(`$("#door input").value = "Eve"`)
	p.click("#door button")
	p.see("#door-note", refusal)
}

func TestAnEveningInARoom(t *testing.T) {
	address, server := stock.serve(t)
	first := open(t, address, "?level=classic&size=9x8&speed=80ms&wins=1")
	first.click("#invite")
	first.enter("Ann")
	first.field("speed", "80ms")
	first.field("wins", "1")
	link := first.eval(`$("#link").value`)

	host := first.newTab()
	host.do(chromedp.Navigate(link))
	host.enter("Ann")
	first.see("#door-note", "another window")

	stays, goes := blank(t, ""), blank(t, "")
	goes.do(chromedp.Navigate(link))
	goes.enter(strings.Repeat("W", 16))
	stays.do(chromedp.Navigate(link))
	stays.enter("Bob")
	host.see("#people", "Bob")
	assert.Equal(t, "true", host.eval(`((remove) => {
		remove.click();
		const inView = remove.getBoundingClientRect().right <= $("#copy").getBoundingClientRect().right;
		remove.click();
		return inView;
	})($("#people button"))`))
	goes.see("#door-note", "removed you")
	blank(t, "").knock(link, "no longer works")
	stays.see("#link-note", "This link is new")
	stays.do(chromedp.Reload())
	stays.see("#people", "Bobyou")

	host.click("#link")
	host.press(" ")
	host.await(`$("#save-replay").disabled`, "false")

	require.NoError(t, server.Process.Signal(os.Interrupt))
	require.NoError(t, server.Wait())
	host.see("#door-note", "because the server has stopped")
	stock.serve(t, "-addr", host.eval("location.host"))
	host.click("#new-room")
	host.await(`$("#new-room").hidden`, "true")
	host.enter("Ann")
	host.field("speed", "80ms")
}

func TestAProxyThatHoldsTheStreamBackIsNamed(t *testing.T) {
	address, _ := stock.serve(t)
	proxy := proxyTo(t, address)
	buffering := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		proxy.ServeHTTP(struct{ http.ResponseWriter }{w}, r) // without Flush
	}))
	t.Cleanup(buffering.Close)
	p := blank(t, "")
	p.do(chromedp.Navigate(buffering.URL))
	p.see("#overlay", "a proxy on the way holds")
}
