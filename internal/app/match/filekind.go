package match

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"example.com/snake/arena"
	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/strictjson"
	"example.com/snake/internal/file/textfile"
	"example.com/snake/internal/versus/snakewire"
)

// These kinds of file have no "format" field. Every other kind goes by that.
const (
	levelFile       = "a level"
	diagramFile     = "a diagram"
	battlesnakeFile = "a Battlesnake game"
)

// A file has been read, but not yet understood.
type file struct {
	name string
	data []byte
	text []byte // nil if data is not text
	kind string
}

func readFile(name string, r io.Reader) (file, error) {
	// Each kind's own reader refuses a file that is past its limit.
	data, err := io.ReadAll(io.LimitReader(r, savefile.MaxSize+1))
	if err != nil {
		return file{}, err
	}
	// An empty level file is the usual level, but no name like "game.jsonl" is a level's.
	if strings.HasPrefix(strings.ToLower(path.Ext(name)), ".json") && len(bytes.Trim(data, "\ufeff \t\r\n")) == 0 {
		return file{}, errors.New("the file is empty")
	}
	f := file{name: name, data: data, kind: levelFile}
	f.text, _ = textfile.Decode(data) // that reader reports this too
	if snakewire.IsGame(data) {
		f.kind = battlesnakeFile
	} else if strictjson.StartsObject(f.text) {
		f.kind = savefile.Format(f.text)
	}
	return f, nil
}

func (f file) reader() io.Reader { return bytes.NewReader(f.data) }

// isDiagram is for a file that is not a level. One with a mistake in it is a diagram
// only if it has what no level can: a line about snake A, or a row with its head
// and spaces between the cells.
func (f file) isDiagram() bool {
	for line := range strings.Lines(string(f.text)) {
		before, _, hasColon := strings.Cut(line, ":")
		if hasColon && strings.TrimSpace(before) == "A" {
			return true
		}
		for cell := range strings.FieldsSeq(line) {
			if !hasColon && cell == "A" {
				return true
			}
		}
	}
	_, err := arena.Parse(string(f.data))
	return err == nil || errors.As(err, new(savefile.MissingRuleError))
}

// explainGame words the error for a save or a replay. The library's advice on a
// missing rule or speed curve is for a programmer.
func explainGame(err error, app *setup.App) error {
	var missing savefile.MissingRuleError
	if errors.As(err, &missing) {
		return fmt.Errorf("it was played with the mode %.40q, which %s does not have", missing.Name, app.Title)
	}
	if errors.As(err, new(savefile.MissingCurveError)) {
		return fmt.Errorf("it was played at a speed of its own, which %s does not have", app.Title)
	}
	return err
}
