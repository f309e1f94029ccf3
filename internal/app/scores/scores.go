// Package scores keeps the best scores for each set-up, and the levels that have
// been won. The console and a browser on the same computer share a file of each.
// Every other browser keeps its own.
package scores

import (
	"cmp"
	"slices"

	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/strictjson"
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
	name: "snake-scores", what: "scores", whenBlank: "the scores start afresh",
	tidy: func(entries []Entry) []Entry {
		slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Score, a.Score) })
		return entries[:min(len(entries), topCount)]
	},
	unwrap: func(data []byte) (lists[Entry], error) {
		var f scoresFile
		err := strictjson.Decode(data, &f)
		return f.Setups, err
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
