package chars

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestWidths(t *testing.T) {
	for text, want := range map[string]int{
		"": 0, "· ": 2, "██": 2, "→": 1, "뱀": 2, "⭐": 2,
		"abc": 3, "蛇": 2, "🍎": 2, "e\u0301": 1, "❤\ufe0f": 2, "👍🏽": 2, "🇳🇴🇸🇪": 4, "\u0301": 1, "\x1b[2J": 4, "\xff": 1, "\u1112\u1161\u11ab": 2,
	} {
		assert.Equal(t, want, Width(text), "%q", text)
	}
	for _, text := range []string{"", "a", "abc", "♦", "♦♦", "蛇蛇", "a蛇", "e\u0301", "\x1b"} {
		assert.Equal(t, 2, Width(Pair(text)), "%q", text)
	}
	assert.Equal(t, "a", Clip("a蛇b", 2))
	assert.Equal(t, "?[2J??b", Clip("\x1b[2J\u009b\u202eb", 80))
	assert.Equal(t, "e\u0301\u0301\u0301", Clip("e"+strings.Repeat("\u0301", 500), 1))
}

// Persian and many emoji are spelt with joiners.
func TestAJoinerIsNoQuestionMark(t *testing.T) {
	assert.Equal(t, "میروم", Clip("می\u200cروم", 80))
	assert.Equal(t, "👩🚀", Clip("👩\u200d🚀", 80))
}
