package snake_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Each Go program in the docs must print the text block that follows it.
func TestProgramsInTheDocs(t *testing.T) {
	if runtime.GOOS == "js" {
		t.Skip("cannot run the go command")
	}
	blocks := regexp.MustCompile("(?s)```go\n(package main.*?)```.*?```text\n(.*?)```")
	for _, page := range []string{"README.md", "docs/rules.md", "docs/bots.md"} {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		match := blocks.FindSubmatch(text)
		require.NotNil(t, match, page)
		program := filepath.Join(t.TempDir(), "main.go")
		require.NoError(t, os.WriteFile(program, match[1], 0o666))
		out, err := exec.Command("go", "run", program).CombinedOutput()
		assert.NoError(t, err)
		assert.Equal(t, string(match[2]), string(out), page)
	}
}
