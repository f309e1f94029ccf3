package snake

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

// gameJSON is a game in a file. docs/formats.md describes it.
type gameJSON struct {
	Width      int             `json:"width"`
	Height     int             `json:"height"`
	Wrap       bool            `json:"wrap"`
	Walls      json.RawMessage `json:"walls"`
	Growth     int             `json:"growth"`
	AppleCount int             `json:"appleCount"`
	Goal       int             `json:"goal"`
	WinOnClear bool            `json:"winOnClear"`
	Speed      speedJSON       `json:"speed"`
	Rules      json.RawMessage `json:"rules"`
	Seed       uint64          `json:"seed,string"`
	Heading    Direction       `json:"heading"`
	Body       string          `json:"body"`
	Food       json.RawMessage `json:"food"`
	Vars       map[string]int  `json:"vars"`
	outcomeJSON
}

// outcomeJSON is the part of a game by which a replay checks its end.
type outcomeJSON struct {
	Head   pointJSON  `json:"head"`
	Length int        `json:"length"`
	Score  int        `json:"score"`
	Steps  int64      `json:"steps"`
	Won    bool       `json:"won"`
	Cause  string     `json:"cause"`
	Random randomJSON `json:"random"`
}

type foodJSON struct {
	At        pointJSON `json:"at"`
	Kind      string    `json:"kind,omitempty"`
	ExpiresAt int       `json:"expiresAt,omitempty"`
}

type speedJSON struct {
	Kind  string       `json:"kind"`
	Start durationJSON `json:"start,omitempty"`
	Step  durationJSON `json:"step,omitempty"`
	Floor durationJSON `json:"floor,omitempty"`
	Every int          `json:"every,omitempty"`
}

// A pointJSON is written "x,y".
type pointJSON Point

func (p pointJSON) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%d,%d", p.X, p.Y), nil }

func (p *pointJSON) UnmarshalText(text []byte) error {
	x, y, _ := strings.Cut(string(text), ",")
	var errX, errY error
	p.X, errX = strconv.Atoi(strings.TrimSpace(x))
	p.Y, errY = strconv.Atoi(strings.TrimSpace(y))
	if errX != nil || errY != nil {
		return fmt.Errorf("%.40q is not a cell like \"3,4\"", text)
	}
	return nil
}

// A durationJSON is written like "150ms".
type durationJSON time.Duration

func (d durationJSON) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

func (d *durationJSON) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	if err != nil {
		return fmt.Errorf("%.40q is not a time like \"150ms\"", text)
	}
	*d = durationJSON(parsed)
	return nil
}

// A randomJSON is the state of a PCG, written as 32 hexadecimal digits.
type randomJSON rand.PCG

const pcgPrefix = "pcg:"

func (r randomJSON) MarshalText() ([]byte, error) {
	state, err := (*rand.PCG)(&r).MarshalBinary()
	return hex.AppendEncode(nil, bytes.TrimPrefix(state, []byte(pcgPrefix))), err
}

func (r *randomJSON) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode([]byte(pcgPrefix), text)
	if err != nil || (*rand.PCG)(r).UnmarshalBinary(state) != nil {
		return fmt.Errorf("the random state %.40q is not 32 hexadecimal digits", text)
	}
	return nil
}

// directionLetters are the letters for the body and the moves, by Direction.
const directionLetters = "SURDL"

func parseLetters(field, letters string) ([]Direction, error) {
	dirs := make([]Direction, len(letters))
	for i, letter := range letters {
		d := strings.IndexRune(directionLetters+"surdl", letter)
		if d < 0 {
			return nil, fmt.Errorf("%q has the unknown letter %q at position %d", field, letter, i+1)
		}
		dirs[i] = Direction(d % len(directionLetters))
	}
	return dirs, nil
}

// encodeList never writes null. The elements' types cannot fail to marshal.
func encodeList[E string | foodJSON](list []E) json.RawMessage {
	data, _ := json.Marshal(append([]E{}, list...))
	return data
}
