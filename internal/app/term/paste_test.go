package term

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// hearAll plays the part of ReadKeys, for reads that come gap apart.
func hearAll(gap time.Duration, reads ...string) (keys []Key) {
	var t decoder
	var now time.Time
	for _, input := range reads {
		end := now.Add(gap)
		for now.Add(idle).Before(end) {
			now = now.Add(idle)
			keys = append(keys, t.hear(nil, now)...)
		}
		now = end
		keys = append(keys, t.hear([]byte(input), now)...)
	}
	return keys
}

func TestTypedKeysGetThrough(t *testing.T) {
	for input, want := range map[string][]Key{
		"wa": []Key("wa"), "dq": []Key("dq"), "qq": []Key("qq"), "xw": []Key("xw"), "jjj ": []Key("jjj "),
		"dddddddddddddddw":          []Key("dddddddddddddddw"),
		"w\x1b[Ad\x1b[C":            {'w', Up, 'd', Right},
		"\x1b[200~sad\x1b[201~w":    {'w'},
		strings.Repeat("\x1b[A", 3): {Up, Up, Up},
	} {
		keys := hearAll(0, input)
		assert.Equal(t, want, keys, "%q", input)
	}
	keys := hearAll(30*time.Millisecond, strings.Split("hello, world: wasdwasdwasd", "")...)
	assert.Len(t, keys, 26, "fast typing is no paste")
}

func TestPastesAreDropped(t *testing.T) {
	for _, text := range []string{"proxy", "rm -rf quux", "a sad lad asks", "привет, мой друг", "SELECT * FROM q"} {
		assert.Empty(t, hearAll(0, text), text)
	}
	keys := hearAll(40*time.Millisecond, "some text ", "w", "q")
	assert.Empty(t, keys, "in pieces")
	keys = hearAll(500*time.Millisecond, "\x1b[20", "0~w", "q\x03", "\x1b[2", "01~", "s")
	assert.Equal(t, []Key{'s'}, keys, "in brackets, over a slow link")
}

func TestKeysWorkAgainAfterAPaste(t *testing.T) {
	keys := hearAll(200*time.Millisecond, "some text", "w")
	assert.Equal(t, []Key{'w'}, keys)
	keys = hearAll(0, "some text\x03")
	assert.Equal(t, []Key{CtrlC}, keys)
	keys = hearAll(30*time.Millisecond, append([]string{"some text"}, strings.Fields(strings.Repeat("\x1b[A ", 10))...)...)
	assert.Contains(t, keys, Up, "an arrow that is held down")
	for _, cutShort := range []string{"\x1b[200~text", "\x1b["} {
		keys = hearAll(2*time.Second, cutShort, "q")
		assert.Equal(t, []Key{'q'}, keys, "%q", cutShort)
	}
}

func TestEscapeIsAKeyOnlyAfterASilence(t *testing.T) {
	var player decoder
	now := time.Now()
	assert.Empty(t, player.hear([]byte("\x1b"), now))
	assert.Empty(t, player.hear(nil, now.Add(idle)))
	assert.Equal(t, []Key{Escape}, player.hear(nil, now.Add(escapeGap)))
	assert.Empty(t, player.hear(nil, now.Add(2*escapeGap)))
}

func TestTwoPeoplesActionsAreNoPaste(t *testing.T) {
	assert.Equal(t, []Key{'w', Enter, 'e'}, hearAll(0, "w\re"))
}
