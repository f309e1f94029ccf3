//go:build !js

package main

import (
	"fmt"
	"log"
	"net"
	"net/http"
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
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%s/vault/\n", listener.Addr())
	log.Fatal(http.Serve(listener, http.StripPrefix("/vault", game)))
}
