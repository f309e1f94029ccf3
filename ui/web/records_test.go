//go:build !js

package web

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/scores"
	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// trip has levels that one move to the right wins, with one point.
func trip() ui.App {
	level := &fstest.MapFile{Data: []byte("speed: turn-based\n>*..\n....\n")}
	levels := fstest.MapFS{"1-a.txt": level, "2-b.txt": level, "3-c.txt": level}
	return ui.App{Title: "Trip", Campaign: true, Levels: levels}
}

func winsIn(m seen) (names []string) {
	for _, l := range m.Frame.Levels.List {
		if l.Won {
			names = append(names, l.Name)
		}
	}
	return names
}

func (c *client) winLevel() seen {
	c.post("command", "right")
	return c.until(inPhase("over"))
}

// connectFrom tells the server an address in place of the true one.
func connectFrom(t *testing.T, handler http.Handler, address string, header ...string) *client {
	return connect(t, host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.RemoteAddr = address
		handler.ServeHTTP(w, r)
	})), header...)
}

func TestOnlyABrowserOnThisComputerHasItsRecords(t *testing.T) {
	dir := t.TempDir()
	scoresPath, progressPath := filepath.Join(dir, "scores.json"), filepath.Join(dir, "progress.json")
	records := match.Records{Scores: scores.In(scores.File(scoresPath)), Progress: scores.ProgressIn(scores.File(progressPath))}
	records.Progress.Add("Trip", "1-a")
	require.NoError(t, os.WriteFile(scoresPath, []byte("{"), 0o666)) // its notice has the path
	before, err := os.ReadFile(progressPath)
	require.NoError(t, err)
	s := newServer(pageOf(t, trip()), setupOf(t, trip(), "-level", "2-b"), records)

	const here = "127.0.0.1:1"
	for _, stranger := range [][]string{
		{"192.0.2.7:1"}, {"[2001:db8::1]:1", "Host", "localhost"}, {"@"},
		{here, "Host", "games.example", "Origin", "https://games.example"},
		{here, "Host", "localhost.example"},
		{here, "Origin", "https://games.example", "Sec-Fetch-Site", "same-origin"},
		{here, "Origin", "null", "Sec-Fetch-Site", "same-origin"},
		{here, "X-Forwarded-For", "192.0.2.7"}, {here, "Forwarded", "for=192.0.2.7"}, {here, "X-Real-IP", "192.0.2.7"},
	} {
		c := connectFrom(t, s, stranger[0], stranger[1:]...)
		assert.True(t, c.first.Hello.BrowserKeeps, stranger)
		assert.Empty(t, winsIn(c.first), stranger)
		assert.Equal(t, "1-a", c.first.Frame.Name, "the level that the flag names is locked to them")
		won := c.winLevel()
		assert.Empty(t, c.first.Frame.Notice+won.Frame.Notice, stranger)
		assert.Contains(t, won.ProgressOffer.Text, `"1-a"`, stranger)
		assert.Contains(t, won.ScoresOffer.Text, `"score": 1`, stranger)
		c.post("command", "reset-progress")
		c.body.Close()
	}
	after, err := os.ReadFile(progressPath)
	require.NoError(t, err)
	assert.Equal(t, string(before), string(after))

	for _, owner := range [][]string{{here}, {"[::1]:1", "Host", "LocalHost:80", "Origin", "http://LocalHost:80"}} {
		first := connectFrom(t, s, owner[0], owner[1:]...).first
		assert.False(t, first.Hello.BrowserKeeps, owner)
		assert.Equal(t, []any{[]string{"1-a"}, "2-b"}, []any{winsIn(first), first.Frame.Name}, owner)
		assert.Contains(t, first.Frame.Notice, scoresPath, owner)
	}
}

func TestAHandlersVisitorsKeepTheirOwnScores(t *testing.T) {
	home := t.TempDir()
	for _, name := range []string{"XDG_CONFIG_HOME", "HOME", "AppData"} {
		t.Setenv(name, home)
	}
	handler, err := Handler(trip())
	require.NoError(t, err)
	url := host(t, handler)
	won := connect(t, url).winLevel()
	assert.Equal(t, 1, won.Frame.Best)

	c := connect(t, url)
	assert.Zero(t, c.first.Frame.Best)
	c.post("scores", won.ScoresOffer.Text)
	c.until(func(m seen) bool { return m.Frame.Best == 1 })
	assert.Len(t, c.winLevel().Frame.Top, 2)
	files, err := os.ReadDir(home)
	require.NoError(t, err)
	assert.Empty(t, files)
}

func TestProgressIsExportedAndImported(t *testing.T) {
	handler, err := Handler(trip())
	require.NoError(t, err)
	url := host(t, handler)
	c := connect(t, url)
	c.winLevel()
	_, file := fetch(t, "GET", c.url+"progress.json", "")
	assert.JSONEq(t, `{"format": "snake-progress", "version": 1, "games": {"Trip": ["1-a", "1-a,1 moves"]}}`, file)

	const older = `{"format": "snake-progress", "version": 1, "games": {"Trip": ["09_c"], "Other": ["2-b"]}}`
	c.post("import", "\ufeff"+older)
	merged := c.until(func(m seen) bool { return m.ProgressOffer != nil })
	assert.JSONEq(t, `{"format": "snake-progress", "version": 1, "games": {"Trip": ["1-a", "1-a,1 moves", "3-c"]}}`, merged.ProgressOffer.Text)

	for text, want := range map[string]string{"": "no win", "milk": "not a file of progress"} {
		status, refusal := fetch(t, "POST", c.url+"import", text)
		assert.Equal(t, http.StatusBadRequest, status)
		assert.Contains(t, refusal, want)
	}
}

func TestTwoTabsThatStoreAtOnceLoseNothing(t *testing.T) {
	handler, err := Handler(trip())
	require.NoError(t, err)
	url := host(t, handler)
	first, second := connect(t, url).winLevel().ScoresOffer, connect(t, url)
	assert.Empty(t, second.winLevel().ScoresOffer.Old, "this offer is too late: the browser now holds the other tab's")

	second.post("scores?taken=0", first.Text)
	both := second.until(func(m seen) bool { return m.ScoresOffer != nil }).ScoresOffer
	assert.Equal(t, []any{first.Text, 2}, []any{both.Old, strings.Count(both.Text, `"score": 1`)})

	second.post(fmt.Sprint("scores?taken=", both.Changes), both.Text)
	second.post("command", "restart")
	after := second.until(func(m seen) bool {
		assert.Nil(t, m.ScoresOffer)
		return m.Match != nil
	})
	assert.Len(t, after.Frame.Top, 2, "a change that is stored is not made again")
}
