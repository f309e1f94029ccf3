package browsertest

import (
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const levelStates = `[...document.querySelectorAll("#levels button")].map((level) => level.className)`

// inBrowserStorage runs a test against the two hosts that leave progress to the browser.
func inBrowserStorage(t *testing.T, test func(*page)) {
	t.Run("handler", func(t *testing.T) {
		url, _ := vault.serve(t, "-handler")
		test(open(t, url, ""))
	})
	t.Run("site", func(t *testing.T) { test(open(t, publish(t, vault.files(t)), "")) })
}

func (p *page) winVaultLevel(place string) {
	p.Helper()
	p.await(`$("#menu").hidden`, "true")
	p.see("#level-name", place)
	p.press(strings.Repeat(kb.ArrowRight, 3))
	p.see("#overlay", "You won!.*It took 3 moves")
}

func TestACampaignFromItsTitleToItsEnd(t *testing.T) {
	play := func(p *page) {
		p.await(levelStates, "^open next,locked,locked$")
		assert.NotRegexp(p, `(?i)snake|classic|twin|\bbot|seed|ruleset|set-up`, p.eval("document.title + document.body.textContent"))
		p.press(kb.Enter)
		p.see("#briefing", "^Level 1 of 3: Door Mind the bat. Eat every apple.*wait a turn.*Whistle with Space.*bat: it flies")
		p.winVaultLevel("1 of 3")

		p.visit("?level=10")
		p.see("#alert", "locked")
		p.visit("?modes=lives")
		p.see("#alert", "no setting")
		p.await(levelStates, "^won,open next,locked$")
		p.click("#play")
		p.winVaultLevel("2 of 3")
		p.press("n")
		p.winVaultLevel("3 of 3")
		p.click("#toggle")
		p.await(`$("#ending").checkVisibility()`, "true")

		p.click("#forget")
		p.see("#tally", "3 of 3")
		p.click("#forget")
		p.await(levelStates, "^open next,locked,locked$")
		p.reload()
		p.see("#tally", "0 of 3")
	}
	inBrowserStorage(t, play)
	t.Run("server", func(t *testing.T) {
		url, _ := vault.serve(t)
		p := open(t, url, "")
		play(p)
		assert.Empty(t, p.eval("Object.keys(localStorage)"))
	})
}

func TestStoredProgressOfVersion1ReachesOtherTabsButNoOtherBrowser(t *testing.T) {
	golden, err := os.ReadFile("testdata/progress-v1.json")
	require.NoError(t, err)
	inBrowserStorage(t, func(p *page) {
		p.eval(fmt.Sprintf("Object.assign(localStorage, %s)", golden))
		other := p.newTab()
		other.visit("")
		other.await(levelStates, "^won,won,open next$")
		other.click("#play")
		other.winVaultLevel("3 of 3")
		p.reload()
		p.see("#tally", "3 of 3")
		p.click("#forget")
		p.click("#forget")
		other.see("#tally", "0 of 3")
		p.click("#play")
		p.winVaultLevel("1 of 3")
		open(p.T, p.url, "").see("#tally", "0 of 3")
	})
}

func TestDamagedProgressIsKeptUntilThePlayerErasesIt(t *testing.T) {
	const item = `localStorage["snake-progress:Vault"]`
	inBrowserStorage(t, func(p *page) {
		p.eval(item + ` = "{"`)
		p.reload()
		p.see("#progress-notice", "damaged")
		p.click("#play")
		p.winVaultLevel("1 of 3")
		assert.Equal(p, "{", p.eval(item))

		p.press("l")
		p.click("#erase-progress")
		p.click("#erase-progress")
		p.see("#progress-notice", "^$")
		p.await(item, `"1"`)
	})
}

func TestProgressMovesToAnotherBrowserByAFile(t *testing.T) {
	inBrowserStorage(t, func(p *page) {
		p.click("#play")
		p.winVaultLevel("1 of 3")
		p.press("l")
		file := p.save("#export-progress")

		other := open(p.T, p.url, "")
		other.eval(`localStorage["snake-progress:Vault"] = '{"format":"snake-progress","version":1,"games":{"Vault":["10"]}}'`)
		other.reload()
		for text, note := range map[string]string{"milk": "^wins: it is not a file of progress", file: "are added"} {
			path := filepath.Join(p.TempDir(), "wins")
			require.NoError(p, os.WriteFile(path, []byte(text), 0o666))
			other.do(chromedp.SetUploadFiles(chromedp.CSS("#progress-file"), []string{path}))
			other.see("#transfer-note", note)
		}
		other.await(levelStates, "^won,open next,won$")
		other.reload()
		other.await(levelStates, "^won,open next,won$")
	})
}

// A proxy on the server's computer makes a stranger of a browser that is there too.
func TestAVisitorsScoresAreInTheirOwnBrowser(t *testing.T) {
	address, _ := stock.serve(t)
	proxy := httptest.NewServer(proxyTo(t, address))
	t.Cleanup(proxy.Close)

	p := open(t, proxy.URL+"/", "")
	other := p.newTab()
	other.visit("")
	other.playColumn()
	p.playColumn()
	p.await(`$("#top").children.length`, "^2$")
	p.await(`JSON.stringify(JSON.parse(localStorage["snake-scores"]).setups).match(/"score":2/g).length`, "^2$")

	p.playRing()
	p.reload()
	p.see("#top", "^1length")
	p.playRing()
	proxy.CloseClientConnections()
	p.await(`$("#top").children.length`, "^2$")
	p.await("Object.keys(localStorage)", "^snake-scores$")

	p.eval(`localStorage["snake-scores"] = "{"`)
	p.reload()
	p.playColumn()
	p.see("#notice", "this browser has stored is damaged")
	assert.Equal(t, "{", p.eval(`localStorage["snake-scores"]`))
	p.click("#erase-scores")
	p.click("#erase-scores")
	p.await(`localStorage["snake-scores"]`, `"score": 2`)

	p.eval(`Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`)
	p.playColumn()
	p.see("#notice", "is full")
	p.await(`$("#top").children.length`, "^2$")

	owner := open(t, address, "")
	owner.playColumn()
	owner.await(`[$("#top").children.length, localStorage.length]`, "^1,0$")
}

func TestAnAppsOwnLookSoundAndAction(t *testing.T) {
	vault.onBoth(t, "?level=1", func(p *page) {
		p.await(`[getComputedStyle($("h1")).fontStyle, getComputedStyle(document.body).colorScheme]`, "italic,dark")
		p.pixel(5, 4, 0, 0, "^32,0,48$")
		p.pixel(5, 1, 1, 0, "^1,2,200$")
		p.press(kb.ArrowRight)
		p.see("#moves", "1")
		p.pixel(5, 1, 0, 0.3, "^200,1,2$") // the bat, over the snake's head

		p.eval(`(window.sounds = [], AudioBufferSourceNode.prototype.start = function () { sounds.push(this.buffer.duration.toFixed(1)) })`)
		p.press(" ")
		p.await("sounds", "^0.1$")
		p.see("#own-status", "^Toot!")
		p.phone(320, 568)
		p.await(`[$("#to-go").scrollWidth <= $("#to-go").clientWidth, $("#line").scrollWidth <= innerWidth, $("#to-go").textContent]`, "^true,true,1 apple")
		p.tap("#actions button")
		p.see("#moves", "3")

		p.swipe(100, 150, 120, 0)
		p.see("#moves", "4")
		p.tap("#rewind")
		p.see("#moves", "3")
		assert.Empty(p, p.eval(`$("#overlay").innerText`), "a turn-based game is never paused")
	})
}
