package snake

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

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

// escape makes any Go string fit for JSON, which would replace bytes that are
// not UTF-8. It writes those, and the percent sign, as %XX.
func escape[S ~string](s S) string {
	var b strings.Builder
	for rest := string(s); rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		if r == '%' || r == utf8.RuneError && size == 1 {
			fmt.Fprintf(&b, "%%%02X", rest[0])
		} else {
			b.WriteString(rest[:size])
		}
		rest = rest[size:]
	}
	return b.String()
}

func unescape(s string) (string, error) {
	text, err := url.PathUnescape(s)
	if err != nil {
		return "", fmt.Errorf("the name %.40q has a %% without two hexadecimal digits", s)
	}
	return text, nil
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

// decodeList calls decode for each element of a JSON array, and stops at limit,
// so that a file of tiny elements cannot claim a huge slice.
func decodeList(data json.RawMessage, field string, limit int, decode func(json.RawMessage) error) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if token, _ := decoder.Token(); token != json.Delim('[') {
		return fmt.Errorf("%q must be a list", field)
	}
	for n := 0; decoder.More(); n++ {
		if n == limit {
			return fmt.Errorf("%q has more than %d entries", field, limit)
		}
		var element json.RawMessage
		if err := decoder.Decode(&element); err != nil {
			return err
		}
		if err := decode(element); err != nil {
			return fmt.Errorf("%q, entry %d: %w", field, n+1, err)
		}
	}
	return nil
}

func decodeString(data json.RawMessage) (s string, err error) {
	if data[0] != '"' || json.Unmarshal(data, &s) != nil {
		return "", errors.New("it must be a string")
	}
	return s, nil
}

// encodeList never writes null. The elements' types cannot fail to marshal.
func encodeList[E string | foodJSON](list []E) json.RawMessage {
	data, _ := json.Marshal(append([]E{}, list...))
	return data
}
