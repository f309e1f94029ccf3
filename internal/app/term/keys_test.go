package term

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func (d *decoder) decodeAll(input string) (keys []Key) {
	for _, b := range []byte(input) {
		keys = append(keys, d.decode([]byte{b})...)
	}
	return keys
}

func TestKeysAsTerminalsSendThem(t *testing.T) {
	for input, want := range map[string][]Key{
		"\x1b[A\x1b[B\x1bOC\x1bOD": {Up, Down, Right, Left},
		"WasD\r\n":                 {'w', 'a', 's', 'd', Enter, Enter},
		"\x1b[1;5Ap":               {Up, 'p'},
		"\x1b[a\x1bOd":             {Up, Left},
		"\x1b[3~\x1b[H\x1bOQq":     {'q'}, // Delete, Home and F2 mean nothing
		"\x1b[3$w\x1b[3^a\x1b[3@s": {'w', 'a', 's'},
		"\x1b[23$\x1b[A":           {Up},
		"\x1b[[Aé ":                {'é', ' '},
		"\x1b\x1b[A\x1bq":          {Up, 'q'},
		"\x1b[\x03\x7f":            {CtrlC, Backspace},
		"\xd0w\xe2\x82\xd0\xb9":    {'w', 'q'}, // a broken character costs no other
		"\x1b[ц":                   {'w'},
		"a\x1b[200~x\x1b[201~b":    {'a', 'b'},
		"\x1b[2000~\x1b[20~x":      {'x'},
	} {
		assert.Equal(t, want, new(decoder).decodeAll(input), "%q", input)
		assert.Equal(t, want, new(decoder).decode([]byte(input)), "%q in one read", input)
	}
}

func TestAnUnfinishedSequenceCanBeAbandoned(t *testing.T) {
	for _, alt := range []string{"\x1b[", "\x1bO", "\x1b[[", "\x1b"} {
		var d decoder
		d.decodeAll(alt)
		d.silence(giveUp)
		assert.Equal(t, []Key{'p'}, d.decodeAll("p"), "%q", alt)
	}
}

func TestLettersGoByTheirKey(t *testing.T) {
	for _, typed := range []string{
		"цфывзгй", "ЦФЫВЗГЙ", "цфівзгй", "њасдпуљ", "ςασδπθ;", "წასდპუქ", "ไฟหกยีๆ", "ｗａｓｄｐｕｑ",
		"صشسيحعض",
		"صشسیحعض",
	} {
		assert.Equal(t, []Key("wasdpuq"), new(decoder).decodeAll(typed), typed)
	}
	assert.Equal(t, []Key("awq"), new(decoder).decodeAll("ש'/"))
	assert.Equal(t, []Key(";/'aqa;"), new(decoder).decodeAll(";/'α;a;"), "punctuation is a letter only in its own layout")
	for _, layout := range layouts {
		assert.Len(t, layout, 26, string(layout))
	}
}
