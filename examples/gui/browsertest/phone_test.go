package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
)

func (p *page) phone(width, height int64) {
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
	p.await("innerWidth", fmt.Sprint("^", width, "$"))
}

func TestASwipeBesideARestingThumb(t *testing.T) {
	stock.onBoth(t, "?wrap=true&growth=0&speed=30ms", func(p *page) {
		p.phone(390, 700)
		p.await(`$("canvas").width / $("canvas").getBoundingClientRect().width`, "^2$")
		p.await(`[document.documentElement.scrollWidth, $("canvas").width % 20]`, "^390,0$")
		p.see("#overlay", "Swipe to start")

		finger := func(id, x, y float64) *input.TouchPoint { return &input.TouchPoint{ID: &id, X: x, Y: y} }
		touch := func(kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
			call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
		}
		touch("touchStart", finger(1, 60, 350))
		touch("touchStart", finger(1, 60, 350), finger(2, 300, 350))
		for i := 1.0; i <= 5; i++ {
			touch("touchMove", finger(1, 60+i, 350), finger(2, 300, 350-40*i))
		}
		touch("touchEnd")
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
		const inside = ["canvas", "#overlay", "header", "nav"].every((s) => box(s).right <= innerWidth && box(s).bottom <= innerHeight && box(s).top >= 0);
		return [inside, words.left >= board.right || words.top >= board.bottom, $("header").scrollWidth <= $("header").clientWidth,
			document.documentElement.scrollWidth <= innerWidth, board.height > 150];
	})()`
	stock.onBoth(t, "", func(p *page) {
		for _, size := range [][2]int64{{844, 340}, {320, 568}} {
			for _, query := range []string{"?modes=lives&speed=9ms", "?players=you,you,easy,easy"} {
				p.visit(query)
				p.phone(size[0], size[1])
				p.await(fits, "^true,true,true,true,true$")
			}
		}
		p.await(`$("#mode-help").innerText`, "three lives")

		p.visit("?level=classic")
		p.eval(`$("#open").scrollIntoView()`)
		p.await("scrollY > 0", "true")
		p.upload(column)
		p.await("scrollY", "^0$")
	})
}
