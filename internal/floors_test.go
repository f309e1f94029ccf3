package internal_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	base    = "internal/engine/ internal/file/"
	engines = base + " . arena"
	all     = engines + " internal/ play mode bot level render arena/battlesnake"
)

// floors says what the code in each folder, and below it, may import. A name that
// ends in a slash stands for all below it. docs/architecture.md has the same table.
var floors = map[string]string{
	"internal/engine":  "internal/engine/",
	"internal/file":    base,
	"internal/draw":    engines + " internal/draw/",
	"internal/session": engines + " internal/session",
	"internal/versus":  engines + " internal/versus/",
	"internal/app":     all + " ui",
	"internal/dev":     all,

	".":                 base,
	"mode":              base + " .",
	"play":              base + " . internal/session internal/draw/picture",
	"bot":               base + " . bot/",
	"level":             base + " . mode",
	"arena":             base + " . internal/versus/driver",
	"arena/battlesnake": engines + " internal/versus/driver internal/versus/snakewire",
	"render":            engines + " internal/draw/",
	"env":               engines + " internal/versus/ruleset",
	"ui":                all + " ui",

	// The programs to read use the public API alone. The two commands, and what they share, need not.
	"examples":          ". arena arena/battlesnake play mode bot level render env ui ui/",
	"examples/arena":    all + " examples/internal/",
	"examples/internal": all,
	"examples/bots":     all + " examples/internal/",
}

func floorOf(dir string) string {
	for floors[dir] == "" {
		dir = path.Dir(dir)
	}
	return dir
}

func mayImport(dir, imported string) bool {
	if strings.HasPrefix(imported, "internal/dev/") {
		return floorOf(dir) == "internal/dev"
	}
	return slices.ContainsFunc(strings.Fields(floors[floorOf(dir)]), func(allowed string) bool {
		return imported == allowed || strings.HasSuffix(allowed, "/") && strings.HasPrefix(imported, allowed)
	})
}

func TestEachFloorKeepsToItsImports(t *testing.T) {
	module, checked := os.DirFS(".."), 0
	require.NoError(t, fs.WalkDir(module, ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && file != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		} else if err != nil || path.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return err
		}
		dir := path.Dir(file)
		assert.True(t, dir == "." || floorOf(dir) != ".", "%s is on no floor", dir)
		text, err := fs.ReadFile(module, file)
		require.NoError(t, err)
		parsed, err := parser.ParseFile(token.NewFileSet(), file, text, parser.ImportsOnly)
		require.NoError(t, err)
		for _, spec := range parsed.Imports {
			if rest, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "example.com/snake"); ours {
				assert.True(t, mayImport(dir, path.Clean("./"+rest)), "%s may not import %s", file, spec.Path.Value)
				checked++
			}
		}
		return nil
	}))
	assert.Greater(t, checked, 100)
}
