package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// patience is how long a test waits for something that must happen.
const patience = time.Minute

// A page is one tab of the browser.
type page struct {
	*testing.T
	ctx context.Context
	url string // without a query
}

// open shows the game in a new profile, and waits until it is there.
func open(t *testing.T, url, query string) *page {
	p := blank(t, url)
	p.visit(query)
	return p
}

func blank(t *testing.T, url string) *page {
	return (&page{T: t, ctx: browser, url: url}).newTab(chromedp.WithNewBrowserContext())
}

// newTab opens an empty tab in the same profile. The test fails if the tab's console
// gets anything but the browser's own notes of failed requests.
func (p *page) newTab(options ...chromedp.ContextOption) *page {
	ctx, stop := chromedp.NewContext(p.ctx, options...)
	p.Cleanup(stop)
	require.NoError(p, chromedp.Do(ctx)) // a tab lives as long as the context of its first use
	tab := &page{p.T, ctx, p.url}
	tab.do(chromedp.EmulateViewport(1200, 800))
	call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})

	var mu sync.Mutex
	var console []string
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			mu.Lock()
			if !strings.HasPrefix(message.Text, "Failed to load") {
				console = append(console, message.Text)
			}
			mu.Unlock()
		}
	}()
	p.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		assert.Empty(p, console)
	})
	return tab
}

// visit goes to an address of the game, and waits until the page has taken it up.
func (p *page) visit(query string) {
	p.Helper()
	p.do(chromedp.Navigate(p.url + query))
	p.settle()
}

func (p *page) reload() {
	p.Helper()
	p.do(chromedp.Reload())
	p.settle()
}

func (p *page) settle() {
	p.Helper()
	p.await(`document.body.ariaBusy`, "^false$")
}

func (p *page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, stop := context.WithTimeout(p.ctx, 2*patience)
	defer stop()
	require.NoError(p, chromedp.Do(ctx, steps...))
}

func call[P, R any](p *page, command cdp.Command[P, R], params P) {
	p.Helper()
	_, err := chromedp.Call(p.ctx, command, params)
	require.NoError(p, err)
}

func (p *page) eval(script string) string {
	p.Helper()
	text, err := p.try(script)
	require.NoError(p, err, script)
	return text
}

func (p *page) try(script string) (string, error) {
	ctx, stop := context.WithTimeout(p.ctx, patience)
	defer stop()
	return chromedp.Run(ctx, chromedp.Evaluate[string](
		"(async () => { const $ = (s) => document.querySelector(s); return String(await ("+script+")) })()", chromedp.EvalAwaitPromise))
}

// await waits until the value of a script matches a pattern.
func (p *page) await(script, pattern string) {
	p.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		value, err := p.try(script) // it fails while the page loads again
		if err == nil && regexp.MustCompile(pattern).MatchString(value) {
			return
		}
		require.True(p, time.Now().Before(deadline), "%s is %q (%v), want %q", script, value, err, pattern)
	}
}

func (p *page) see(selector, pattern string) {
	p.Helper()
	p.await(fmt.Sprintf(`$(%q).textContent.replace(/\s+/g, " ").trim()`, selector), pattern)
}

// field waits until a field of the panel holds a value.
func (p *page) field(name, value string) {
	p.Helper()
	p.await(fmt.Sprintf(`($("[name=%[1]s]:checked") ?? $("[name=%[1]s]:not([type=radio])")).value`, name), "^"+regexp.QuoteMeta(value)+"$")
}

// reveal opens as much of the menu as a control needs, or closes a menu that covers it.
func (p *page) reveal(selector string) {
	p.Helper()
	p.eval(fmt.Sprintf(`((control) => {
		if (control?.closest("#panel")?.hidden) $("#open-panel").click();
		control?.closest("details")?.toggleAttribute("open", true);
		if (control?.closest("main")?.checkVisibility({visibilityProperty: true}) === false) $("#close-panel")?.click();
	})($(%q))`, selector))
}

// fill types into a field of the menu.
func (p *page) fill(name, keys string) {
	p.Helper()
	p.reveal("[name=" + name + "]")
	p.do(chromedp.SendKeys(chromedp.CSS("[name="+name+"]"), keys))
}

func (p *page) click(selector string) {
	p.Helper()
	p.reveal(selector)
	p.do(chromedp.Click(chromedp.CSS(selector), chromedp.NodeEnabled))
}

// choose picks from one of the menu's lists, or rows of pictures.
func (p *page) choose(name, value string) {
	p.Helper()
	p.eval(fmt.Sprintf(`Object.assign($("[name=%[1]s][value='%[2]s']") ?? $("select[name=%[1]s]"), {value: %[2]q, checked: true})
		.dispatchEvent(new Event("change", {bubbles: true}))`, name, value))
}

func (p *page) press(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// key presses the key at a place on the keyboard, which has a label printed on it.
func (p *page) key(code, label string) {
	p.Helper()
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Code: code, Key: label, Text: label})
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Code: code, Key: label})
}

// upload opens a file, and waits for the outcome.
func (p *page) upload(text string) {
	p.Helper()
	path := filepath.Join(p.TempDir(), "upload")
	require.NoError(p, os.WriteFile(path, []byte(text), 0o666))
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	p.await(`$("#file").value`, "^$")
}

// save clicks a button, and returns the file that the page then offers.
func (p *page) save(button string) string {
	p.Helper()
	p.eval(`(window.saved = null, URL.createObjectURL = (file) => (window.saved = file, "#"), HTMLAnchorElement.prototype.click = () => {})`)
	p.click(button)
	p.await(`Boolean(window.saved)`, "true")
	return p.eval(`saved.text()`)
}

// moves returns the letters of the moves in the replay that the page saves.
func (p *page) moves() string {
	p.Helper()
	var replay struct{ Moves string }
	require.NoError(p, json.Unmarshal([]byte(p.save("#save-replay")), &replay))
	return replay.Moves
}

// pixel waits until the middle of a cell, moved right by a share of a cell, has a colour.
func (p *page) pixel(columns, x, y int, right float64, pattern string) {
	p.Helper()
	p.await(fmt.Sprintf(`((size) => {
		const copy = new OffscreenCanvas(1, 1).getContext("2d");
		copy.drawImage($("canvas"), Math.round(-size * %g), Math.round(-size * %g));
		return copy.getImageData(0, 0, 1, 1).data.slice(0, 3);
	})($("canvas").width / %d)`, float64(x)+0.5+right, float64(y)+0.5, columns), pattern)
}
