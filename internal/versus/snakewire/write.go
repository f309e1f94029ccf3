package snakewire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"io"
	"maps"
	"slices"

	"example.com/snake/arena"
	"example.com/snake/internal/file/fault"
)

// result is the last line of a file.
type result struct {
	WinnerID   string `json:"winnerId"`
	WinnerName string `json:"winnerName"`
	IsDraw     bool   `json:"isDraw"`
}

// WriteGame writes r as the official CLI does. If [ReadGame] would refuse the
// file, or a turn does not pass [CheckRecord], it writes nothing.
func WriteGame(w io.Writer, r Record) error {
	if len(r.Turns) == 0 {
		return invalidf("the record has no turns")
	}
	labels := Labels{GameID: r.id(), Timeout: r.Timeout, Names: r.Names}
	var file bytes.Buffer
	lines := json.NewEncoder(&file) // it cannot fail on these types
	lines.Encode(labels.game(r.Turns[0]))

	var shown []int // the dead that have been "you"
	cells := 0
	for n, g := range r.Turns {
		// "you" may be any snake. A dead one tells a reader how it died.
		you, dead := 0, deadIn(g)
		if k := slices.IndexFunc(dead, func(i int) bool { return !slices.Contains(shown, i) }); k >= 0 {
			you, shown = dead[k], append(shown, dead[k])
		}
		cells += Weight(g)
		switch err := CheckRecord(g); {
		case err != nil:
			return invalidf("the record's Turns[%d]: %v", n, fault.Cause(err))
		case n == 0 && g.Snakes() > 1 && dead != nil:
			return invalidf("the record's Turns[0] has a dead snake, and a game file starts with the living")
		case n > 0 && !canFollow(r.Turns[n-1], g):
			return invalidf("the record's Turns[%d] is not a later turn of the game before it", n)
		case cells > maxCells || n == maxTurns:
			return Invalid(errTooLong)
		}
		labels.Latency = nil
		if n < len(r.Latency) {
			labels.Latency = maps.Collect(slices.All(r.Latency[n]))
		}
		size := file.Len()
		lines.Encode(labels.Request(g, you))
		if file.Len() > MaxFile-MaxRequest || file.Len()-size > MaxRequest {
			return invalidf("the file would be past %d MiB, or a turn past %d MiB", MaxFile>>20, MaxRequest>>20)
		}
	}

	last := r.Turns[len(r.Turns)-1]
	end := result{IsDraw: last.Over() && last.Snakes() > 1}
	if i, ok := last.Winner(); ok {
		end = result{WinnerID: snakeID(i), WinnerName: labels.name(i)}
	}
	lines.Encode(end)
	_, err := file.WriteTo(w)
	return err
}

// CheckRecord reports what a game file would lose of g, or returns nil.
func CheckRecord(g arena.Game) error {
	if err := Check(g); err != nil {
		return err
	}
	p := g.Position()
	rules := slices.DeleteFunc(g.Rules(), func(name string) bool { return name == arena.Snail().Name })
	var lost string
	switch {
	case len(rules) > 0:
		lost = fmt.Sprintf("the rule %.80q", rules[0])
	case len(p.OtherFood) > 0 && p.OtherFood[0].Kind == "":
		lost = "an apple that expires"
	case len(p.OtherFood) > 0:
		lost = fmt.Sprintf("food of the kind %.80q", p.OtherFood[0].Kind)
	case len(p.Marks) > 0:
		lost = fmt.Sprintf("marks of the kind %.80q", p.Marks[0].Kind)
	case len(p.Vars) > 0:
		lost = "variables"
	case p.Won:
		lost = "a declared winner"
	default:
		return nil
	}
	return invalidf("the game has %s, which a Battlesnake game file cannot hold, but an arena replay can", lost)
}

func deadIn(g arena.Game) (dead []int) {
	for i := range g.Snakes() {
		if !g.Snake(i).Alive() {
			dead = append(dead, i)
		}
	}
	return dead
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

func canFollow(before, g arena.Game) bool {
	revived := slices.ContainsFunc(deadIn(before), func(i int) bool { return g.Snake(i).Alive() })
	a, b := before.Board(), g.Board()
	return !revived && g.Steps() > before.Steps() && g.Snakes() == before.Snakes() &&
		g.Settings() == before.Settings() && IsSnailMode(g) == IsSnailMode(before) &&
		a.Width() == b.Width() && a.Height() == b.Height() && a.Wraps() == b.Wraps()
}
