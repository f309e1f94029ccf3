package scores

import (
	"bytes"
	"encoding/json"
	"fmt"

	"example.com/snake/internal/file/strictjson"
	"example.com/snake/internal/file/textfile"
)

const (
	scoresFormat = "snake-scores"
	version      = 1 // of both formats
	maxFileSize  = 16 << 20
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// A table has the best entries for each key.
type table map[string][]Entry

type scoresFile struct {
	header
	Setups table `json:"setups"`
}

// decode reads the text from a storage or a file. A blank text gives the zero file.
func decode[F scoresFile | progressFile](text []byte, format string, from fmt.Stringer) (none F, err error) {
	data, err := textfile.Read(bytes.NewReader(text), maxFileSize)
	if err != nil {
		return none, fmt.Errorf("%v: %w", from, err)
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return none, nil
	}
	var h header
	var f F
	err = strictjson.Peek(data, &h)
	switch {
	case err != nil:
	case h.Format != format:
		err = fmt.Errorf(`"format" must be %q`, format)
	case h.Version > version:
		return none, fmt.Errorf("%v is from a newer version", from)
	case h.Version != version:
		err = fmt.Errorf(`"version" must be %d`, version)
	default:
		err = strictjson.Decode(data, &f) // writing the file back would lose unknown fields
	}
	if err != nil {
		return none, fmt.Errorf("%v is damaged (%.200s)%s", from, err, advice(from))
	}
	return f, nil
}

// advice is for a file. Nobody can reach into a browser's storage, so the page
// offers a button.
func advice(from fmt.Stringer) string {
	if _, isFile := from.(diskFile); isFile {
		return "; mend it, or move it away to start afresh"
	}
	return ""
}

func encode[F scoresFile | progressFile](f F) ([]byte, error) {
	text, err := json.MarshalIndent(f, "", "  ")
	if len(text) >= maxFileSize {
		return nil, fmt.Errorf("they have reached the limit of %d MiB", maxFileSize>>20)
	}
	return append(text, '\n'), err
}
