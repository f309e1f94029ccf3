package console

import (
	"strings"
	"testing"
	"time"

	"example.com/snake/internal/app/term"
	"github.com/stretchr/testify/assert"
)

// hearAll plays the part of readKeys, for reads that come gap apart. It returns
// the keys, and how long after the last read the last key came.
func hearAll(gap time.Duration, reads ...string) (keys []term.Key, lag time.Duration) {
	var t typist
	var now time.Time
	waitFor := func(d time.Duration) {
		start, end := now, now.Add(d)
		for now.Add(t.patience()).Before(end) {
			now = now.Add(t.patience())
			if late := t.hear(nil, now); late != nil {
				keys, lag = append(keys, late...), now.Sub(start)
			}
		}
		now = end
	}
	for _, input := range reads {
		waitFor(gap)
		keys, lag = append(keys, t.hear([]byte(input), now)...), 0
	}
	waitFor(time.Second)
	return keys, lag
}

func TestTypedKeysGetThrough(t *testing.T) {
	for input, want := range map[string][]term.Key{
		"wa": []term.Key("wa"), "dq": []term.Key("dq"), "qq": []term.Key("qq"), "xw": []term.Key("xw"), "jjj ": []term.Key("jjj "),
		"dddddddddddddddw":          []term.Key("dddddddddddddddw"),
		"w\x1b[Ad\x1b[C":            {'w', term.Up, 'd', term.Right},
		"\x1b[200~sad\x1b[201~w":    {'w'},
		strings.Repeat("\x1b[A", 3): {term.Up, term.Up, term.Up},
	} {
		keys, _ := hearAll(0, input)
		assert.Equal(t, want, keys, "%q", input)
	}
	keys, _ := hearAll(30*time.Millisecond, strings.Split("hello, world: wasdwasdwasd", "")...)
	assert.Len(t, keys, 26, "fast typing is no paste")
}

func TestSteeringIsHardlyDelayed(t *testing.T) {
	_, lag := hearAll(0, "\x1b[A")
	assert.Zero(t, lag)
	_, lag = hearAll(0, "w")
	assert.Equal(t, burstGap, lag)

	var held typist
	var keys []term.Key
	for now := (time.Time{}); len(keys) == 0; now = now.Add(time.Millisecond) {
		keys = held.hear([]byte("d"), now)
	}
	assert.LessOrEqual(t, len(keys), 41, "a key that repeats without a break")
}

func TestPastesAreDropped(t *testing.T) {
	for _, text := range []string{"q\n", "qa", "iq", "ls\n", "rm -rf quux", "a sad lad asks", "привет, мой друг", "SELECT * FROM q"} {
		keys, _ := hearAll(0, text)
		assert.Empty(t, keys, text)
		keys, _ = hearAll(time.Millisecond, strings.Split(text, "")...)
		assert.Empty(t, keys, "%s, a character at a time", text)
	}
	keys, _ := hearAll(40*time.Millisecond, "some text ", "w", "q")
	assert.Empty(t, keys, "in pieces")
	keys, _ = hearAll(500*time.Millisecond, "\x1b[20", "0~w", "q\x03", "\x1b[2", "01~", "s")
	assert.Equal(t, []term.Key{'s'}, keys, "in brackets, over a slow link")
}

func TestKeysWorkAgainAfterAPaste(t *testing.T) {
	keys, _ := hearAll(200*time.Millisecond, "some text", "w")
	assert.Equal(t, []term.Key{'w'}, keys)
	keys, _ = hearAll(0, "some text\x03")
	assert.Equal(t, []term.Key{term.CtrlC}, keys)
	keys, _ = hearAll(30*time.Millisecond, append([]string{"some text"}, strings.Fields(strings.Repeat("\x1b[A ", 10))...)...)
	assert.Contains(t, keys, term.Up, "an arrow that is held down")
	for _, cutShort := range []string{"\x1b[200~text", "\x1b["} {
		keys, _ = hearAll(2*time.Second, cutShort, "q")
		assert.Equal(t, []term.Key{'q'}, keys, "%q", cutShort)
	}
}

func TestEscapeIsAKeyOnlyAfterASilence(t *testing.T) {
	var player typist
	now := time.Now()
	assert.Empty(t, player.hear([]byte("\x1b"), now))
	assert.Empty(t, player.hear(nil, now.Add(idle)))
	assert.Equal(t, []term.Key{term.Escape}, player.hear(nil, now.Add(textGap)))
	assert.Empty(t, player.hear(nil, now.Add(2*textGap)))
}

func TestTwoPeoplesActionsAreNoPaste(t *testing.T) {
	var player typist
	player.hasAction.Store(true)
	now := time.Now()
	player.hear([]byte("w\re"), now)
	assert.Equal(t, []term.Key{'w', term.Enter, 'e'}, player.hear(nil, now.Add(idle)))
}
