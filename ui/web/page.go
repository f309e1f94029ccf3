//go:build !js

package web

import (
	"embed"
	"html"
	"strings"
)

//go:embed page
var page embed.FS

// contentTypes are fixed here because package mime asks the system, and the
// registry of Windows may call a script plain text, which a browser will not run.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// pageFiles returns the files of the page by name. The page finds its game in a
// "server" or a "worker".
func pageFiles(title, game string) map[string][]byte {
	files := map[string][]byte{}
	entries, _ := page.ReadDir("page") // embedded files can always be read
	for _, entry := range entries {
		files[entry.Name()], _ = page.ReadFile("page/" + entry.Name())
	}
	blanks := strings.NewReplacer("{{title}}", html.EscapeString(title), "{{game}}", game)
	files["index.html"] = []byte(blanks.Replace(string(files["index.html"])))
	return files
}
