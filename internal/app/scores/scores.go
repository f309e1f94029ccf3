// Package scores keeps the best scores for each set-up, and the levels that have
// been won. The console and a browser on the same computer share a file of each.
// Every other browser keeps its own.
package scores

import (
	"cmp"
	"io"
	"slices"

	"example.com/snake/internal/file/savefile"
)

const topCount = 5

// An Entry is one game's result.
type Entry struct {
	Score  int    `json:"score"`
	Length int    `json:"length"`
	Date   string `json:"date"` // like 2026-12-25
}

type scoresFile struct {
	savefile.Header
	Setups lists[Entry] `json:"setups"`
}

var scoresFormat = format[Entry]{
	header: savefile.Header{Format: "snake-scores", Version: 1}, what: "scores", whenBlank: "the scores start afresh",
	tidy: func(entries []Entry) []Entry {
		slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
		return entries[:min(len(entries), topCount)]
	},
	read: func(r io.Reader, h savefile.Header) (lists[Entry], error) {
		return savefile.Read(r, h, func(f *scoresFile) (lists[Entry], error) { return f.Setups, nil })
	},
	wrap: func(h savefile.Header, all lists[Entry]) any { return scoresFile{h, all} },
}

// A Store is up to five entries for each [Key], with the best first.
type Store = store[Entry]

// Open returns the store in the user's configuration folder.
func Open() *Store { return In(inConfigFolder("scores.json")) }

// In returns the store in a storage.
func In(storage Storage) *Store {
	return &Store{storage: storage, format: scoresFormat}
}
