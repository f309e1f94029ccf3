package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strconv"

	"example.com/snake/internal/app/match"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/app/words"
	"example.com/snake/internal/app/workshop"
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
	"turns":        {limit: maxRequest, change: (*tab).takeTurns},
	"command":      {limit: maxRequest, change: (*tab).command},
	"jump":         {limit: maxRequest, change: (*tab).jump},
	"setup":        {limit: maxRequest, change: (*tab).setUp},
	"diagram.txt":  {file: (*tab).diagram, fileName: "diagram.txt", contentType: "text/plain; charset=utf-8"},
	"request.json": {file: (*tab).moveRequest, fileName: "request.json", contentType: "application/json"},
	"open":         {limit: maxUpload, change: (*tab).open, heavy: true},
	"replay.json":  {file: (*tab).replay, fileName: "snake-replay.json", contentType: "application/json", heavy: true},
	"replay.gif":   {file: (*tab).gif, fileName: "snake.gif", contentType: "image/gif", heavy: true},

	"stroke": {limit: maxStroke, file: (*tab).stroke, fileName: "draft.json", contentType: "application/json"},
	"solve":  {limit: workshop.MaxText, file: (*tab).solve, fileName: "verdict.json", contentType: "application/json"},

	"progress":      {limit: maxProgress, change: (*tab).takeProgress},
	"scores":        {limit: maxScores, change: (*tab).takeScores},
	"parked":        {limit: maxRequest, change: (*tab).recordParked},
	"attempt":       {limit: maxProgress, change: (*tab).takeUp},
	"import":        {limit: maxProgress, change: (*tab).importProgress},
	"progress.json": {file: (*tab).exportProgress, fileName: "snake-progress.json", contentType: "application/json"},
}

// A request is what comes with an action.
type request struct {
	body  []byte
	query url.Values
}

func (a action) do(t *tab, ctx context.Context, r request) (file []byte, err error) {
	if a.file != nil {
		return a.file(t, ctx, r)
	}
	return nil, a.change(t, ctx, r)
}

var errOtherPage = errors.New("the page and its server do not match; reload the page")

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

func (t *tab) command(_ context.Context, r request) error { return t.Do(match.Command(r.body)) }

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
	return t.Open(ctx, cmp.Or(r.query.Get("name"), "Your level"), bytes.NewReader(r.body))
}

func (t *tab) replay(context.Context, request) ([]byte, error) {
	var file bytes.Buffer
	err := t.WriteReplay(&file)
	return file.Bytes(), err
}

func (t *tab) gif(ctx context.Context, r request) ([]byte, error) {
	var file bytes.Buffer
	err := t.WriteGIF(ctx, &file, r.query.Has("dark"))
	return file.Bytes(), err
}

func (t *tab) diagram(context.Context, request) ([]byte, error) {
	diagram, err := t.View().Diagram()
	return []byte(diagram), err
}

func (t *tab) moveRequest(_ context.Context, r request) ([]byte, error) {
	number := cmp.Or(r.query.Get("snake"), "0")
	seat, err := strconv.Atoi(number)
	if err != nil {
		return nil, fmt.Errorf("%.40q is not the number of a snake", number)
	}
	return t.View().Request(seat)
}
