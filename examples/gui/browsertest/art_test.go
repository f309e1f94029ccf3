package browsertest

import (
	"flag"
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"
)

const (
	snakeBlue  = `^\d\d,1\d\d,2\d\d$`
	floorGreen = `^2\d\d,2\d\d,1\d\d$`
)

func TestACoiledSnakeIsLaidOutButNotInAPuzzle(t *testing.T) {
	stock.onServer(t, "", func(p *page) {
		p.upload("name: Long\napples: 0\n...>..\n......\n")
		p.see("#level-name", "Long")
		p.pixel(6, 1, 0, 0, snakeBlue)
		p.pixel(6, 0, 0, 0, floorGreen)
		p.upload("name: Puzzle\nspeed: turn-based\n...>.*\n......\n")
		p.see("#level-name", "Puzzle")
		p.pixel(6, 2, 0, 0, floorGreen)
	})
}

func TestTheMoveThatWinsSlides(t *testing.T) {
	stock.onServer(t, "", func(p *page) {
		p.upload("name: Short\napples: 0\ngoal: 1\nspeed: 3s\n..>*..\n......\n")
		p.see("#level-name", "Short")
		p.press(kb.ArrowRight)
		p.see("#score", "1")
		p.await(pictures, `^([3-9]|\d\d)$`)
	})
}

func TestTheMouthOpensUnlessMotionIsReduced(t *testing.T) {
	stock.onServer(t, "", func(p *page) {
		p.upload("name: Near\napples: 0\n..>*..\n......\n")
		p.see("#level-name", "Near")
		p.pixel(6, 2, 0, 0.48, "^232,68,90$") // the tongue
		call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
		})
		p.pixel(6, 2, 0, 0.48, snakeBlue)
	})
}

func TestTheKeyGainsWhatAppearsAndStaysWhole(t *testing.T) {
	stock.onServer(t, "", func(p *page) {
		p.upload("name: Ring\nwrap: true\nmodes: walls zen\nspeed: 30ms\n>*......\n........\n........\n........\n........\n")
		p.see("#level-name", "Ring")
		p.see("#key", "^apple[^A-Z]*grow$")
		p.press(kb.ArrowRight)
		p.see("#key", "wall")

		p.visit("?level=carnival&with=poison,twin,lives,walls")
		p.phone(568, 320)
		p.await(`((key, about) => key.height > 0 && key.top >= about.top - 1 && key.bottom <= about.bottom + 1)(
			$("#key").getBoundingClientRect(), $("#about").getBoundingClientRect())`, "true")
	})
}

// frameTimes plays four snakes of 150 cells on the page's own board, and returns the
// least and most milliseconds that a frame took. Reading a pixel makes the browser paint.
const frameTimes = `(async () => {
	const { showScene } = await import("./board.js");
	const ask = requestAnimationFrame, times = [], apple = { name: "", stock: true };
	window.requestAnimationFrame = (draw) => ask((now) => {
		const start = performance.now();
		draw(now);
		const copy = new OffscreenCanvas(1, 1).getContext("2d");
		copy.drawImage($("#board"), 0, 0);
		copy.getImageData(0, 0, 1, 1);
		times.push(performance.now() - start);
	});
	const snake = (y) => ({
		strands: [[0, ...[0, 1, 2, 3, 4, 5].flatMap((row) => row % 2 ? [2, y + row, 27, y + row] : [27, y + row, 2, y + row])]],
		links: 150, glides: true, trails: true, facing: { x: 1, y: 0 }, look: { glyph: "A", color: "#f08a24", ink: "#000000" },
	});
	const board = { width: 30, height: 28, cells: ".".repeat(30 * 28) }, floor = { marks: [], hazards: [] };
	for (let moves = 10; moves < 60; moves++) {
		const rows = [0, 7, 14, 21], food = rows.map((y) => ({ x: 29, y, look: apple }));
		const eaten = moves % 4 ? [] : rows.map((y) => ({ x: 27, y, look: apple }));
		showScene({ board, floor, phase: "running", moves, progress: 0, interval: 100, picture: { snakes: rows.map(snake), food, eaten } });
		await new Promise((done) => setTimeout(done, 100));
	}
	const warm = times.slice(times.length / 5); // the first ones wait for the compiler
	return Math.min(...warm) + " " + Math.max(...warm);
})()`

var timeFrames = flag.Bool("frames", false, "time the page's frames, which needs a quiet machine")

func TestNoFrameTakesOver16ms(t *testing.T) {
	if !*timeFrames {
		t.Skip("it runs only with -frames")
	}
	stock.onServer(t, "", func(p *page) {
		var fastest, slowest float64
		_, err := fmt.Sscan(p.eval(frameTimes), &fastest, &slowest)
		require.NoError(t, err)
		t.Logf("frames took from %.1f to %.1f ms", fastest, slowest)
		require.Positive(t, slowest)
		require.LessOrEqual(t, slowest, 16.0)
	})
}

func TestAnAppsOwnSnakeAndItsMarksSlideLegByLeg(t *testing.T) {
	newProgram("lift", outsideModule("lift")).onServer(t, "", func(p *page) {
		p.pixel(6, 0, 2, 0, "^0,0,1$")
		p.pixel(6, 5, 0, 0, "^0,0,2$")
		p.pixel(6, 2, 0, 0, "^0,0,3$")
		p.pixel(6, 1, 0, 0, "^0,0,4$")
		p.pixel(6, 0, 0, 0, "^0,0,5$")

		// Only a thing that is sliding lies on both sides of the line between two cells.
		p.eval(`(window.seen = new Set(), function look() {
			const size = $("#board").width / 6, copy = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
			const blue = (x, y) => (copy.drawImage($("#board"), Math.round(-size * x), Math.round(-size * y)), copy.getImageData(0, 0, 1, 1).data[2]);
			if (blue(2.9, 0.5) === 3 && blue(3.1, 0.5) === 3) seen.add("forward");
			if (blue(3.5, 0.9) === 3 && blue(3.5, 1.1) === 3 && blue(5.5, 0.9) === 2 && blue(5.5, 1.1) === 2) seen.add("down");
			requestAnimationFrame(look);
		}())`)
		p.press(kb.ArrowRight)
		p.await("[...seen]", "^forward,down$")
	})
}
