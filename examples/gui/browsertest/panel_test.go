package browsertest

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

const ticked = `[...document.querySelectorAll("#modes :checked")].map((box) => box.value)`

func TestLevelsKeepTheirOwnWrapAndModes(t *testing.T) {
	stock.onServer(t, "?level=carnival", func(p *page) {
		own := p.eval(ticked)
		p.choose("level", "classic")
		p.await(ticked, "^$")
		for box, want := range map[string]string{"[value=wrap]": "wrap=true", "[value=twin]": "with=twin"} {
			p.click(box)
			p.await("location.search", want)
			p.click(box)
			p.await("location.search", `^\?level=classic$`)
		}
		p.click("[value=twin]")
		p.await("location.search", "with=twin")
		p.choose("level", "carnival")
		p.await(ticked, "^"+own+",twin$")
		p.click("[value=lives]")
		p.see("#briefing", "meant to be played with lives")
	})
}

func TestAnErrorIsOnScreenUntilItIsMended(t *testing.T) {
	const inSight = `(({top, bottom}) => top >= 0 && bottom <= innerHeight + 1)($(%q).getBoundingClientRect())`
	stock.onServer(t, "?level=nowhere", func(p *page) {
		p.phone(390, 600)
		p.upload("size: 1x1")
		p.see("#file-note", "line 1")
		for _, note := range []string{"#alert", "#file-note"} {
			p.await(fmt.Sprintf(inSight, note), "true")
		}
		p.fill("growth", "x\r")
		p.see("#note", "want")
		p.await(fmt.Sprintf(inSight, "#note"), "true")
		p.playRing()
		p.await(`$("#alert").textContent + $("#file-note").textContent + $("#note").textContent`, "^$")
	})
}

func TestAnAppsRulesetsPlayersAndActionForTwo(t *testing.T) {
	eels.onBoth(t, "", func(p *page) {
		p.upload("apples: 2\nspeed: 2s\n>.........\n..........\n..........\n.........<\n")
		p.await(`$("[name=size]").placeholder`, "10x4")
		p.choose("bot", "players=you,<var>")
		p.see("#players", "<var>")
		p.choose("ruleset", "<tide>")
		p.see("#briefing", "<cite>swim")
		p.await(`[$("[name=apples]").placeholder, $("[name=apples]").disabled]`, "^2,false$")

		p.choose("bot", "players=you,you")
		p.see("#briefing", "<q>Dive with Enter for A, and Space or E for B")
		p.phone(390, 700)
		p.await(`$("#halves").innerText + $("#actions").innerText`, `^A\s*BA: <q>Dive\s*B: <q>Dive$`)
		p.swipe(60, 200, 0, 60)
		p.see("#countdown", "[123]")
		p.see("#countdown", "^$")
		p.await(`$("#rewind").disabled`, "false")
		p.tap("#toggle")
		p.see("#headline", "Paused")
		p.click("#copy-diagram")
		p.await(`$("#turn-text").value`, `(?s)^[^A]*\n[^A]*A`) // the left half has steered A down from the top row
		assert.Equal(p, "null", p.eval(`$("body :is(q, var, cite)")`))
	})
}
