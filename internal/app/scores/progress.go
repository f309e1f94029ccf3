package scores

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/textfile"
)

type progressFile struct {
	savefile.Header
	Games lists[string] `json:"games"`
}

var progressFormat = format[string]{
	header: savefile.Header{Format: "snake-progress", Version: 1}, what: "progress",
	tidy: func(entries []string) []string { return ParseWins(entries...).Entries() },
	read: func(r io.Reader, h savefile.Header) (lists[string], error) {
		return savefile.Read(r, h, func(f *progressFile) (lists[string], error) { return f.Games, nil })
	},
	wrap: func(h savefile.Header, all lists[string]) any { return progressFile{h, all} },
}

// Wins are the levels that have been won. Each has the fewest moves that it took, or 0 if
// that is not known.
type Wins map[string]int

// Add notes a win, unless the level has a better one.
func (w Wins) Add(level string, moves int) {
	if best := w[level]; best == 0 || 0 < moves && moves < best {
		w[level] = moves
	}
}

// Entries returns what the progress holds for w. The moves have an entry of their own, like
// "ford,11 moves", since games built with earlier releases share the file. They pass over that.
func (w Wins) Entries() (entries []string) {
	for _, level := range slices.Sorted(maps.Keys(w)) {
		entries = append(entries, level)
		if w[level] > 0 {
			entries = append(entries, fmt.Sprintf("%s,%d moves", level, w[level]))
		}
	}
	return entries
}

// ParseWins reads [Wins.Entries].
func ParseWins(entries ...string) Wins {
	wins := Wins{}
	for _, entry := range entries {
		rest, hasMoves := strings.CutSuffix(entry, " moves")
		comma := strings.LastIndex(rest, ",")
		if moves, err := strconv.Atoi(rest[comma+1:]); hasMoves && comma >= 0 && err == nil && moves > 0 {
			wins.Add(rest[:comma], moves)
		} else {
			wins.Add(entry, 0)
		}
	}
	return wins
}

// Progress is the [Wins.Entries] of a player, by the title of their game.
type Progress struct{ store[string] }

// OpenProgress returns the progress in the user's configuration folder.
func OpenProgress() *Progress { return ProgressIn(inConfigFolder("progress.json")) }

// ProgressIn returns the progress in a storage.
func ProgressIn(storage Storage) *Progress {
	return &Progress{store[string]{storage: storage, format: progressFormat}}
}

// Reset forgets those of a game's wins that are chosen. If it fails, it forgets none.
func (p *Progress) Reset(game string, chosen func(win string) bool) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.write(func(games lists[string]) {
		games[game] = slices.DeleteFunc(games[game], chosen)
		if len(games[game]) == 0 {
			delete(games, game)
		}
	})
}

// WithWins returns a file of progress with a game's wins added. The old one may be blank.
func WithWins(file []byte, game string, wins []string) ([]byte, error) {
	games, err := WinsIn(file)
	if err != nil {
		return nil, err
	}
	add := func(games lists[string]) { games[game] = progressFormat.tidy(append(games[game], wins...)) }
	return progressFormat.encode(games, add)
}

// WinsIn returns each game's wins from a file that a player has chosen, which may be of any kind.
func WinsIn(file []byte) (map[string][]string, error) {
	games, err := progressFormat.decode(file, "it")
	if text, _ := textfile.Decode(file); err != nil && !bytes.Contains(text, []byte(progressFormat.header.Format)) {
		return nil, errors.New("it is not a file of progress")
	}
	return games, err
}
