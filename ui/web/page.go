//go:build !js

package web

import (
	"embed"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"net/url"
	"path"
	"strconv"
	"strings"

	"example.com/snake/internal/app/guard"
	"example.com/snake/internal/app/setup"
	"example.com/snake/ui"
)

//go:embed page
var stockFiles embed.FS

// contentTypes are fixed here because package mime asks the system, and the
// registry of Windows may call a script plain text, which a browser will not run.
var contentTypes = map[string]string{
	".html":  "text/html; charset=utf-8",
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".svg":   "image/svg+xml",
	".png":   "image/png",
	".gif":   "image/gif",
	".json":  "application/json",
	".wav":   "audio/wav",
	".mp3":   "audio/mpeg",
	".ogg":   "audio/ogg",
	".woff":  "font/woff",
	".woff2": "font/woff2",
	".ttf":   "font/ttf",
	".otf":   "font/otf",
	".txt":   "text/plain; charset=utf-8",
	"":       "text/plain; charset=utf-8", // like LICENSE
}

// A page is all that an app shows in a browser, apart from its games. The exported fields
// tell its scripts which asset to use for what, by names in lower case.
type page struct {
	Pictures map[string]string `json:"pictures"` // by the kind of food or mark, or another name
	Sounds   map[string]string `json:"sounds"`   // by the name of an event

	app    *setup.App
	assets map[string][]byte // the app's own files, checked
	sheet  string            // the name of their style sheet, if there is one
}

// newPage checks an app. An error names the field or the file that cannot be used.
func newPage(app ui.App) (p page, err error) {
	p = page{Pictures: map[string]string{}, Sounds: map[string]string{}, assets: map[string][]byte{}}
	p.app, err = setup.NewApp(app)
	if err != nil || app.Assets == nil {
		return p, err
	}
	if err := guard.Call("the file system", func() error { return p.readAssets(app.Assets) }); err != nil {
		return p, fmt.Errorf("ui.App.Assets: %w", err)
	}
	p.logTypos(app)
	_, applesHaveALook := app.Looks[""]
	if apple := p.Pictures["apple"]; apple != "" && !applesHaveALook {
		p.Pictures[""] = apple
	}
	return p, nil
}

// files returns the page's files by name. The page finds its game in a "server" or
// a "worker". Its HTML looks for the other files in folder, which is "" or ends in
// a slash.
func (p page) files(game, folder string) map[string][]byte {
	link := func(asset string) string { return html.EscapeString(folder + assetFolder + url.PathEscape(asset)) }
	icon, sheet := folder+"icon.svg", ""
	if own := p.Pictures["icon"]; own != "" {
		icon = link(own)
	}
	if p.sheet != "" {
		sheet = `<link rel="stylesheet" href="` + link(p.sheet) + `">`
	}
	assets, _ := json.Marshal(p) // strings always encode
	blanks := strings.NewReplacer(
		"{{title}}", html.EscapeString(p.app.Title), "{{game}}", game, "{{folder}}", folder,
		"{{campaign}}", strconv.FormatBool(p.app.Campaign), "{{icon}}", icon, "{{sheet}}", sheet,
		"{{assets}}", html.EscapeString(string(assets)))

	files := map[string][]byte{"theme.css": themeSheet(p.app.Theme)}
	maps.Copy(files, p.assets)
	entries, _ := stockFiles.ReadDir("page") // embedded files can always be read
	for _, entry := range entries {
		name := entry.Name()
		files[name], _ = stockFiles.ReadFile("page/" + name)
		if path.Ext(name) == ".html" {
			files[name] = []byte(blanks.Replace(string(files[name])))
		}
	}
	return files
}
