//go:build !js

package main

import (
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"

	"example.com/snake/ui"
	"example.com/snake/ui/web"
)

func init() {
	if slices.Contains(os.Args, "-handler") {
		serve = serveUnderAPrefix
	}
}

func serveUnderAPrefix(app ui.App) {
	game, err := web.Handler(app)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(httptest.NewServer(http.StripPrefix("/vault", game)).URL + "/vault/")
	select {}
}
