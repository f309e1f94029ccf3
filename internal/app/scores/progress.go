package scores

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/snake/internal/file/strictjson"
	"example.com/snake/internal/file/textfile"
)

type progressFile struct {
	header
	Games lists[string] `json:"games"`
}

var progressFormat = format[string]{
	name: "snake-progress", what: "progress", tidy: distinct,
	unwrap: func(data []byte) (lists[string], error) {
		var f progressFile
		err := strictjson.Decode(data, &f)
		return f.Games, err
	},
	wrap: func(h header, all lists[string]) any { return progressFile{h, all} },
}

// A Win is a level that has been won, and the fewest moves that it took, or 0 if that is not known.
type Win struct {
	Level string
	Moves int
}

// Entries returns what the progress holds for w. The moves have an entry of their own, like
// "ford,11 moves", since games built with earlier releases share the file. They pass over that.
func (w Win) Entries() []string {
	if w.Moves == 0 {
		return []string{w.Level}
	}
	return []string{w.Level, fmt.Sprintf("%s,%d moves", w.Level, w.Moves)}
}

// ParseWin reads one of the [Win.Entries].
func ParseWin(entry string) Win {
	rest, hasMoves := strings.CutSuffix(entry, " moves")
	comma := strings.LastIndex(rest, ",")
	moves, err := strconv.Atoi(rest[comma+1:])
	if !hasMoves || comma < 0 || err != nil || moves <= 0 {
		return Win{Level: entry}
	}
	return Win{rest[:comma], moves}
}

// Best sorts wins by level, and keeps the one with the fewest moves of each.
func Best(wins []Win) []Win {
	slices.SortFunc(wins, func(a, b Win) int {
		byMoves := cmp.Compare(cmp.Or(a.Moves, math.MaxInt), cmp.Or(b.Moves, math.MaxInt))
		return cmp.Or(cmp.Compare(a.Level, b.Level), byMoves)
	})
	return slices.CompactFunc(wins, func(a, b Win) bool { return a.Level == b.Level })
}

func distinct(entries []string) (kept []string) {
	var wins []Win
	for _, entry := range entries {
		wins = append(wins, ParseWin(entry))
	}
	for _, w := range Best(wins) {
		kept = append(kept, w.Entries()...)
	}
	return kept
}

// Progress is the levels that a player has won, by the title of their game. Its
// methods take and give [Win.Entries].
type Progress struct{ store[string] }

// OpenProgress returns the progress in the user's configuration folder.
func OpenProgress() *Progress { return ProgressIn(inConfigFolder("progress.json")) }

// ProgressAt returns the progress in the file at path.
func ProgressAt(path string) *Progress { return ProgressIn(diskFile(path)) }

// ProgressIn returns the progress in a storage.
func ProgressIn(storage Storage) *Progress {
	return &Progress{store[string]{storage: storage, format: progressFormat, unsaved: map[string]edit[string]{}}}
}

// Add records wins, and any that were held back. It returns all that the game has, in
// sorted order. They are good whatever the problem.
func (p *Progress) Add(game string, wins ...string) (won []string, problem error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(wins) > 0 {
		p.unsaved[game] = edit[string]{add: distinct(slices.Concat(p.unsaved[game].add, wins))}
	}
	p.write()
	problem = p.read()
	return p.list(game), problem
}

// Sync is [Progress.Add] with no new win.
func (p *Progress) Sync(game string) (won []string, problem error) { return p.Add(game) }

// Flush writes the wins that were held back, and waits a few seconds for a busy lock.
func (p *Progress) Flush() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.flush()
	return p.notKept(p.writeErr)
}

// Reset forgets those of a game's wins that are chosen. If it fails, it forgets none.
func (p *Progress) Reset(game string, chosen func(win string) bool) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	err := p.update(func(games lists[string]) {
		games[game] = slices.DeleteFunc(games[game], chosen)
		if len(games[game]) == 0 {
			delete(games, game)
		}
	})
	if err != nil {
		return err
	}
	p.unsaved[game] = edit[string]{add: slices.DeleteFunc(p.unsaved[game].add, chosen)}
	if len(p.unsaved[game].add) == 0 {
		delete(p.unsaved, game)
	}
	return nil
}

// WinsIn returns a game's wins from a file that a player has chosen.
func WinsIn(file []byte, game string) ([]string, error) {
	games, err := decodeChosen(file)
	return games[game], err
}

// WithWins returns a file of progress with a game's wins added. The old one may be blank.
func WithWins(file []byte, game string, wins []string) ([]byte, error) {
	games, err := decodeChosen(file)
	if err != nil {
		return nil, err
	}
	add := func(games lists[string]) { games[game] = distinct(append(games[game], wins...)) }
	return progressFormat.encode(games, add)
}

// decodeChosen does not call a file of another kind damaged.
func decodeChosen(file []byte) (lists[string], error) {
	games, err := progressFormat.decode(file, "it")
	if text, _ := textfile.Decode(file); err != nil && !bytes.Contains(text, []byte(progressFormat.name)) {
		return nil, errors.New("it is not a file of progress")
	}
	return games, err
}
