//go:build !js

package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/workshop"
	"example.com/snake/ui"
)

// forEditing returns the app to serve. With -edit it plays any level, and a broken file among
// its own must not stop it. The flags depend on the app, so they have not been read yet.
func forEditing(app ui.App, args []string) ui.App {
	edits := slices.ContainsFunc(args, func(arg string) bool {
		name, _, _ := strings.Cut(arg, "=")
		return name == "-edit" || name == "--edit"
	})
	if !edits {
		return app
	}
	app.Campaign = false
	if _, err := setup.NewApp(app); err != nil {
		app.Levels = nil
	}
	return app
}

// edit lets a browser on this computer change the levels in dir.
func (s *server) edit(dir string) (*os.Root, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, fmt.Errorf("-edit: %w", err)
	}
	s.records = match.Records{} // a trial is no score, and those are kept outside the folder
	folder := &workshop.Folder{App: s.first.App, Root: root}
	s.mux.Handle("POST /folder", route(func(w http.ResponseWriter, r *http.Request) error {
		if !isFromHere(r) {
			return statusf(http.StatusForbidden, "only a browser on the server's own computer may edit its levels")
		}
		var order workshop.Order
		if err := readJSON(w, r, maxStroke, &order); err != nil {
			return err
		} else if len(order.Text) > workshop.MaxText {
			return tooLarge(workshop.MaxText)
		}
		listing, err := folder.Do(order)
		if err == nil {
			data, _ := json.Marshal(listing) // plain data always encodes
			sendFile(w, "listing.json", data)
		}
		return err
	}))
	return root, nil
}
