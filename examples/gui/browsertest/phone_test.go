package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (p *page) phone(width, height int64) {
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.await("innerWidth", fmt.Sprint("^", width, "$"))
}

func finger(id, x, y float64) *input.TouchPoint { return &input.TouchPoint{ID: &id, X: x, Y: y} }

func (p *page) touch(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	p.Helper()
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
}

// swipe moves a finger briskly from a point, and lifts it.
func (p *page) swipe(x, y, dx, dy float64) {
	p.Helper()
	p.touch("touchStart", finger(1, x, y))
	for share := 0.25; share <= 1; share += 0.25 {
		p.touch("touchMove", finger(1, x+share*dx, y+share*dy))
	}
	p.touch("touchEnd")
}

func (p *page) tap(selector string) {
	p.Helper()
	p.reveal(selector)
	p.await(fmt.Sprintf(`$(%q).disabled`, selector), "false")
	var x, y float64
	_, err := fmt.Sscan(p.eval(fmt.Sprintf(`((box) => [box.x + box.width / 2, box.y + box.height / 2].join(" "))($(%q).getBoundingClientRect())`, selector)), &x, &y)
	require.NoError(p, err)
	p.touch("touchStart", finger(1, x, y))
	p.touch("touchEnd")
}

func TestEveryTapAfterASwipeCounts(t *testing.T) {
	url, _ := stock.serve(t)
	p := open(t, url, "?wrap=true&apples=0")
	p.phone(390, 700)
	p.eval(`addEventListener("touchmove", (event) => window.flung = !event.defaultPrevented)`)
	p.swipe(200, 300, 0, -120)
	p.see("#toggle span", "Pause")
	assert.Equal(t, "false", p.eval("flung"))
	p.tap("#toggle")
	p.see("#toggle span", "Play")
	p.eval(`$("#toggle").dispatchEvent(new MouseEvent("click", {detail: 2}))`) // as a quick second tap arrives
	p.see("#toggle span", "Pause")
}

func TestAThumbThatRestsAsARoundEndsLeavesTheResult(t *testing.T) {
	url, _ := stock.serve(t)
	p := open(t, url, "?speed=30ms")
	p.phone(390, 700)
	p.touch("touchStart", finger(1, 200, 300))
	p.press(kb.ArrowUp)
	p.see("#overlay", "Tap the board to restart")
	p.touch("touchEnd")
	p.tap("#rewind") // a new game would have nothing to rewind
	p.see("#overlay", "Paused")
}

func TestASwipeBesideARestingThumb(t *testing.T) {
	stock.onBoth(t, "?wrap=true&growth=0&speed=30ms", func(p *page) {
		p.phone(390, 700)
		p.await(`$("canvas").width / $("canvas").getBoundingClientRect().width`, "^2$")
		p.await(`[document.documentElement.scrollWidth, $("canvas").width % 20]`, "^390,0$")
		p.see("#overlay", "Swipe to start")

		p.touch("touchStart", finger(1, 60, 350))
		p.touch("touchStart", finger(1, 60, 350), finger(2, 300, 350))
		for i := 1.0; i <= 5; i++ {
			p.touch("touchMove", finger(1, 60+i, 350), finger(2, 300, 350-40*i))
		}
		p.touch("touchEnd")
		p.await(`$("#rewind").disabled`, "false")
		p.key("Space", " ")
		p.see("#overlay", "Paused")
		assert.Equal(p, "0", p.eval("scrollY"))
		assert.Regexp(p, "^US*$", p.moves())
	})
}

func TestSmallScreensShowEverything(t *testing.T) {
	const fits = `(() => {
		const box = (s) => $(s).getBoundingClientRect(), board = box("canvas"), words = box("#overlay");
		const inside = ["canvas", "#overlay", "#briefing", "header", "nav"].every((s) => box(s).right <= innerWidth && box(s).bottom <= innerHeight && box(s).top >= 0);
		return [inside, words.left >= board.right || words.top >= board.bottom, $("header").scrollWidth <= $("header").clientWidth,
			document.documentElement.scrollWidth <= innerWidth, board.height > 150, $("#about").scrollHeight <= $("#about").clientHeight];
	})()`
	stock.onServer(t, "", func(p *page) {
		for _, size := range [][2]int64{{844, 340}, {320, 568}} {
			for _, query := range []string{"?level=carnival&speed=9ms", "?players=you,you,easy,easy"} {
				p.visit(query)
				p.phone(size[0], size[1])
				p.await(fits, "^true(,true)+$")
			}
		}

		p.visit("?level=classic")
		p.reveal("#open")
		p.await(`$("#modes").innerText`, "three lives")
		p.upload(column)
		p.await(`$("#panel").hidden`, "true")
	})
}
