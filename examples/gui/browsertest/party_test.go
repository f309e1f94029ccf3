package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAMatchEndsOnAPodium(t *testing.T) {
	stock.onServer(t, "?level=classic&players=you,you&wins=1&speed=20ms&seed=1", func(p *page) {
		p.upload("speed: 20ms\napples: 0\n..>.....\n........\n.....>..\n........")
		p.press(kb.ArrowRight)
		p.see("#overlay", "Player 1 won the match.*rematch")
		p.see("#players.podium", "Player 1.*1 win.*Player 2.*0 wins")
		p.await(`getComputedStyle($("#headline"), "::after").content`, "^none$") // it has its own full stop
		p.click("#restart")
		p.await(`[...document.querySelectorAll("#players:not(.podium) strong")].map((s) => s.textContent)`, "^0,0$")
	})
}

func TestNamesStandOverTheSnakesUntilTheyStart(t *testing.T) {
	stock.onServer(t, "?level=classic&players=you,easy", func(p *page) {
		p.see("#names .you", "^You$")
		p.await(`((board) => [...document.querySelectorAll("#names bdi")].map((name) => name.getBoundingClientRect())
			.map(({left, right}) => left >= board.left && right <= board.right))($("#board").getBoundingClientRect())`, "^true,true$")
		p.press(kb.ArrowUp)
		p.see("#names", "^$")
	})
}

func TestAReloadKeepsTheTally(t *testing.T) {
	stock.onServer(t, "?level=classic&players=you,you&speed=20ms", func(p *page) {
		p.press(kb.ArrowUp)
		p.see("#overlay", "(won|draw).*next round")
		const wins = `[...document.querySelectorAll("#players strong")].map((s) => s.textContent)`
		before := p.eval(wins)
		p.reload()
		p.see("#line", "Round 2")
		p.await(wins, "^"+before+"$")
	})
}

func TestEightSnakesOnAPhoneKeepTheirNamesAndFates(t *testing.T) {
	const query = "?level=classic&players=easy,easy,easy,easy,easy,easy,easy,easy&ruleset=constrictor&speed=20ms&seed=1"
	stock.onServer(t, query, func(p *page) {
		p.phone(360, 640)
		p.see("#overlay", "won|draw")
		p.await(`[...document.querySelectorAll("#players :is(span, small)")].filter((e) =>
			!e.clientWidth || e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 2).map((e) => e.textContent)`, "^$")
		p.await(`$("#overlay").getBoundingClientRect().top >= $("#board").getBoundingClientRect().bottom`, "true")
	})
}
