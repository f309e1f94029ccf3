package snakewire

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/snake"
	"example.com/snake/internal/file/fault"
	"example.com/snake/internal/file/textfile"
)

// MaxFile is the size of the largest game file, in bytes, once it is unpacked.
const MaxFile = 64 << 20

const gzipMark = "\x1f\x8b"

// A kind notes which keys a JSON object has, and so tells what it is.
type kind struct {
	Board           present // a request
	Frames          present // a ladder game
	LastFrame       present // the engine's answer about one, which may be in progress
	Ruleset, IsDraw present // the first and the last line of the CLI's file
}

// present notes that a JSON field is there, and skips its value.
type present bool

func (p *present) UnmarshalJSON([]byte) error {
	*p = true
	return nil
}

// IsGame reports whether a whole file is one for [ReadGame]. It takes any gzipped
// file for one.
func IsGame(file []byte) bool {
	if bytes.HasPrefix(file, []byte(gzipMark)) {
		return true
	}
	var first struct {
		kind
		Format string // this module's own files have a board too
	}
	// A file that cannot be read leaves first empty, and so is no game.
	text, _ := textfile.Decode(file)
	json.NewDecoder(bytes.NewReader(text)).Decode(&first)
	return first.kind != kind{} && !strings.HasPrefix(first.Format, "snake-")
}

// ReadGame reads a file of the official CLI, a log of requests or a ladder game, any
// of which may be gzipped. An error in its content wraps [snake.ErrInvalid].
func ReadGame(r io.Reader) (Record, error) { return ReadGameContext(context.Background(), r) }

// ReadGameContext is [ReadGame], but stops within a turn once ctx ends, with ctx's error.
func ReadGameContext(ctx context.Context, r io.Reader) (record Record, err error) {
	data, err := unpack(r)
	if err != nil {
		return record, fault.From("battlesnake", err)
	}
	turns, err := parseTurns(ctx, data)
	if err == nil {
		record, err = newRecord(ctx, turns)
	}
	return record, cmp.Or(ctx.Err(), Invalid(err))
}

func unpack(r io.Reader) ([]byte, error) {
	data, err := textfile.Read(r, MaxFile)
	if err != nil || !bytes.HasPrefix(data, []byte(gzipMark)) {
		return data, err
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = textfile.Read(unzipped, MaxFile)
	}
	if err != nil && !errors.Is(err, snake.ErrInvalid) {
		err = fault.New(snake.ErrInvalid, "the gzipped file is damaged: %v", err)
	}
	return data, err
}

var errLargeTurn = fmt.Errorf("the turn is larger than the limit of %d MiB", MaxRequest>>20)

// parseTurns does without the CLI's first and last lines, which repeat what the requests say.
func parseTurns(ctx context.Context, data []byte) (turns []Request, err error) {
	values := json.NewDecoder(bytes.NewReader(data))
	line, counted, others := 1, 0, 0
	for {
		start := len(data) - len(bytes.TrimLeft(data[values.InputOffset():], " \t\r\n"))
		if start == len(data) {
			break
		}
		line += bytes.Count(data[counted:start], []byte("\n"))
		counted = start
		place := fmt.Sprint("line ", line)

		var has kind
		err := cmp.Or(ctx.Err(), plainJSONError(values.Decode(&has)))
		isLadderGame := bool((has.Frames || has.LastFrame) && !has.Board && !has.Ruleset && !has.IsDraw)
		switch value := data[start:max(start, int(values.InputOffset()))]; {
		case err != nil:
		case isLadderGame && turns != nil:
			err = errSecondGame
		case isLadderGame:
			if turns, err = parseLadderGame(ctx, value); err != nil {
				return nil, err // It names the frame, and the line would not help.
			}
		case len(value) > MaxRequest:
			err = errLargeTurn
		case bool(has.Board) && len(turns) == maxTurns:
			err = errTooLong
		case bool(has.Board):
			r := Request{place: place}
			err = r.parse(value)
			turns = append(turns, r)
		case has == kind{}:
			err = errors.New("this is not a Battlesnake game, turn or result")
		case others == 2:
			err = errSecondGame
		default:
			others++
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", place, err)
		}
	}
	if len(turns) == 0 {
		return nil, errors.New("the file has no turns")
	}
	return turns, nil
}
