package savefile

import (
	"cmp"
	"fmt"
	"iter"
	"strconv"
	"strings"
	"time"

	"example.com/snake/internal/engine/grid"
)

// A Point is a cell, written "x,y".
type Point struct{ X, Y int }

// MarshalText implements [encoding.TextMarshaler].
func (p Point) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%d,%d", p.X, p.Y), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Point) UnmarshalText(text []byte) error {
	x, y, _ := strings.Cut(string(text), ",")
	var errX, errY error
	p.X, errX = strconv.Atoi(strings.TrimSpace(x))
	p.Y, errY = strconv.Atoi(strings.TrimSpace(y))
	if errX != nil || errY != nil {
		return fmt.Errorf("%.40q is not a cell like \"3,4\"", text)
	}
	return nil
}

// A Portal is written as its two ends.
type Portal struct {
	A Point `json:"a"`
	B Point `json:"b"`
}

// A Duration is written like "150ms".
type Duration time.Duration

// MarshalText implements [encoding.TextMarshaler].
func (d Duration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *Duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	if err != nil {
		return fmt.Errorf("%.40q is not a time like \"150ms\"", text)
	}
	*d = Duration(parsed)
	return nil
}

// action is snake.Action, which only a list of moves may hold.
const action = 128

// Letters has the letter for each snake.Direction, by its value.
var Letters = [256]byte{'S', 'U', 'R', 'D', 'L', action: 'A'}

// MoveLetters spells moves, with S for an unknown direction.
func MoveLetters[D ~uint8](moves []D) string {
	letters := make([]byte, len(moves))
	for i, move := range moves {
		letters[i] = cmp.Or(Letters[move], 'S')
	}
	return string(letters)
}

// ParseMoves undoes [MoveLetters], in either letter case.
func ParseMoves[D ~uint8](field, letters string) ([]D, error) {
	moves, meanings := make([]D, len(letters)), []D{0, 1, 2, 3, 4, action}
	for i, letter := range letters {
		n := strings.IndexRune("SURDLAsurdla", letter)
		if n < 0 {
			return nil, fmt.Errorf("%q has the unknown letter %q at position %d", field, letter, i+1)
		}
		moves[i] = meanings[n%len(meanings)]
	}
	return moves, nil
}

// ParseLinks is [ParseMoves] for a body, whose letters each lead from a cell to the next.
func ParseLinks[D ~uint8](letters string) ([]D, error) {
	if i := strings.IndexAny(letters, "SAsa"); i >= 0 {
		return nil, fmt.Errorf(`"body" has the letter %q at position %d, which leads nowhere`, letters[i], i+1)
	}
	return ParseMoves[D]("body", letters)
}

// DrawWalls draws walls that come row by row, each row as far as its last wall.
func DrawWalls[P ~struct{ X, Y int }](walls iter.Seq[P]) []string {
	rows := []string{}
	var row []byte
	for wall := range walls {
		p := Point(wall)
		for len(rows) < p.Y {
			rows, row = append(rows, string(row)), row[:0]
		}
		for len(row) < p.X {
			row = append(row, '.')
		}
		row = append(row, '#')
	}
	if len(row) > 0 {
		rows = append(rows, string(row))
	}
	return rows
}

// WallCells undoes [DrawWalls].
func WallCells[P ~struct{ X, Y int }](rows []string) (walls []P, err error) {
	for y, row := range rows {
		if len(row) > grid.MaxSide {
			return nil, fmt.Errorf(`"walls": entry %d: the row is longer than %d cells`, y+1, grid.MaxSide)
		}
		for x, glyph := range row {
			if glyph == '#' {
				walls = append(walls, P{x, y})
			} else if glyph != '.' {
				return nil, fmt.Errorf(`"walls": entry %d: %q is neither '#' nor '.'`, y+1, glyph)
			}
		}
	}
	return walls, nil
}
