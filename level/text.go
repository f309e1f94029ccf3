package level

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// MarshalText returns the level as a file, which [Parse] reads back to the same
// game, or [ParseWith] if it names rules of your own. So package json writes a
// Level as a string. The text has Name and the keys of [Level.With], but no comments.
//
// A level that no file can hold, such as one with a line break in its Name, is an
// [*Error].
func (l Level) MarshalText() ([]byte, error) {
	src := l.named()
	text := src.text()
	// The reader has the last word on what a file means, so ask it.
	back, err := ParseWith(bytes.NewReader(text), src.rules...)
	for _, key := range keyNames {
		value := src.keys[key].value
		if strings.ContainsAny(value, "\r\n") || err == nil && back.Key(key) != value {
			return nil, position{}.keyErrorf(key, "this level's file cannot hold the %s %.60q", key, value)
		}
	}
	sameCells := func(a, b row) bool { return slices.Equal(a.cells, b.cells) }
	switch {
	case err != nil:
		return nil, position{}.errorf("a file of this level would not load: %v", err)
	case !slices.EqualFunc(src.rows, back.source.rows, sameCells):
		return nil, position{}.errorf("a file of this level would have another map")
	}
	return text, nil
}

// UnmarshalText replaces l with the level in text, as [Parse] reads it. If l came
// from [ParseWith], the text may name its rules. After an error, l is unchanged.
func (l *Level) UnmarshalText(text []byte) error {
	parsed, err := ParseWith(bytes.NewReader(text), l.source.rules...)
	if err == nil {
		*l = parsed
	}
	return err
}

// text undoes [scan].
func (src source) text() []byte {
	var keys, rows []byte
	for _, key := range keyNames {
		if value := src.keys[key].value; value != "" {
			keys = fmt.Appendf(keys, "%s: %s\n", key, value)
		}
	}
	for _, r := range src.rows {
		rows = fmt.Appendln(rows, string(r.cells))
	}
	if src.nsnake {
		return fmt.Appendf(keys, "start\n%send\n", rows)
	}
	return append(keys, rows...)
}
