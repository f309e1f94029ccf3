package scores

import (
	"bytes"
	"errors"

	"example.com/snake/internal/file/textfile"
)

// WinsIn returns a game's wins from a file that a player has chosen.
func WinsIn(file []byte, game string) ([]string, error) {
	f, err := decodeChosen(file)
	return f.Games[game], err
}

// WithWins returns a file of progress with a game's wins added. The old one may be blank.
func WithWins(file []byte, game string, wins []string) ([]byte, error) {
	f, err := decodeChosen(file)
	if err != nil {
		return nil, err
	}
	return f.changed(func(games map[string][]string) { games[game] = union(games[game], wins) })
}

// A chosenFile stands in a message for a file that the caller names.
type chosenFile struct{}

func (chosenFile) String() string { return "it" }

// decodeChosen does not call a file of another kind damaged.
func decodeChosen(file []byte) (progressFile, error) {
	f, err := decode[progressFile](file, progressFormat, chosenFile{})
	if text, _ := textfile.Decode(file); err != nil && !bytes.Contains(text, []byte(progressFormat)) {
		return f, errors.New("it is not a file of progress")
	}
	return f, err
}
