package browsertest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestLoadingShowsItsProgress(t *testing.T) {
	files, rest := stock.files(t), make(chan struct{})
	sendRest := sync.OnceFunc(func() { close(rest) })
	defer sendRest()
	p := blank(t, publish(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/snake.wasm" {
			files.ServeHTTP(w, r)
			return
		}
		program := httptest.NewRecorder()
		files.ServeHTTP(program, r)
		w.Header().Set("Content-Type", "text/plain") // as a host that knows no WebAssembly may
		w.Write(program.Body.Next(program.Body.Len() * 405 / 1000))
		http.NewResponseController(w).Flush()
		<-rest
		w.Write(program.Body.Bytes())
	})))
	p.do(chromedp.Navigate(p.url))
	p.see("#overlay", "Loading 40%")
	sendRest()
	p.see("#overlay", "Ready")
}

func TestASiteWithAFileMissingSaysSo(t *testing.T) {
	files := stock.files(t)
	for _, name := range []string{"snake.wasm", "board.js", "worker.js"} {
		p := blank(t, publish(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			r.URL.Path = strings.Replace(r.URL.Path, name, "nothing", 1)
			files.ServeHTTP(w, r)
		})))
		p.do(chromedp.Navigate(p.url))
		p.see("#overlay", "cannot run.*"+name+" is missing")
	}
}

func TestAHostThatCallsScriptsPlainTextIsBlamed(t *testing.T) {
	files := stock.files(t)
	p := blank(t, publish(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".js") {
			w.Header().Set("Content-Type", "text/plain")
		}
		files.ServeHTTP(w, r)
	})))
	p.do(chromedp.Navigate(p.url))
	p.see("#overlay", "cannot run The host sends .*js as text/plain")
}

func TestNoMixOfTwoExportsRuns(t *testing.T) {
	old, updated := stock.files(t), eels.files(t)
	var changed atomic.Value // the end of the path of each file that the host has replaced
	changed.Store("nothing")
	p := open(t, publish(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "max-age=3600")
		r.Header.Del("If-Modified-Since")
		if strings.HasSuffix(r.URL.Path, changed.Load().(string)) {
			updated.ServeHTTP(w, r)
		} else {
			old.ServeHTTP(w, r)
		}
	})), "")

	changed.Store("snake.wasm")
	p.do(chromedp.Navigate(p.url))
	p.see("#overlay", "cannot run.*two versions")

	changed.Store("")
	p.do(chromedp.Navigate("about:blank"))
	p.eval(fmt.Sprintf("void setTimeout(() => location.href = %q)", p.url))
	p.await(`document.title + document.body?.ariaBusy`, "^<b>Eels.*false$")
}

// The golden file holds what a page has stored after one game ended and another was left.
func TestStoredScoresOfVersion1(t *testing.T) {
	golden, err := os.ReadFile("testdata/storage-v1.json")
	require.NoError(t, err)
	p := open(t, publish(t, stock.files(t)), "")
	p.eval(fmt.Sprintf("Object.assign(localStorage, %s)", golden))
	p.reload()
	p.see("#top", "^12length 15 · 2026-12-24 ?7length 10 · 2026-12-25$")
	p.await("Object.keys(localStorage)", "^snake-scores$")
	p.await(`JSON.parse(localStorage["snake-scores"]).version`, "^1$")
}

func TestAStoreInTroubleIsSaidOnceAndLosesNothing(t *testing.T) {
	for want, trouble := range map[string]string{
		"is full":       `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") }`,
		"does not let":  `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError") } })`,
		"newer version": `localStorage["snake-scores"] = '{"format": "snake-scores", "version": 2}'`,
	} {
		t.Run(want, func(t *testing.T) {
			p := blank(t, publish(t, stock.files(t)))
			call(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: trouble})
			p.visit("")
			p.playColumn()
			p.playColumn()
			p.await(`$("#top").children.length`, "^2$")
			p.see("#notice", want)
			assert.Equal(t, 1, strings.Count(p.eval("document.body.innerText"), want))
			if want == "newer version" {
				assert.Contains(t, p.eval(`localStorage["snake-scores"]`), `"version": 2`)
			}
		})
	}
}
