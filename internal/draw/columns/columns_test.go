package columns_test

import (
	"testing"

	"example.com/snake/internal/draw/columns"
	"github.com/stretchr/testify/assert"
)

func TestCount(t *testing.T) {
	for text, want := range map[string]int{
		"": 0, "ab": 2, "· ": 2, "██": 2, "→": 1, "蛇": 2, "뱀": 2, "🍎": 2, "⭐": 2, "e\u0301": 1,
		"\x1b[38;5;9m*\x1b[0m ": 2, "a\x1b[": 1,
	} {
		assert.Equal(t, want, columns.Count(text), "%q", text)
	}
}
