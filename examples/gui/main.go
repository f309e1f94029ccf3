// Gui is Snake in a browser. Run it with -h for the flags, or with -export to
// write a site that needs no server.
//
// This is the stock front-end, which plays any ui.App. To see how such a thing is
// made, read examples/canvas, a whole GUI in one Go file and one small page, or
// examples/frontend for a terminal.
package main

import (
	"example.com/snake/ui"
	"example.com/snake/ui/web"
)

func main() { web.Main(ui.App{}) }
