package snakewire

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"math"
	"time"

	"example.com/snake"
	"example.com/snake/arena"
)

const (
	// maxFile is the size of the largest game file, in bytes, once it is unpacked.
	maxFile = 64 << 20
	// A short line can ask for a large board, so there are limits on the turns too,
	// and on the sum of their weights.
	maxTurns = 1 << 16
	maxCells = 1 << 25

	gzipMark = "\x1f\x8b"
)

// A Record is a game file of the official CLI. Such a file holds no seed, so it is
// a list of positions, and one does not follow from the last by Step.
type Record struct {
	Names   []string          // by snake
	Turns   []arena.Game      // never empty once read
	Timeout time.Duration     // for a move
	Latency [][]time.Duration // by turn, then by snake
}

// result is the last line of a file.
type result struct {
	WinnerID   string `json:"winnerId"`
	WinnerName string `json:"winnerName"`
	IsDraw     bool   `json:"isDraw"`
}

// IsGame reports whether a file that starts with head is one for [ReadGame]. It
// looks at 4 KiB at most, and takes any gzipped file for one.
func IsGame(head []byte) bool {
	head = head[:min(len(head), 4<<10)]
	// Dropping the zero bytes is enough to find an ASCII word in UTF-16.
	text := bytes.ReplaceAll(head, []byte{0}, nil)
	return bytes.HasPrefix(head, []byte(gzipMark)) || bytes.Contains(text, []byte(`"ruleset"`)) && !bytes.Contains(text, []byte(`"format"`))
}

// ReadGame reads a game file, which may be gzipped. An error in its content wraps
// [snake.ErrInvalid].
func ReadGame(r io.Reader) (Record, error) {
	data, err := unpack(r)
	if err != nil {
		return Record{}, err
	}
	turns, err := parseTurns(data)
	if err != nil {
		return Record{}, Invalid(err)
	}
	record, err := track(turns)
	if err != nil {
		return Record{}, Invalid(err)
	}
	return record, nil
}

func unpack(r io.Reader) ([]byte, error) {
	data, err := readText(r, maxFile)
	if err != nil || !bytes.HasPrefix(data, []byte(gzipMark)) {
		return data, err
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = readText(unzipped, maxFile)
	}
	if err != nil && !errors.Is(err, snake.ErrInvalid) {
		err = Invalid(fmt.Errorf("the gzipped file is damaged: %w", err))
	}
	return data, err
}

// A turn is a request, and the line of the file that it starts on.
type turn struct {
	Request
	line int
}

// parseTurns returns the requests in a file. The first and the last line repeat
// what the requests say, so a file may lack them.
func parseTurns(data []byte) (turns []turn, err error) {
	values := json.NewDecoder(bytes.NewReader(data))
	line, counted, others := 1, 0, 0
	for {
		start := len(data) - len(bytes.TrimLeft(data[values.InputOffset():], " \t\r\n"))
		if start == len(data) {
			break
		}
		line, counted = line+bytes.Count(data[counted:start], []byte("\n")), start

		var kind struct{ Board, Ruleset, IsDraw present }
		err := plainJSONError(values.Decode(&kind))
		switch value := data[start:max(start, int(values.InputOffset()))]; {
		case err != nil:
		case len(value) > MaxRequest:
			err = fmt.Errorf("the turn is larger than the limit of %d MiB", MaxRequest>>20)
		case bool(kind.Board) && len(turns) == maxTurns:
			err = errTooLong
		case bool(kind.Board):
			turns = append(turns, turn{line: line})
			if turns[len(turns)-1].Request, err = parseRequest(value); err == nil {
				err = checkOrder(turns)
			}
		case !bool(kind.Ruleset || kind.IsDraw):
			err = errors.New("this is not a Battlesnake game, turn or result")
		default:
			if others++; others > 2 {
				err = errSecondGame
			}
		}
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", line, err)
		}
	}
	if len(turns) == 0 {
		return nil, errors.New("the file has no turns")
	}
	return turns, nil
}

var errSecondGame = errors.New("a second game starts here: put each in a file of its own")

// present notes that a JSON field is there, and skips its value.
type present bool

func (p *present) UnmarshalJSON([]byte) error {
	*p = true
	return nil
}

// checkOrder checks the last of the turns against the one before.
func checkOrder(turns []turn) error {
	if len(turns) < 2 {
		return nil
	}
	before, now := turns[len(turns)-2], turns[len(turns)-1]
	switch {
	case now.Game.ID != before.Game.ID:
		return errSecondGame
	case now.Turn <= before.Turn:
		return fmt.Errorf("turn %d comes after turn %d", now.Turn, before.Turn)
	}
	for i, s := range now.Board.Snakes {
		if before.Board.Index(s.ID) < 0 && turns[0].Board.Index(s.ID) >= 0 {
			return fmt.Errorf("board.snakes[%d] comes back from the dead", i)
		}
	}
	return nil
}

// track turns the requests into games.
func track(turns []turn) (Record, error) {
	first := turns[0]
	record := Record{Timeout: time.Duration(min(max(first.Game.Timeout, 0), math.MaxInt32)) * time.Millisecond}
	hints := deadYous(turns)
	var tracker Tracker
	cells := 0
	for _, t := range turns {
		g, err := tracker.next(t.Request, hints)
		if err != nil {
			return Record{}, fmt.Errorf("line %d: %w", t.line, err)
		}
		if cells += weight(g); cells > maxCells {
			return Record{}, fmt.Errorf("line %d: %w", t.line, errTooLong)
		}
		latency := make([]time.Duration, g.Snakes())
		for _, s := range t.Board.Snakes {
			latency[tracker.Index(s.ID)] = time.Duration(s.Latency)
		}
		record.Turns, record.Latency = append(record.Turns, g), append(record.Latency, latency)
	}
	record.Names = make([]string, record.Turns[0].Snakes())
	for i, s := range first.Board.Snakes {
		record.Names[i] = s.Name
	}
	return record, nil
}

var errTooLong = fmt.Errorf("the game is too long: the limits are %d turns, and %d cells in all turns together", maxTurns, maxCells)

// weight is what a turn counts toward maxCells. A dead snake keeps a board of its own.
func weight(g arena.Game) int {
	cells := g.Board().OpenCells()
	for i := range g.Snakes() {
		if !g.Snake(i).Alive() {
			cells += g.Board().OpenCells() + g.Snake(i).Len()
		}
	}
	return cells
}

// deadYous returns the snakes that some line has as "you" after their death. Each
// is shown as it died, which gives away its last move.
func deadYous(turns []turn) (dead []Snake) {
	seen := make(map[string]bool)
	for _, t := range turns {
		if id := t.You.ID; !seen[id] && t.Board.Index(id) < 0 && turns[0].Board.Index(id) >= 0 {
			seen[id], dead = true, append(dead, t.You)
		}
	}
	return dead
}

// WriteGame writes r as the official CLI does. If [ReadGame] would refuse the
// file, it writes nothing.
func WriteGame(w io.Writer, r Record) error {
	data, err := r.encode()
	switch {
	case err != nil:
		return Invalid(err)
	case w == nil:
		return Invalid(errors.New("the writer is nil"))
	}
	_, err = w.Write(data)
	return err
}

func (r Record) encode() ([]byte, error) {
	if len(r.Turns) == 0 {
		return nil, errors.New("the record has no turns")
	}
	first, last := r.Turns[0], r.Turns[len(r.Turns)-1]
	labels := Labels{GameID: r.id(), Timeout: r.Timeout, Names: r.Names}
	var file bytes.Buffer
	lines := json.NewEncoder(&file) // it cannot fail on these types
	lines.Encode(labels.game(first))

	var shown [arena.MaxSnakes]bool
	cells := 0
	for n, g := range r.Turns {
		switch err := check(g); {
		case err != nil:
			return nil, fmt.Errorf("the record's Turns[%d]: %w", n, err)
		case n > 0 && !follows(r.Turns[n-1], g):
			return nil, fmt.Errorf("the record's Turns[%d] is not a later turn of the game before it", n)
		}
		// "you" may be any snake. A dead one tells a reader how it died.
		you := 0
		for i := range g.Snakes() {
			if !g.Snake(i).Alive() && !shown[i] {
				you, shown[i] = i, true
				break
			}
		}
		if labels.Latency = nil; n < len(r.Latency) {
			labels.Latency = r.Latency[n]
		}
		size := file.Len()
		lines.Encode(labels.Request(g, you))
		if cells += weight(g); cells > maxCells || n == maxTurns {
			return nil, errTooLong
		}
		if file.Len() > maxFile-MaxRequest || file.Len()-size > MaxRequest {
			return nil, fmt.Errorf("the file would pass the limit of %d MiB, or a turn that of %d MiB", maxFile>>20, MaxRequest>>20)
		}
	}

	end := result{IsDraw: last.Over() && last.Snakes() > 1}
	if i, ok := last.Winner(); ok {
		end = result{WinnerID: snakeID(i), WinnerName: labels.name(i)}
	}
	lines.Encode(end)
	return file.Bytes(), nil
}

// id returns a name for the game that is the same each time it is written. It does
// not use [arena.Game.Hash], which may change between releases.
func (r Record) id() string {
	sum := fnv.New64a()
	fmt.Fprint(sum, r.Names)
	for _, g := range r.Turns {
		for i := range g.Snakes() {
			fmt.Fprint(sum, g.Snake(i).Head())
		}
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}

// follows reports whether g could come some turns after before.
func follows(before, g arena.Game) bool {
	for i := range g.Snakes() {
		if g.Snake(i).Alive() && !before.Snake(i).Alive() {
			return false
		}
	}
	a, b := before.Board(), g.Board()
	return g.Steps() > before.Steps() && g.Snakes() == before.Snakes() && g.Settings() == before.Settings() &&
		a.Width() == b.Width() && a.Height() == b.Height() && a.Wraps() == b.Wraps()
}
