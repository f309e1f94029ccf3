package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"example.com/snake"
	"example.com/snake/internal/setup"
	"example.com/snake/play"
	"example.com/snake/render"
)

var commands = map[string]play.Command{
	"up": play.Up, "right": play.Right, "down": play.Down, "left": play.Left,
	"pause": play.Pause, "toggle": play.TogglePause, "restart": play.Restart, "rewind": play.Rewind,
	"faster": play.Faster, "slower": play.Slower,
}

func (t *tab) command(_ http.ResponseWriter, r *http.Request) error {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return err
	}
	switch m, name := t.current(), string(body); {
	case name == "bot" && m.bot != nil:
		m.session.SetPilot(m.bot.Move)
		return m.session.Do(play.Resume)
	case name == "take-over":
		m.session.SetPilot(nil)
		return nil
	case commands[name] == 0:
		return fmt.Errorf("unknown command %.40q", name)
	default:
		return m.session.Do(commands[name])
	}
}

func (t *tab) jump(_ http.ResponseWriter, r *http.Request) error {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return err
	}
	move, err := strconv.Atoi(string(body))
	if err != nil {
		return fmt.Errorf("%.40q is not the number of a move", body)
	}
	t.current().session.Jump(move)
	return nil
}

func (t *tab) setUp(_ http.ResponseWriter, r *http.Request) error {
	var o order
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&o); err != nil {
		return err
	}
	return t.begin(o, nil)
}

// open plays an uploaded level or replay.
func (t *tab) open(_ http.ResponseWriter, r *http.Request) error {
	data, err := io.ReadAll(r.Body)
	if err != nil {
		return err
	}
	if isJSON(data) {
		replay, err := snake.LoadReplay(bytes.NewReader(data), snake.WithRules(setup.Stock().Rules()...))
		if err == nil {
			t.watch(replay)
		}
		return err
	}
	l, err := setup.Stock().WithFile("", bytes.NewReader(data))
	if err != nil {
		return err
	}
	return t.begin(order{}, l)
}

// isJSON looks for a brace before any other ASCII, so past any byte order mark.
func isJSON(data []byte) bool {
	i := bytes.IndexFunc(data, func(r rune) bool { return '!' <= r && r <= '~' })
	return i >= 0 && data[i] == '{'
}

func (t *tab) downloadReplay(w http.ResponseWriter, _ *http.Request) error {
	return download(w, "snake-replay.json", "application/json", t.current().session.Replay().Save)
}

func (t *tab) downloadGIF(w http.ResponseWriter, r *http.Request) error {
	theme := render.Light()
	if r.URL.Query().Has("dark") {
		theme = render.Dark()
	}
	return download(w, "snake.gif", "image/gif", func(w io.Writer) error { return render.GIF(w, t.current().session.Replay(), theme) })
}

func download(w http.ResponseWriter, name, contentType string, write func(io.Writer) error) error {
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", "attachment; filename="+name)
	file.WriteTo(w) // if this fails, no one is left to tell
	return nil
}
