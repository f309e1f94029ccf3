//go:build !js

package web

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/snake/ui"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A prebuilt program saves the tests of the folder from running the compiler.
type prebuilt struct{}

func (prebuilt) build(context.Context) (map[string][]byte, error) {
	return map[string][]byte{"snake.wasm": []byte("program")}, nil
}

func folderWith(t *testing.T, files map[string]string) string {
	dir, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	require.NoError(t, os.CopyFS(dir, tree))
	return dir
}

func contents(t *testing.T, dir string) map[string]string {
	entries, err := os.ReadDir(dir)
	require.NoError(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		require.NoError(t, err)
		files[entry.Name()] = string(data)
	}
	return files
}

func TestAnExportReplacesOnlyItsOwnFiles(t *testing.T) {
	golden := contents(t, "testdata")["snake-site-v1.json"]
	dir := folderWith(t, map[string]string{manifestName: golden, "index.html": "old", "retired.js": "old", "CNAME": "mine"})
	first := setupOf(t, ui.App{Title: "Eels"}, "-level", "rooms", "-growth", "2", "-seed", "5")
	require.NoError(t, export(t.Context(), dir, first, prebuilt{}, io.Discard))

	files := contents(t, dir)
	assert.Contains(t, files["index.html"], `data-game="worker"`)
	assert.Contains(t, files["index.html"], "<title>Eels</title>")
	assert.NotContains(t, files, "retired.js")
	assert.Equal(t, "mine", files["CNAME"])

	want, err := readManifest([]byte(golden))
	require.NoError(t, err)
	got, err := readManifest([]byte(files[manifestName]))
	require.NoError(t, err)
	want.Files = got.Files
	assert.Equal(t, want, got)
	assert.Len(t, got.Files, len(files)-2)
}

func TestAnExportLeavesOtherFoldersAlone(t *testing.T) {
	golden := contents(t, "testdata")["snake-site-v1.json"]
	for want, files := range map[string]map[string]string{
		"is not an earlier export": {"index.html": "mine"},
		"is damaged":               {"index.html": "mine", manifestName: "{}"},
		"newer version":            {manifestName: strings.Replace(golden, `"version": 1`, `"version": 2`, 1)},
		"style.css is in the way":  {manifestName: golden, "style.css": "mine"},
	} {
		dir := folderWith(t, files)
		assert.ErrorContains(t, export(t.Context(), dir, setupOf(t, ui.App{}), prebuilt{}, io.Discard), want)
		assert.Equal(t, files, contents(t, dir))
	}

	dir := folderWith(t, map[string]string{"lane.txt": lane})
	file := filepath.Join(dir, "lane.txt")
	assert.ErrorContains(t, export(t.Context(), file, setupOf(t, ui.App{}), prebuilt{}, io.Discard), "is a file")
	assert.ErrorContains(t, export(t.Context(), t.TempDir(), setupOf(t, ui.App{}, "-level", file), prebuilt{}, io.Discard), "embed it")
}

func TestAnExportSaysWhatItNeeds(t *testing.T) {
	lost := program{path: "mygame/elsewhere", file: "mygame/elsewhere/main.go"}
	if _, err := exec.LookPath("go"); err == nil {
		t.Setenv("GOPROXY", "off")
		_, err := lost.build(t.Context())
		assert.ErrorContains(t, err, "needs this program's source")
	}
	t.Setenv("PATH", t.TempDir())
	_, err := lost.build(t.Context())
	assert.ErrorContains(t, err, "needs the Go tool")
}

func TestLooseFilesAreBuiltWithTheirNeighbours(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the Go tool")
	}
	dir := folderWith(t, map[string]string{
		"go.mod": "module mygame\n", "main.go": "package main\n", "rule.go": "package main\n", "tool.go": "//go:build ignore\n\npackage main\n",
	})
	for file, want := range map[string][]string{"main.go": {".", "main.go"}, "tool.go": {"tool.go"}} {
		_, targets, err := program{path: "command-line-arguments", file: filepath.Join(dir, file)}.source(t.Context())
		require.NoError(t, err)
		assert.Equal(t, want, targets)
	}
}

func TestASiteIsAtMostTwoMegabytesGzipped(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	for _, example := range []string{"gui", "modes"} {
		dir := filepath.Join(t.TempDir(), "new", "site")
		require.NoError(t, export(t.Context(), dir, setupOf(t, ui.App{}), program{path: "example.com/snake/examples/" + example}, io.Discard))
		files := map[string][]byte{}
		for name, text := range contents(t, dir) {
			files[name] = []byte(text)
		}
		assert.Equal(t, "\x00asm", string(files["snake.wasm"][:4]))
		assert.Contains(t, files, "wasm_exec.js")
		size := gzippedSize(files)
		assert.LessOrEqual(t, size, 2_000_000, example)
		t.Log(example, size, "bytes")
	}
}
