package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestABotsBadAnswersLeadBackToTheirTurns(t *testing.T) {
	bot := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"move": "<b>north"}`)
	}))
	defer bot.Close()
	url, _ := stock.serve(t, "-size", "11x11", "-seed", "3", "-players", "easy,mine="+bot.URL)
	p := open(t, url, "")
	p.see("#deaths", `Turn 0: Mine bot gave no move \(the move "<b>north" is not`)
	p.see("#overlay", "after it gave no move")
	p.click("#deaths button")
	p.see("#overlay", "Paused")
}
