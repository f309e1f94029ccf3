// Gui is Snake in a browser. Run it with -h for the flags, or with -export to
// write a site that needs no server.
package main

import (
	"example.com/snake/ui"
	"example.com/snake/ui/web"
)

func main() { web.Main(ui.App{}) }
