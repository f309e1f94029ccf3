package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"syscall/js"

	"example.com/snake/internal/app/match"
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

// runSite stands in for the server, for one tab.
func runSite(app ui.App, site js.Value) error {
	checked, err := setup.NewApp(app)
	if err != nil {
		return err
	}
	var first setup.Choice
	if err := json.Unmarshal([]byte(site.Get("first").String()), &first); err != nil {
		return fmt.Errorf("export the site again, since its first set-up is damaged: %w", err)
	}
	first, err = checked.Check(first)
	if err != nil {
		return err
	}
	t, err := newTab("site", first, match.Records{}, []byte(site.Get("progress").String()))
	if err != nil {
		return err
	}
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go t.answer(args[0].Get("data")) // a function that JavaScript calls must not wait
		return nil
	}))

	// Go lets the worker take its messages only when all its goroutines wait, and
	// with a slow bot that would be never. So it breathes after each frame.
	resumed := make(chan struct{}, 1)
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		resumed <- struct{}{}
		return nil
	})
	return t.run(context.Background(), func(text []byte) error {
		post(note{"type": "event", "text": string(text)})
		js.Global().Call("setTimeout", resume)
		<-resumed
		return nil
	})
}

// answer carries out a request of the page's.
func (t *tab) answer(asked js.Value) {
	name, query, _ := strings.Cut(asked.Get("action").String(), "?")
	a, sent := actions[name], asked.Get("bytes")
	r := request{ctx: context.Background(), body: make([]byte, sent.Length()), answer: new(bytes.Buffer)}
	r.query, _ = url.ParseQuery(query) // the page has encoded it
	js.CopyBytesToGo(r.body, sent)
	err := tooLarge(a.limit)
	if int64(len(r.body)) <= a.limit {
		err = a.do(t, r)
	}
	if err != nil {
		r.answer = bytes.NewBuffer(refusalOf(err))
	}
	body := js.Global().Get("Uint8Array").New(r.answer.Len())
	js.CopyBytesToJS(body, r.answer.Bytes())
	post(note{"type": "answer", "id": asked.Get("id"), "ok": err == nil, "body": body})
}
