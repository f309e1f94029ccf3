package snakewire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io"

	"example.com/snake/arena"
)

// result is the last line of a file.
type result struct {
	WinnerID   string `json:"winnerId"`
	WinnerName string `json:"winnerName"`
	IsDraw     bool   `json:"isDraw"`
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
		labels.Latency = nil
		if n < len(r.Latency) {
			labels.Latency = r.Latency[n]
		}
		size := file.Len()
		lines.Encode(labels.Request(g, you))
		cells += Weight(g)
		if cells > maxCells || n == maxTurns {
			return nil, errTooLong
		}
		if file.Len() > MaxFile-MaxRequest || file.Len()-size > MaxRequest {
			return nil, fmt.Errorf("the file would pass the limit of %d MiB, or a turn that of %d MiB", MaxFile>>20, MaxRequest>>20)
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
		IsSnailMode(g) == IsSnailMode(before) &&
		a.Width() == b.Width() && a.Height() == b.Height() && a.Wraps() == b.Wraps()
}
