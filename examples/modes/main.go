// Modes is a cookbook of rules, shipped as a game with a few portal levels. Each
// mode is one file that stands alone, so copy any of them as the start of your own.
// Feast, power-ups, hill and laser are for several snakes, and two of them share
// comeback.go.
//
//	go run ./examples/modes -list
//	go run ./examples/modes -mode sokoban        # in the terminal
//	go run ./examples/modes -players you,easy,easy -ruleset feast
//	go run ./examples/modes web                  # in a browser
//	go run ./examples/modes web -export site     # as a static site
package main

import (
	"os"
	"runtime"
	"slices"

	"example.com/snake/ui/console"
	"example.com/snake/ui/web"
)

func main() {
	switch {
	case runtime.GOOS == "js": // the exported site runs this program in the browser
		web.Main(app)
	case len(os.Args) > 1 && os.Args[1] == "web":
		os.Args = slices.Delete(os.Args, 1, 2)
		web.Main(app)
	default:
		console.Main(app)
	}
}
