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
	do    func(*tab, request) error
	limit int64  // of the body, in bytes
	heavy bool   // it may take seconds, and much memory
	file  string // the name of its answer, if it has one
}

var actions = map[string]action{
	"turns":        {do: (*tab).takeTurns, limit: maxRequest},
	"command":      {do: (*tab).command, limit: maxRequest},
	"jump":         {do: (*tab).jump, limit: maxRequest},
	"setup":        {do: (*tab).setUp, limit: maxRequest},
	"diagram.txt":  {do: (*tab).diagram, file: "diagram.txt"},
	"request.json": {do: (*tab).moveRequest, file: "request.json"},
	"open":         {do: (*tab).open, limit: maxUpload, heavy: true},
	"replay.json":  {do: (*tab).replay, file: "snake-replay.json", heavy: true},
	"replay.gif":   {do: (*tab).gif, file: "snake.gif", heavy: true},

	"stroke": {do: (*tab).stroke, limit: maxStroke, file: "draft.json"},
	"solve":  {do: (*tab).solve, limit: workshop.MaxText, file: "verdict.json"},

	"progress":      {do: (*tab).takeProgress, limit: maxProgress},
	"scores":        {do: (*tab).takeScores, limit: maxScores},
	"parked":        {do: (*tab).recordParked, limit: maxRequest},
	"attempt":       {do: (*tab).takeUp, limit: maxProgress},
	"import":        {do: (*tab).importProgress, limit: maxProgress},
	"progress.json": {do: (*tab).exportProgress, file: "snake-progress.json"},
}

// A request is what comes with an action, and the place for its answer.
type request struct {
	ctx    context.Context
	body   []byte
	query  url.Values
	answer *bytes.Buffer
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

func (t *tab) command(r request) error { return t.Do(match.Command(r.body)) }

func (t *tab) jump(r request) error {
	move, err := strconv.Atoi(string(r.body))
	if err != nil {
		return fmt.Errorf("%.40q is not the number of a move", r.body)
	}
	t.Jump(move)
	return nil
}

func (t *tab) setUp(r request) error {
	var choice setup.Choice
	decoder := json.NewDecoder(bytes.NewReader(r.body))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&choice); err != nil {
		return fmt.Errorf("the set-up cannot be read (%w)", err)
	}
	return t.Choose(choice)
}

func (t *tab) open(r request) error {
	return t.Open(r.ctx, cmp.Or(r.query.Get("name"), "Your level"), bytes.NewReader(r.body))
}

func (t *tab) replay(r request) error { return t.WriteReplay(r.answer) }

func (t *tab) gif(r request) error { return t.WriteGIF(r.ctx, r.answer, r.query.Has("dark")) }

func (t *tab) diagram(r request) error {
	diagram, err := t.View().Diagram()
	r.answer.WriteString(diagram)
	return err
}

func (t *tab) moveRequest(r request) error {
	number := cmp.Or(r.query.Get("snake"), "0")
	seat, err := strconv.Atoi(number)
	if err != nil {
		return fmt.Errorf("%.40q is not the number of a snake", number)
	}
	text, err := t.View().Request(seat)
	r.answer.Write(text)
	return err
}
