package scores

import (
	"bytes"
	"encoding/json"
	"fmt"

	"example.com/snake/internal/file/strictjson"
	"example.com/snake/internal/file/textfile"
)

const (
	format      = "snake-scores"
	version     = 1
	maxFileSize = 16 << 20
)

// A table has the best entries for each key.
type table map[string][]Entry

type file struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Setups  table  `json:"setups"`
}

// decode reads the text from a storage. The table is nil if the text is blank.
func decode(text []byte, from Storage) (table, error) {
	data, err := textfile.Read(bytes.NewReader(text), maxFileSize)
	if err != nil {
		return nil, fmt.Errorf("%v: %w", from, err)
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, nil
	}
	var f file
	switch err = strictjson.Peek(data, &f); {
	case err != nil:
	case f.Format != format:
		err = fmt.Errorf(`"format" must be %q`, format)
	case f.Version > version:
		return nil, fmt.Errorf("%v is from a newer version", from)
	case f.Version != version:
		err = fmt.Errorf(`"version" must be %d`, version)
	default:
		err = strictjson.Decode(data, &f) // writing the file back would lose unknown fields
	}
	if err != nil {
		return nil, fmt.Errorf("%v is damaged (%.200s); mend it, or move it away to start afresh", from, err)
	}
	return f.Setups, nil
}

func encode(t table) ([]byte, error) {
	text, err := json.MarshalIndent(file{format, version, t}, "", "  ")
	if len(text) >= maxFileSize {
		return nil, fmt.Errorf("they have reached the limit of %d MiB", maxFileSize>>20)
	}
	return append(text, '\n'), err
}
