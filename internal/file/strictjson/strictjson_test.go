package strictjson

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDecodeIsStrictAtEveryDepth(t *testing.T) {
	type entry struct {
		N    int             `json:"n"`
		Tags map[string]bool `json:"tags,omitempty"`
	}
	var file struct {
		List []entry `json:"list" limit:"2"`
	}
	require.NoError(t, Decode([]byte(`{"List": [{"n": 1, "tags": null}, {"n": 2, "tags": {"a": true, "A": false}}]}`), &file))
	assert.Equal(t, []entry{{N: 1}, {2, map[string]bool{"a": true, "A": false}}}, file.List)

	for list, want := range map[string]string{
		`null`:                        `"list" is missing`,
		`{}`:                          `"list": it must be a list`,
		`[{"n": 1}, {"n": 2}, unread`: `"list": it has more than 2 entries`,
		`[1]`:                         `"list": entry 1: it must be an object`,
		`[null]`:                      `"list": entry 1: it must not be null`,
		`[{"n": 1}, {}]`:              `"list": entry 2: "n" is missing`,
		`[{"n": 1, "N": 2}]`:          `"list": entry 1: "n" is given twice`,
		`[{"n": 1, "m": 2}]`:          `"list": entry 1: unknown field "m"`,
		`[{"n": 1, "tags": {"a": true, "a": false}}]`: `"list": entry 1: "tags": "a" is given twice`,
		`[{"n": "1"}]`: `"n" cannot be this string`,
	} {
		assert.EqualError(t, Decode([]byte(`{"list": `+list+`}`), &file), want)
	}
}
