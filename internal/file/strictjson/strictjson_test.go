package strictjson

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDecodeListStopsAtItsLimit(t *testing.T) {
	decoded := 0
	count := func(json.RawMessage) error { decoded++; return nil }
	require.NoError(t, DecodeList([]byte("[1, 2, 3]"), "n", 3, count))
	assert.EqualError(t, DecodeList([]byte("[1, 2, 3, 4, 5]"), "n", 3, count), `"n" has more than 3 entries`)
	assert.Equal(t, 6, decoded)
}

func TestEscapeKeepsEveryByte(t *testing.T) {
	for text, want := range map[string]string{"": "", "é\ufffd": "é\ufffd", "5%": "5%25", "a\xff": "a%FF"} {
		assert.Equal(t, want, Escape(text))
		back, err := Unescape(want)
		require.NoError(t, err)
		assert.Equal(t, text, back)
	}
}
