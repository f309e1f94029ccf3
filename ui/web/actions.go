package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/play"
)

const (
	maxRequest = 4 << 10
	maxUpload  = 20 << 20 // holds a replay of the most moves
)

// An action is something that the page may ask of its tab. A server and a static
// site offer the same ones.
type action struct {
	limit int64 // of the body, in bytes
	heavy bool  // it may take seconds, and much memory

	// An action either changes the game, or makes a file.
	change func(*tab, context.Context, request) error
	file   func(*tab, context.Context, request) ([]byte, error)

	fileName, contentType string
}

var actions = map[string]action{
	"command":      {limit: maxRequest, change: (*tab).command},
	"jump":         {limit: maxRequest, change: (*tab).jump},
	"setup":        {limit: maxRequest, change: (*tab).setUp},
	"diagram.txt":  {file: (*tab).diagram, fileName: "diagram.txt", contentType: "text/plain; charset=utf-8"},
	"request.json": {file: (*tab).moveRequest, fileName: "request.json", contentType: "application/json"},
	"open":         {limit: maxUpload, change: (*tab).open, heavy: true},
	"replay.json":  {file: (*tab).replay, fileName: "snake-replay.json", contentType: "application/json", heavy: true},
	"replay.gif":   {file: (*tab).gif, fileName: "snake.gif", contentType: "image/gif", heavy: true},

	"progress":      {limit: maxProgress, change: (*tab).takeProgress},
	"scores":        {limit: maxScores, change: (*tab).takeScores},
	"parked":        {limit: maxRequest, change: (*tab).recordParked},
	"import":        {limit: maxProgress, change: (*tab).importProgress},
	"progress.json": {file: (*tab).exportProgress, fileName: "snake-progress.json", contentType: "application/json"},
}

// A request is what comes with an action.
type request struct {
	body  []byte
	name  string // of an opened file
	snake string // the number of the one that gets a Battlesnake request
	dark  bool   // the GIF's theme
}

func (a action) do(ctx context.Context, t *tab, r request) (file []byte, err error) {
	if a.file != nil {
		return a.file(t, ctx, r)
	}
	return nil, a.change(t, ctx, r)
}

func tooLarge(limit int64) error {
	if limit >= 1<<20 {
		return fmt.Errorf("that is larger than the limit of %d MiB", limit>>20)
	}
	return fmt.Errorf("that is larger than the limit of %d KiB", limit>>10)
}

// A refusal is the answer to every request that fails.
type refusal struct {
	Error string `json:"error"`
	Field string `json:"field,omitempty"` // of the set-up
}

func refusalOf(err error) []byte {
	body := refusal{Error: words.Cause(err)}
	var wrong *setup.FieldError
	if errors.As(err, &wrong) {
		body.Field = wrong.Field
	}
	data, _ := json.Marshal(body) // two strings always encode
	return append(data, '\n')
}

var (
	turns    = map[string]snake.Direction{"up": snake.Up, "right": snake.Right, "down": snake.Down, "left": snake.Left, "action": snake.Action}
	commands = map[string]play.Command{
		"pause": play.Pause, "toggle": play.TogglePause, "rewind": play.Rewind, "faster": play.Faster, "slower": play.Slower,
		"restart": play.Restart,
	}
)

func (t *tab) command(_ context.Context, r request) error {
	name := string(r.body)
	switch wasd, isWASD := strings.CutPrefix(name, "wasd-"); {
	case turns[name] != snake.Straight:
		t.Press(match.Arrows, turns[name])
	case isWASD && turns[wasd] != snake.Straight:
		t.Press(match.WASD, turns[wasd])
	case commands[name] != 0:
		return t.Do(commands[name])
	case name == "bot" || name == "take-over":
		return t.SetBot(name == "bot")
	case name == "next":
		return t.NextLevel()
	case name == "reset-progress":
		return t.ResetProgress()
	case name == "back":
		return t.Back()
	default:
		return fmt.Errorf("unknown command %.40q", name)
	}
	return nil
}

func (t *tab) jump(_ context.Context, r request) error {
	move, err := strconv.Atoi(string(r.body))
	if err != nil {
		return fmt.Errorf("%.40q is not the number of a move", r.body)
	}
	t.Jump(move)
	return nil
}

func (t *tab) setUp(_ context.Context, r request) error {
	var choice setup.Choice
	decoder := json.NewDecoder(bytes.NewReader(r.body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&choice); err != nil {
		return fmt.Errorf("the set-up cannot be read (%w)", err)
	}
	return t.Choose(choice)
}

// open plays an uploaded file of any kind.
func (t *tab) open(ctx context.Context, r request) error {
	return t.Open(ctx, cmp.Or(r.name, "Your level"), bytes.NewReader(r.body))
}

func (t *tab) replay(context.Context, request) ([]byte, error) {
	var file bytes.Buffer
	err := t.WriteReplay(&file)
	return file.Bytes(), err
}

func (t *tab) gif(ctx context.Context, r request) ([]byte, error) {
	var file bytes.Buffer
	err := t.WriteGIF(ctx, &file, r.dark)
	return file.Bytes(), err
}

func (t *tab) diagram(context.Context, request) ([]byte, error) {
	diagram, err := t.View().Diagram()
	return []byte(diagram), err
}

func (t *tab) moveRequest(_ context.Context, r request) ([]byte, error) {
	seat, err := strconv.Atoi(cmp.Or(r.snake, "0"))
	if err != nil {
		return nil, fmt.Errorf("%.40q is not the number of a snake", r.snake)
	}
	return t.View().Request(seat)
}
