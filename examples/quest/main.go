// Quest is Golden Apples, a finished puzzle game of fifteen levels.
//
//	go run ./examples/quest                      # in the terminal
//	go run ./examples/quest web                  # in a browser
//	go run ./examples/quest web -export site     # as a static site
//	go run ./examples/quest -unlock              # with every level open
//
// Read app.go first: it declares the whole game. Each rule is a file beside it.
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
