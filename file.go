package snake

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"example.com/snake/internal/strictjson"
	"example.com/snake/internal/textfile"
)

const (
	fileVersion = 1
	maxFileSize = 64 << 20

	saveFormat   = "snake-save"
	replayFormat = "snake-replay"
)

// A header opens every file.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// A file is the JSON form of a save or a replay.
type file interface{ saveFile | replayFile }

// writeFile writes f in one piece, or nothing if it is past the limit.
func writeFile[F file](w io.Writer, f F) error {
	if w == nil {
		return invalidf("cannot save: the writer is nil")
	}
	data, err := json.MarshalIndent(f, "", "  ")
	if err != nil {
		return invalidf("cannot save: %v", err)
	}
	if len(data) >= maxFileSize {
		return invalidf("cannot save: the file would be larger than the limit of %d MiB", maxFileSize>>20)
	}
	if _, err := w.Write(append(data, '\n')); err != nil {
		return fmt.Errorf("snake: cannot save: %w", err)
	}
	return nil
}

// readFile reads a file of the given format, with every field and no others.
func readFile[F file](r io.Reader, format string) (f F, err error) {
	data, err := textfile.Read(r, maxFileSize)
	if errors.Is(err, textfile.ErrContent) {
		return f, cannotLoad(err)
	} else if err != nil {
		return f, fmt.Errorf("snake: cannot load: %w", err)
	}
	if err := checkHeader(data, format); err != nil {
		return f, err
	}
	if err := strictjson.Decode(data, &f); err != nil {
		return f, cannotLoad(err)
	}
	return f, nil
}

func cannotLoad(err error) error { return invalidf("cannot load: %.300s", err) }

// checkHeader comes first, since a newer file may differ in every other way.
func checkHeader(data []byte, format string) error {
	var h header
	switch err := strictjson.Peek(data, &h); {
	case len(bytes.TrimSpace(data)) == 0:
		return invalidf("cannot load: the file is empty")
	case err != nil:
		return cannotLoad(err)
	case h.Format != format && h.Format != "":
		return invalidf("cannot load: the file's format is %.40q, not %q", h.Format, format)
	case h.Version > fileVersion:
		return &failure{ErrVersion, fmt.Sprintf("cannot load: the file is version %d, and this release reads up to %d", h.Version, fileVersion)}
	case h.Format == "":
		return invalidf("cannot load: the file is not a %s: it has no \"format\"", format)
	case h.Version < 1:
		return invalidf("cannot load: the file's \"version\" must be a whole number from 1 up")
	}
	return nil
}
