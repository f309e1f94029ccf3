package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// paint drags a tool through the cells of the map, given as x, y, x, y and so on.
func (p *page) paint(tool string, cells ...int) {
	p.Helper()
	p.eval(fmt.Sprintf(`$('#tools [value="%s"]').click()`, tool))
	middle := func(edge string, cell int) float64 {
		at, err := strconv.ParseFloat(p.eval(fmt.Sprintf(`((box) => box.%s + %d.5 * box.width / parseInt($("#width").textContent))
			($("#map").getBoundingClientRect())`, edge, cell)), 64)
		require.NoError(p, err)
		return at
	}
	event := input.DispatchMouseEventParams{Type: "mousePressed", Button: "left", Buttons: 1, ClickCount: 1}
	for i := 0; i < len(cells); i += 2 {
		event.X, event.Y = middle("left", cells[i]), middle("top", cells[i+1])
		call(p, input.DispatchMouseEvent, event)
		event.Type = "mouseMoved"
	}
	event.Type, event.Buttons = "mouseReleased", 0
	call(p, input.DispatchMouseEvent, event)
}

func (p *page) draftHas(text string) {
	p.Helper()
	p.await(`$("#text").value`, regexp.QuoteMeta(text))
}

func TestAPlayerMakesTriesAndSharesALevel(t *testing.T) {
	stock.onBoth(t, "workshop.html", func(p *page) {
		p.see("#verdict", "^Won in 2 moves$")
		p.paint("wall", 5, 1, 5, 4)
		p.see("#verdict", "^Won in 8 moves$")
		p.paint("wall", 1, 5)
		p.draftHas("##......#")
		p.see("#verdict", "^Won in 8 moves$")
		p.click("#spare")
		p.see("#verdict", "with 1 piece to spare")
		p.await(`$("#spares i").style.cssText`, "^--x: 1; --y: 5;$")
		p.click("#undo")

		p.click(`[data-x="-1"]`)
		p.draftHas("#.oo>#*#\n")
		p.reload()
		p.click("#undo")
		p.draftHas("#.oo>#*.#\n")
		p.click("#undo") // all of the drag
		p.see("#verdict", "^Won in 2 moves$")

		p.click("#try")
		p.see("#prompt", "Moves: 0")
		p.await(`document.body.className`, "trial")
		p.key("ArrowRight", "")
		p.key("ArrowRight", "")
		p.see("#prompt", "(?i)won|win")
		p.click("#leave")
		p.click("#redo")
		p.see("#verdict", "^Won in 8 moves$")
		p.click("#watch")
		p.see("#prompt", "Moves: 8")
		p.click("#leave")

		assert.Contains(p, p.save("#download"), "#.oo>#*.#\n")
		p.click("#link")
		p.await(`$("#address").value`, "#file=")
		p.do(chromedp.Navigate(p.eval(`$("#address").value`)))
		p.see("#level-name", "Your level")
	})
}

func TestTheWorkshopTakesAStrokeWhileItSearches(t *testing.T) {
	stock.onBoth(t, "workshop.html", func(p *page) {
		p.eval(`Object.assign($("#text"), {value: "size: 60x60"}).dispatchEvent(new Event("input"))`)
		p.see("#width", "^60 ")
		p.click("#undo")
		p.see("#verdict", "^Won in 2 moves$")
	})
}

func TestTheWorkshopOnAFolder(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	write("1-ford.txt", "; mine\n\no>.*\n....\n")
	write("2-broken.txt", "wrap: maybe\n")
	url, _ := stock.serve(t, "-edit", dir)
	p := open(t, url, "")
	p.see("#files", "2-broken.txt.*want yes or no")
	p.see("#verdict", "^Won in 2 moves$")

	write("1-ford.txt", "; mine\n\no>..*\n.....\n")
	p.see("#verdict", "^Won in 3 moves$")
	p.press("1")
	p.eval(`["ArrowRight", "ArrowRight", " "].map((key) => $("#map").dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true})))`)
	p.draftHas("o>#.*")
	write("1-ford.txt", "; theirs\n\no>..*\n.....\n")
	p.see("#conflict:not([hidden])", "theirs")
	p.click("#save")
	p.see("#alert", "changed by another program")
	p.click("#keep-draft")

	p.click("#rename")
	p.press("Brook\r")
	p.see("#files [aria-current=true]", "^1-brook.txt$")
	p.click("#later")
	p.see("#files [aria-current=true]", "^02-brook.txt$")
	saved, err := os.ReadFile(filepath.Join(dir, "02-brook.txt"))
	require.NoError(t, err)
	assert.Equal(t, "; mine\nname: Brook\nwas: ford\n\no>#.*\n.....\n", string(saved))
}
