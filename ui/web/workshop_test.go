//go:build !js

package web

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func workshopTab(t *testing.T, app ui.App) *tab {
	tab, err := newTab("id", setupOf(t, app), match.Records{}, nil)
	require.NoError(t, err)
	t.Cleanup(func() { tab.Close() })
	return tab
}

func requestOf(t *testing.T, body string) request {
	return request{ctx: t.Context(), body: []byte(body), answer: new(bytes.Buffer)}
}

func TestAStrokeIsAnsweredWithThePictureAndTheError(t *testing.T) {
	tab := workshopTab(t, ui.App{})
	for stroke, want := range map[string][3]string{ // the text, the walls and the error
		`{"text": ">..\n...\n", "tool": "wall", "cells": [{"x": 1, "y": 1}]}`: {">..\n.#.\n", "....#.", ""},
		`{"text": ">.\n..\n", "tool": "portal", "cells": [{"x": 1, "y": 1}]}`: {">.\n.1\n", "....", "a portal needs its other end"},
		`{"text": ">.\n..\n", "resize": {"x": 1}, "keys": {"wrap": "eh"}}`:    {"wrap: eh\n>..\n...\n", "......", `line 1, column 7: wrap "eh": want yes or no`},
	} {
		r := requestOf(t, stroke)
		require.NoError(t, tab.stroke(r))
		var got draftInfo
		require.NoError(t, json.Unmarshal(r.answer.Bytes(), &got))
		assert.Equal(t, want, [3]string{got.Text, got.Board.Cells, got.Error})
	}
	err := tab.stroke(requestOf(t, `{"text": "`+strings.Repeat(";", 70_000)+`"}`))
	assert.ErrorContains(t, err, "64 KiB")
}

func TestTheWorkshopTicksTheModesThatALevelPlays(t *testing.T) {
	r := requestOf(t, `{"text": "modes: Poison bonus"}`)
	require.NoError(t, workshopTab(t, ui.App{}).stroke(r))
	var got struct{ Modes []string }
	require.NoError(t, json.Unmarshal(r.answer.Bytes(), &got))
	assert.Equal(t, []string{"bonus", "poison"}, got.Modes)
}

func TestAStrokeEndsASearchAndDoesNotWaitForIt(t *testing.T) {
	began, release := make(chan struct{}), make(chan struct{})
	defer close(release)
	begin := sync.OnceFunc(func() { close(began) })
	slow := snake.Rule{Name: "slow", Step: func(g snake.Game, _ snake.Direction, _ snake.StepFunc) (snake.Game, []snake.Event) {
		begin()
		<-release
		return g, nil
	}}
	tab := workshopTab(t, ui.App{Modes: []ui.Mode{{Rule: slow}}})
	ended := make(chan error)
	go func() {
		err := tab.solve(requestOf(t, "modes: slow"))
		ended <- err
	}()
	<-began
	err := tab.stroke(requestOf(t, "{}"))
	require.NoError(t, err)
	assert.ErrorIs(t, <-ended, context.Canceled)
}

func TestOnlyEditOpensACampaignsWorkshop(t *testing.T) {
	files := fstest.MapFS{"one.txt": {Data: []byte(">.*\n...\n")}}
	app := ui.App{Title: "Eels", Campaign: true, Levels: files}
	err := workshopTab(t, forEditing(app, []string{"-open"})).stroke(requestOf(t, "{}"))
	assert.ErrorContains(t, err, "campaign")

	files["broken.txt"] = &fstest.MapFile{Data: []byte("wrap: maybe")}
	checked, err := setup.NewApp(forEditing(app, []string{"-edit=levels"}))
	require.NoError(t, err)
	assert.False(t, checked.Campaign)
}

func TestOnlyABrowserOnThisComputerUsesTheFolder(t *testing.T) {
	dir, s := t.TempDir(), testServer(t)
	url := host(t, s)
	const add = `{"do": "add", "name": "Ford"}`
	status, _ := fetch(t, "POST", url+"/folder", add)
	assert.Equal(t, http.StatusMethodNotAllowed, status)

	root, err := s.edit(dir)
	require.NoError(t, err)
	defer root.Close()
	for _, header := range [][]string{{"X-Forwarded-For", "192.0.2.1"}, {"Sec-Fetch-Site", "cross-site"}} {
		status, body := fetch(t, "POST", url+"/folder", add, header...)
		assert.Equal(t, http.StatusForbidden, status, body)
	}
	entries, _ := os.ReadDir(dir)
	assert.Empty(t, entries)
	status, body := fetch(t, "POST", url+"/folder", add)
	assert.Equal(t, http.StatusOK, status, body)
	assert.FileExists(t, filepath.Join(dir, "01-ford.txt"))

	_, err = s.edit(filepath.Join(dir, "missing"))
	assert.ErrorContains(t, err, "-edit")
}
