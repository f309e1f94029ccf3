//go:build !js

package web_test

import (
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"example.com/snake"
	"example.com/snake/ui"
	"example.com/snake/ui/web"
)

// This is a whole program. "go run ." serves it, and "go run . -export site"
// makes a static site of it.
func ExampleMain() {
	patience := snake.Rule{Name: "patience", Step: func(g snake.Game, dir snake.Direction, next snake.StepFunc) (snake.Game, []snake.Event) {
		g, events := next(g, dir)
		if g.Steps()%50 == 0 {
			g = g.AddScore(1)
		}
		return g, events
	}}
	web.Main(ui.App{Title: "Patience", Modes: []ui.Mode{{Rule: patience, Help: "a point for every 50 moves", On: true}}})
}

func ExampleHandler() {
	game, err := web.Handler(ui.App{Title: "Office Snake"})
	if err != nil {
		log.Fatal(err)
	}
	mux := http.NewServeMux()
	mux.Handle("/snake/", http.StripPrefix("/snake", game))

	// A program would go on with http.ListenAndServe("localhost:8080", mux).
	answer := httptest.NewRecorder()
	mux.ServeHTTP(answer, httptest.NewRequest("GET", "/snake/", nil))
	fmt.Println(answer.Code, answer.Header().Get("Content-Type"))
	// Output: 200 text/html; charset=utf-8
}
