package snakewire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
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
	data, err := r.encode()
	if err != nil {
		return Invalid(err)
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
	game := labels.gameInFile(first)
	lines.Encode(game)

	var shown [arena.MaxSnakes]bool
	cells := 0
	for n, g := range r.Turns {
		switch err := CheckRecord(g); {
		case err != nil:
			return nil, fmt.Errorf("the record's Turns[%d]: %w", n, fault.Cause(err))
		case n == 0 && g.Snakes() > 1 && hasDead(g):
			return nil, errors.New("the record's Turns[0] has a dead snake, and a game file starts with the living")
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
		request := labels.Request(g, you)
		request.Game = game
		lines.Encode(request)
		cells += Weight(g)
		if cells > maxCells || n == maxTurns {
			return nil, errTooLong
		}
		if file.Len() > MaxFile-MaxRequest || file.Len()-size > MaxRequest {
			return nil, fmt.Errorf("the file would be past %d MiB, or a turn past %d MiB", MaxFile>>20, MaxRequest>>20)
		}
	}

	end := result{IsDraw: last.Over() && last.Snakes() > 1}
	if i, ok := last.Winner(); ok {
		end = result{WinnerID: snakeID(i), WinnerName: labels.name(i)}
	}
	lines.Encode(end)
	return file.Bytes(), nil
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
	return Invalid(fmt.Errorf("the game has %s, which a Battlesnake game file cannot hold, but an arena replay can",
		lost))
}

func hasDead(g arena.Game) bool {
	return slices.ContainsFunc(g.Position().Snakes, func(s arena.Placement) bool { return s.Cause != "" })
}

// gameInFile describes g's rules in full. A request to a server keeps to the protocol.
func (l Labels) gameInFile(g arena.Game) Game {
	game, s := l.game(g), g.Settings()
	own := ArenaSettings{NoHunger: !s.Hunger, SafeFood: s.SafeFood}
	own.Solo = s.Solo && g.Snakes() > 1 && game.Ruleset.Name != "solo"
	if game.Ruleset.Name != "royale" && game.Map != "royale" {
		own.ShrinkEvery = s.ShrinkEvery
	}
	game.Ruleset.Settings.Arena = own
	return game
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
