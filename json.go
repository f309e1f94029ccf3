package snake

import (
	"io"

	"example.com/snake/internal/file/savefile"
)

// IsZero reports whether g is the zero Game.
func (g Game) IsZero() bool { return g.state == nil }

// MarshalJSON returns what [Game.Save] writes, or null for the zero Game.
func (g Game) MarshalJSON() ([]byte, error) { return savefile.Marshal(g.IsZero(), g.Save) }

// UnmarshalJSON sets g to the game that [Load] reads from data. The rules and a
// custom speed curve come from g, so to read a game that has any, start with a
// game that has them too. One that is missing is an error that names it.
//
// An error leaves g as it was. So does null, as is usual in package json.
func (g *Game) UnmarshalJSON(data []byte) error { return savefile.Unmarshal(g, data, Load, g.code) }

// IsZero reports whether r has the zero Game as its start, and no moves.
func (r Replay) IsZero() bool { return r.Start.IsZero() && len(r.Moves) == 0 }

// MarshalJSON returns what [Replay.Save] writes, or null for the zero Replay.
func (r Replay) MarshalJSON() ([]byte, error) { return savefile.Marshal(r.IsZero(), r.Save) }

// UnmarshalJSON is [Game.UnmarshalJSON] for what [LoadReplay] reads. The rules
// and a custom speed curve come from r.Start.
func (r *Replay) UnmarshalJSON(data []byte) error {
	return savefile.Unmarshal(r, data, LoadReplay, r.Start.code)
}

// MarshalJSON returns the board as a save spells it, or null for the zero Board.
func (b Board) MarshalJSON() ([]byte, error) { return savefile.Marshal(b == Board{}, b.save) }

// UnmarshalJSON undoes [Board.MarshalJSON], with the checks of [NewBoard]. An
// error leaves b as it was, and so does null.
func (b *Board) UnmarshalJSON(data []byte) error { return savefile.Unmarshal(b, data, loadBoard, nil) }

// code is an option with the parts of g that a file cannot hold.
func (g Game) code(s *setup) { s.rules, s.speed = g.view().rules, g.view().speed }

var boardHeader = savefile.Header{Format: "snake-board", Version: 1}

type boardFile struct {
	savefile.Header
	savefile.Board
}

func (b Board) save(w io.Writer) error {
	return named(savefile.Write(w, boardFile{boardHeader, b.record()}))
}

func loadBoard(r io.Reader, _ ...Option) (Board, error) {
	option, err := savefile.Read(r, boardHeader, func(f *boardFile) (Option, error) { return boardOption(f.Board) })
	if err != nil {
		return Board{}, named(err)
	}
	return NewBoard(option)
}
