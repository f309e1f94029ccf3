//go:build !js

package web

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"log"
	"math/rand/v2"
	"path/filepath"
	"testing"
	"testing/fstest"

	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/draw/paint"
	"example.com/snake/internal/draw/picture"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	someSVG = "\ufeff<?xml version=\"1.0\" encoding=\"iso-8859-1\"?>\r\n<svg xmlns=\"http://www.w3.org/2000/svg\"><g/></svg>"
	someWAV = "RIFF\x00\x00\x00\x00WAVEfmt "
)

func somePNG(t *testing.T, width int) string {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 1))))
	return file.String()
}

func appWith(files map[string]string) ui.App {
	tree := fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return ui.App{Assets: tree}
}

func TestAssetsAreServedAndExported(t *testing.T) {
	app := appWith(map[string]string{
		"art/Old Key.PNG": somePNG(t, 2), "art/apple.svg": someSVG, "icon.png": somePNG(t, 1), "ate.wav": someWAV, "style.css": "p {}",
		"README.md": "", ".DS_Store": "", "Thumbs.db": "", ".git/HEAD": "",
	})
	a := pageOf(t, app)
	assert.Equal(t, map[string]string{"old key": "Old Key.PNG", "apple": "apple.svg", "": "apple.svg", "icon": "icon.png"}, a.Pictures)
	assert.Equal(t, map[string]string{"ate": "ate.wav"}, a.Sounds)

	url := host(t, serverOf(t, app, scores.In(scores.File(filepath.Join(t.TempDir(), "scores.json")))))
	response := ask(t, "GET", url+"/assets/Old%20Key.PNG", "")
	defer response.Body.Close()
	served, _ := io.ReadAll(response.Body)
	assert.Equal(t, []string{"image/png", somePNG(t, 2)}, []string{response.Header.Get("Content-Type"), string(served)})
	_, index := fetch(t, "GET", url, "")
	assert.Regexp(t, `(?s)href="assets/icon.png".*href="assets/style.css"`, index)

	dir := t.TempDir()
	require.NoError(t, exportApp(t, dir, app, prebuilt("a")))
	files := contents(t, dir)
	m, err := readManifest([]byte(files[manifestName]))
	require.NoError(t, err)
	assert.Equal(t, someWAV, files[m.Stamp+"/assets/ate.wav"])
	assert.Contains(t, files["index.html"], `href="`+m.Stamp+`/assets/style.css"`)

	app.Looks = map[string]ui.Look{"": {}}
	assert.NotContains(t, pageOf(t, app).Pictures, "")
}

func TestAnAssetThatCannotBeUsedIsNamed(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"art/key.jpg: the page can use":    {"art/key.jpg": ""},
		"theme.css: the page can use":      {"theme.css": ""},
		"key.png: it is not a whole PNG":   {"key.png": somePNG(t, 9)[:40]},
		"key.png: it is 5000x1":            {"key.png": somePNG(t, 5000)},
		"key.svg: it is not a whole SVG":   {"key.svg": someSVG[:len(someSVG)-8]},
		"key.svg: a browser shows it only": {"key.svg": "<svg/>"},
		"ate.mp3: it is not a WAV":         {"ate.mp3": "version https://git-lfs"},
		"ate.ogg: that is larger":          {"ate.ogg": "OggS" + string(make([]byte, maxAsset))},
		"key.svg: there is already":        {"Key.png": somePNG(t, 1), "key.svg": someSVG},
	} {
		_, err := Handler(appWith(files))
		assert.ErrorContains(t, err, "ui.App.Assets: "+want)
	}
}

func TestAThemeSetsOnlyItsOwnColours(t *testing.T) {
	assert.Equal(t, ":root {\n}\n", string(themeSheet(paint.Theme{})))
	assert.Equal(t, ":root {\n  --head: #010203;\n}\n", string(themeSheet(paint.Theme{Head: color.RGBA{R: 1, G: 2, B: 3}})))
	assert.Regexp(t, `(?s)color-scheme: dark;.*--ground: #200030;.*--page:`, string(themeSheet(paint.Theme{Ground: picture.RGB(0x200030)})))
}

func TestTextIsReadableOnAnyTheme(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		theme := paint.Theme{Ground: picture.RGB(random.Uint32()), Body: picture.RGB(random.Uint32())}
		colours := pageColours(theme)
		for _, ink := range []string{"text", "soft", "accent", "error"} {
			for _, paper := range []string{"page", "card"} {
				require.GreaterOrEqual(t, picture.Contrast(colours[ink], colours[paper]), 4.5, "%s on %s in %v", ink, paper, theme)
			}
		}
	}
}

func TestFontsAndLicencesArePublished(t *testing.T) {
	a := pageOf(t, appWith(map[string]string{
		"art/LICENSE.txt": "one\n", "fonts/LICENSE.txt": "two\n", "COPYING": "three", "fonts/Round.woff2": "wOF2",
	}))
	assert.Equal(t, map[string][]byte{
		"assets/LICENSE.txt": []byte("one\ntwo\n"), "assets/COPYING": []byte("three"), "assets/Round.woff2": []byte("wOF2"),
	}, a.assets)
}

func TestAMisspeltAssetIsLogged(t *testing.T) {
	var logged bytes.Buffer
	defer log.SetOutput(log.Writer())
	log.SetOutput(&logged)
	app := appWith(map[string]string{
		"aple.svg": someSVG, "crat.svg": someSVG, "win.wav": someWAV,
		"Crate.svg": someSVG, "gem.svg": someSVG, "bonus.svg": someSVG, "wall.svg": someSVG, "pushed.wav": someWAV,
		"sky.svg": someSVG, "style.css": "body { background: url(sky.svg) }",
	})
	app.Looks = map[string]ui.Look{"crate": {}}
	app.Levels = fstest.MapFS{"1.txt": {Data: []byte("legend: g=mark:gem\r\n>g*\r\n...\r\n")}}
	pageOf(t, app)
	assert.Regexp(t, `^.*aple.svg may be misspelt.*\n.*crat.svg.*\n.*win.wav.*"won"\n$`, logged.String())
}
