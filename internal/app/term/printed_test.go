package term

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestPrintedLines(t *testing.T) {
	var p Printed
	assert.Empty(t, p.Lines(3))
	fmt.Fprint(&p, "one\n\na\tb\r\nfo")
	fmt.Fprint(&p, "ur")
	assert.Equal(t, []string{"one", "", "a    b", "four"}, p.Lines(9))
	fmt.Fprintln(&p)
	assert.Equal(t, []string{"a    b", "four"}, p.Lines(2))
}

func TestPrintedIsBoundedAndShownOnce(t *testing.T) {
	var p Printed
	var shell strings.Builder
	for i := range 200_000 {
		fmt.Fprintln(&p, "line", i)
	}
	assert.Less(t, cap(p.text), 4*maxPrinted)
	p.passTo(&shell)
	assert.Regexp(t, `^\[The first \d+ bytes that the game printed were not kept`, shell.String()[:100])
	assert.True(t, strings.HasSuffix(shell.String(), "line 199999\n"))

	shell.Reset()
	fmt.Fprint(&p, "seen ")
	p.passTo(nil)
	fmt.Fprint(&p, "held")
	assert.Equal(t, "seen ", shell.String())
	p.passTo(&shell)
	assert.Equal(t, "seen held", shell.String())
}
