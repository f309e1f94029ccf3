package battlesnake

import (
	"io"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/versus/snakewire"
)

// A Record is a game as the official CLI writes it with "battlesnake play --output":
// the position on every turn. Unlike an [arena.Replay] it has no seed, so stepping
// one turn gives the snakes of the next, but not its new food or hazards.
type Record struct {
	// Turns are the positions in order. A snake has one index in all of them.
	Turns []arena.Game
	// Names are by snake. Save makes up any that are missing.
	Names []string
	// Timeout is the time allowed for a move. Save takes 0 for 500ms.
	Timeout time.Duration
	// Latency[t][i] is how long snake i took over the move that led to Turns[t].
	// A file keeps whole milliseconds, for living snakes. It may be nil.
	Latency [][]time.Duration

	_ struct{}
}

// LoadRecord reads a game file of the official CLI, a log of one game's requests, a
// ladder game with its frames, or the engine's answer for a game in progress, which has
// only the last. The file may be gzipped. The record has at least one turn, and has a
// repeated turn once. Each turn's Steps is the file's own number.
//
// The error wraps [example.com/snake.ErrInvalid], and names the place, if the file is
// damaged or holds an impossible game. A file may hold 64 MiB once unpacked, 65,536
// turns, and 2^25 cells in all, where each turn counts its board once, and again with
// the body of each dead snake.
func LoadRecord(r io.Reader) (Record, error) {
	file, err := snakewire.ReadGame(r)
	return Record{Turns: file.Turns, Names: file.Names, Timeout: file.Timeout, Latency: file.Latency}, err
}

// Save writes the record as the official CLI would. It writes nothing, and the error
// wraps [example.com/snake.ErrInvalid], if the record has no turns, they are not of one
// game, one has more than 2^18 hazards and segments together, or the file would be too
// large for [LoadRecord].
//
// It also refuses what only an [arena.Replay] can hold: walls, portals, marks, variables,
// food that expires or is not an apple, a rule other than [arena.Snail], a declared
// winner, and snakes that are dead before the first turn.
func (r Record) Save(w io.Writer) error {
	file := snakewire.Record{Turns: r.Turns, Names: r.Names, Timeout: r.Timeout, Latency: r.Latency}
	return snakewire.WriteGame(w, file)
}
