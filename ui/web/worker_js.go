package web

import (
	"context"
	"errors"
	"fmt"
	"syscall/js"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/ui"
)

// Main plays app as the game of a static site, and never returns. The site is
// written by the same program, built for a desktop and run with -export.
func Main(app ui.App) {
	site := js.Global().Get("snakeSite") // from page/worker.js
	if site.IsUndefined() {
		setup.ExitOn(errors.New("this build runs only in a site that -export wrote"), setup.Failed)
	}
	err := runSite(app, site)
	post(note{"type": "failed", "text": words.Cause(err)})
	select {}
}

// A note goes to the page: page/site.js lists the kinds. Its values are any that
// [js.ValueOf] takes.
type note = map[string]any

func post(n note) { js.Global().Call("postMessage", n) }

// A worker stands in for the server, for one tab.
type worker struct {
	tab       *tab
	requests  chan js.Value
	storage   pageStorage
	breathe   func()
	shorthand shorthand
}

func runSite(app ui.App, site js.Value) error {
	if !site.Get("stampsMatch").Truthy() { // the scripts are from before exports had editions
		return errors.New("the site has just been updated; reload the page")
	}
	catalog, err := setup.NewCatalog(app)
	if err != nil {
		return err
	}
	m, err := readManifest([]byte(site.Get("manifest").String()))
	if err != nil {
		return fmt.Errorf("export the site again: %w", err)
	}
	first, err := catalog.Apply(m.First)
	if err != nil {
		return err
	}

	w := &worker{requests: make(chan js.Value), storage: newPageStorage(), breathe: breather(site)}
	site.Call("listen", js.FuncOf(func(_ js.Value, args []js.Value) any {
		if n := args[0]; n.Get("type").String() == "stored" {
			w.storage.answers <- n
		} else {
			go func() { w.requests <- n }() // a function that JavaScript calls must not wait
		}
		return nil
	}))
	w.tab, err = newTab("", first, match.Records{Scores: scores.In(w.storage)}, []byte(site.Get("progress").String()))
	if err != nil {
		return err
	}
	go w.serve()
	return w.tab.run(context.Background(), w.send)
}

// breather returns a function that lets the worker take its messages. Go gives way
// only when all its goroutines wait, and with a slow bot that would be never.
func breather(site js.Value) func() {
	resumed := make(chan struct{}, 1)
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		resumed <- struct{}{}
		return nil
	})
	return func() {
		site.Call("breathe", resume)
		<-resumed
	}
}

func (w *worker) send(msg message) error {
	data, err := w.shorthand.encode(msg)
	if err != nil {
		return err
	}
	post(note{"type": "event", "text": string(data)})
	w.breathe()
	return nil
}

func (w *worker) serve() {
	for n := range w.requests {
		a := actions[n.Get("action").String()]
		answer := note{"type": "answer", "id": n.Get("id"), "refusal": "", "file": nil, "contentType": a.contentType}
		if file, err := w.act(a, n); err != nil {
			answer["refusal"] = string(refusalOf(err))
		} else if file != nil {
			bytes := js.Global().Get("Uint8Array").New(len(file))
			js.CopyBytesToJS(bytes, file)
			answer["file"] = bytes
		}
		post(answer)
	}
}

func (w *worker) act(a action, n js.Value) ([]byte, error) {
	if a.change == nil && a.file == nil {
		return nil, errors.New("the page and its program do not match; reload the page")
	}
	if n.Get("size").Float() > float64(a.limit) {
		return nil, tooLarge(a.limit)
	}
	bytes := n.Call("read")
	if bytes.IsNull() {
		return nil, errors.New("the browser cannot read that file")
	}
	r := request{make([]byte, bytes.Length()), n.Get("name").String(), n.Get("snake").String(), n.Get("dark").Bool()}
	js.CopyBytesToGo(r.body, bytes)
	return a.do(context.Background(), w.tab, r)
}
