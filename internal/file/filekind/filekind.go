// Package filekind keeps a program's output from replacing a file of another kind,
// as when a path is mistyped or two flags are mixed up.
package filekind

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"example.com/snake/internal/file/atomicfile"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/textfile"
)

// A Kind is what a file holds, in words for a message.
type Kind string

// The kinds of file that are written. Each is of any version, and of one snake or several.
const (
	Save        Kind = "a saved game"
	Replay      Kind = "a replay"
	Scores      Kind = "a file of best scores"
	Progress    Kind = "a file of progress"
	Battlesnake Kind = "a Battlesnake game" // as the official CLI writes it
	GIF         Kind = "a GIF"
)

var formats = map[string]Kind{
	"snake-save": Save, "snake-arena-save": Save, "snake-replay": Replay, "snake-arena-replay": Replay,
	"snake-scores": Scores, "snake-progress": Progress,
}

// Check reports why [Write] would fail to begin, and changes nothing.
func Check(path string, kind Kind) error {
	onlyChecked := errors.New("the write was only a check")
	if err := Write(path, kind, func(io.Writer) error { return onlyChecked }); !errors.Is(err, onlyChecked) {
		return err
	}
	return nil
}

// Write is [atomicfile.Write], but replaces only an empty file or one of the given
// kind. The error for any other says what it is.
func Write(path string, kind Kind, fill func(io.Writer) error) error {
	data, err := read(path)
	if err != nil {
		return fmt.Errorf("cannot tell what %s holds, so it is left alone: %w", path, err)
	}
	if old := of(data); old != kind && old != "" {
		return fmt.Errorf("cannot write %s: it is %s, not %s; choose another name, or remove it", path, old, kind)
	}
	return atomicfile.Write(path, fill)
}

func read(path string) ([]byte, error) {
	// Reading a pipe might never end. Package atomicfile refuses all but plain files.
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, savefile.MaxSize))
}

// of returns the kind of a file, or "" if it is blank.
func of(data []byte) Kind {
	text, errText := textfile.Decode(data)
	text = bytes.TrimSpace(text)
	line, _, _ := bytes.Cut(text, []byte("\n"))

	// A Battlesnake game is a value to a line, so only the first is read.
	var first struct {
		Format           string
		Ruleset, Timeout json.RawMessage
	}
	switch errJSON := json.NewDecoder(bytes.NewReader(text)).Decode(&first); {
	case bytes.HasPrefix(data, []byte("GIF89a")), bytes.HasPrefix(data, []byte("GIF87a")):
		return GIF
	case errText != nil, !utf8.Valid(line), bytes.Contains(line, []byte{0}):
		return "binary data"
	case len(text) == 0:
		return ""
	case errJSON != nil:
		return Kind(fmt.Sprintf("text that begins %.30q", bytes.TrimSpace(line)))
	case formats[first.Format] != "":
		return formats[first.Format]
	case first.Ruleset != nil && first.Timeout != nil:
		return Battlesnake
	}
	return "some other JSON"
}
