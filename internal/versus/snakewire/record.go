package snakewire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/snake/arena"
	"example.com/snake/internal/file/fault"
)

// A short line can ask for a large board, so there are limits on the turns of a
// file, and on the sum of their weights.
const (
	maxTurns = 1 << 16
	maxCells = 1 << 25
)

var (
	errTooLong    = fmt.Errorf("the game is too long: the limits are %d turns and %d cells in all", maxTurns, maxCells)
	errSecondGame = errors.New("a second game starts here: put each in a file of its own")
)

// A Record is a game file. Such a file holds no seed, so it is a list of positions,
// and one does not follow from the last by Step.
type Record struct {
	Names   []string          // by snake
	Turns   []arena.Game      // never empty once read; Steps is the file's own turn number
	Timeout time.Duration     // for a move
	Latency [][]time.Duration // by turn, then by snake
	Deaths  []Death           // in order; not read by [WriteGame]
}

type recorder struct {
	Record
	Tracker
	cells int // the weight of the turns so far
}

func newRecord(ctx context.Context, turns []Request) (Record, error) {
	first := turns[0]
	r := recorder{Tracker: Tracker{hints: deadYous(turns)}}
	r.Timeout = time.Duration(min(max(first.Game.Timeout, 0), math.MaxInt32)) * time.Millisecond
	for _, t := range turns {
		if err := cmp.Or(ctx.Err(), r.add(t, first.Game.ID)); err != nil {
			return Record{}, fmt.Errorf("%s: %w", t.place, fault.Cause(err))
		}
	}
	r.Names = make([]string, len(r.ids))
	for _, s := range first.Board.Snakes {
		if i := r.Index(s.ID); i >= 0 {
			r.Names[i] = s.Name
		}
	}
	return r.Record, nil
}

func (r *recorder) add(listed Request, gameID string) error {
	request, before := r.DropDead(listed, false), r.Last
	switch {
	case request.Game.ID != gameID:
		return errSecondGame
	case r.Turns == nil && len(request.Board.Snakes) == 0:
		request = listed // A game that starts with all its snakes dead is a damaged one.
	case r.Turns != nil && request.Turn < before.Steps():
		return fmt.Errorf("turn %d comes after turn %d", request.Turn, before.Steps())
	}
	for i, s := range request.Board.Snakes {
		if known := r.Index(s.ID); known >= 0 && !before.Snake(known).Alive() {
			return fmt.Errorf("board.snakes[%d] comes back from the dead", i)
		}
	}
	g, err := r.Next(request)
	r.cells += Weight(g)
	switch repeated := r.Turns != nil && g.Steps() == before.Steps(); {
	case err != nil:
		return err
	case r.cells > maxCells:
		return errTooLong
	case repeated && g.Equal(before):
		return nil // A server logs turn 0 at /start too, and each turn for each of its snakes.
	case repeated:
		return fmt.Errorf("turn %d comes a second time, with another board", g.Steps())
	}

	for _, d := range r.deaths {
		d.Index = len(r.Turns)
		r.Deaths = append(r.Deaths, d)
	}
	latency := make([]time.Duration, g.Snakes())
	for _, s := range request.Board.Snakes {
		latency[r.Index(s.ID)] = s.latency()
	}
	r.Turns = append(r.Turns, g)
	r.Latency = append(r.Latency, latency)
	return nil
}

// Weight is a measure of the memory that g takes, in cells. A dead snake keeps a
// board of its own.
func Weight(g arena.Game) int {
	cells := g.Board().OpenCells()
	for _, i := range deadIn(g) {
		cells += g.Board().OpenCells() + g.Snake(i).Len()
	}
	return cells
}

// deadYous returns the dead that some line has as "you", which gives away their last moves.
func deadYous(turns []Request) (dead []Snake) {
	for _, t := range turns {
		id := t.You.ID
		seen := slices.ContainsFunc(dead, func(s Snake) bool { return s.ID == id })
		if !seen && t.Board.Index(id) < 0 && turns[0].Board.Index(id) >= 0 {
			dead = append(dead, t.You)
		}
	}
	return dead
}
