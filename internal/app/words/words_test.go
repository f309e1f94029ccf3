package words

import (
	"errors"
	"testing"
	"time"

	"example.com/snake/internal/file/fault"
	"github.com/stretchr/testify/assert"
)

func TestPrintable(t *testing.T) {
	assert.Equal(t, "a?[2J???é 蛇", Printable("a\x1b[2J\n\u009b\u202eé 蛇 and more", 11))
	assert.Equal(t, "\ufffd", Printable("\xff", 9))
}

func TestPace(t *testing.T) {
	assert.Equal(t, []string{"6.7/s", "200/s"}, []string{Pace(150 * time.Millisecond), Pace(5 * time.Millisecond)})
}

func TestEither(t *testing.T) {
	assert.Equal(t, []string{"", "a", "a, b or c"}, []string{Either(nil), Either([]string{"a"}), Either([]string{"a", "b", "c"})})
}

func TestTrouble(t *testing.T) {
	assert.Empty(t, Trouble(nil))
	assert.Equal(t, "no?room", Trouble(fault.From("snake", errors.New("no\nroom"))))
}
