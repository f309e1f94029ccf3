package battlesnake_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// The page's second block of Go replaces the function move in its first, and the
// third is a test that only the second passes.
func TestTheProgramsInTheDocs(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the Go tool")
	}
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	page, err := os.ReadFile(filepath.Join(root, "docs", "battlesnake.md"))
	require.NoError(t, err)
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	require.Len(t, blocks, 3)
	top, _, found := strings.Cut(blocks[0][1], "// move ")
	require.True(t, found)

	module := t.TempDir()
	for dir, program := range map[string]string{"old": blocks[0][1], "new": top + blocks[1][1]} {
		require.NoError(t, os.Mkdir(filepath.Join(module, dir), 0o777))
		require.NoError(t, os.WriteFile(filepath.Join(module, dir, "main.go"), []byte(program), 0o666))
		require.NoError(t, os.WriteFile(filepath.Join(module, dir, "main_test.go"), []byte(blocks[2][1]), 0o666))
	}
	run := func(args ...string) (string, error) {
		tool := exec.CommandContext(t.Context(), "go", args...)
		tool.Dir, tool.Env = module, append(os.Environ(), "GOPROXY=off", "GOWORK=off")
		output, err := tool.CombinedOutput()
		return string(output), err
	}
	for _, args := range [][]string{
		{"mod", "init", "mysnake"},
		{"mod", "edit", "-require", "example.com/snake@v0.0.0", "-replace", "example.com/snake=" + root},
		{"vet", "./..."},
		{"test", "./new"},
	} {
		output, err := run(args...)
		require.NoError(t, err, output)
	}
	output, err := run("test", "./old")
	require.Error(t, err)
	require.Contains(t, output, "A went down")
}
