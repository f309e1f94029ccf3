package console

import (
	"strings"
	"testing"

	"example.com/snake/internal/app/match"
	"example.com/snake/play"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
)

func TestThePromptLeavesTheFrameWhole(t *testing.T) {
	for size, width := range map[string]int{"20x20": 40, "24x20": 48, "30x20": 60, "40x40": 40} {
		v := viewFor(t, ui.App{}, modern, "-size", size)
		v.briefed = true
		bottom := "└" + strings.Repeat("─", width) + "┘"
		assert.Regexp(t, `(?s)Ready.*start\..*`+bottom+`.*Q quit`, v.text(80, 24), size)

		v.Phase = play.Over
		v.Prompt = match.Prompt{Headline: "The snake hit a wall.", Hints: []match.Hint{{Command: match.Proceed, Aim: "restart"}}}
		assert.Regexp(t, `(?s)wall\..*restart\..*`+bottom+`.*Q quit`, v.text(80, 24), size)
	}
}

func TestNoScrapOfThePanelShowsBesideTheMessage(t *testing.T) {
	text := viewFor(t, ui.App{}, modern, "-players", "2", "-size", "11x11").text(44, 16)
	assert.Regexp(t, `\n +Press an arrow key to start\. +\n`, text)
}
