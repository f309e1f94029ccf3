//go:build !js

package web

import (
	"context"
	"io"
	"io/fs"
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

// prebuilt saves the tests of the folder from running the compiler.
func prebuilt(program string) builder {
	return func(context.Context, io.Writer) (map[string][]byte, error) {
		return map[string][]byte{programName: []byte(program)}, nil
	}
}

func exportApp(t *testing.T, dir string, app ui.App, b builder, args ...string) error {
	return export(t.Context(), dir, pageOf(t, app), setupOf(t, app, args...), b, io.Discard)
}

func folderWith(t *testing.T, files map[string]string) string {
	dir, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	require.NoError(t, os.CopyFS(dir, tree))
	return dir
}

// contents returns the files under dir by their paths. An empty folder counts as one.
func contents(t *testing.T, dir string) map[string]string {
	files, tree := map[string]string{}, os.DirFS(dir)
	require.NoError(t, fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if inside, _ := fs.ReadDir(tree, name); len(inside) == 0 {
			data, _ := fs.ReadFile(tree, name)
			files[name] = string(data)
		}
		return err
	}))
	return files
}

func TestAnExportReplacesOnlyItsOwnFiles(t *testing.T) {
	golden := contents(t, "testdata")["snake-site-v1.json"]
	dir := folderWith(t, map[string]string{manifestName: golden, "index.html": "old", "retired.js": "old", "CNAME": "mine"})
	require.NoError(t, exportApp(t, dir, ui.App{Title: "Eels"}, prebuilt("a"), "-level", "rooms", "-growth", "2", "-seed", "5"))

	files := contents(t, dir)
	assert.Contains(t, files["index.html"], `data-game="worker"`)
	assert.Contains(t, files["index.html"], "<title>Eels</title>")
	assert.NotContains(t, files, "retired.js")
	assert.Equal(t, "mine", files["CNAME"])

	want, err := readManifest([]byte(golden))
	require.NoError(t, err)
	got, err := readManifest([]byte(files[manifestName]))
	require.NoError(t, err)
	want.Files, want.Stamp, want.WasmSize = got.Files, got.Stamp, len(files[programName])
	assert.Equal(t, want, got)
	assert.Len(t, got.Files, len(files)-2)
}

func TestANewExportSharesNoScriptWithTheOld(t *testing.T) {
	dir, fresh := t.TempDir(), t.TempDir()
	require.NoError(t, exportApp(t, dir, ui.App{Assets: fstest.MapFS{"style.css": {}}}, prebuilt("a")))
	old := contents(t, dir)
	require.NoError(t, exportApp(t, dir, ui.App{}, prebuilt("b")))
	require.NoError(t, exportApp(t, fresh, ui.App{}, prebuilt("b")))
	files := contents(t, dir)
	assert.Equal(t, contents(t, fresh), files)

	m, err := readManifest([]byte(files[manifestName]))
	require.NoError(t, err)
	for name, text := range files {
		if _, kept := old[name]; kept && name != "rescue.js" {
			assert.Contains(t, text, m.Stamp, name)
		}
	}
}

func TestAnExportTakesUpAfterOneThatWasKilled(t *testing.T) {
	const draft = ".snake-0123456789abcdef"
	for _, files := range []map[string]string{
		{".git/HEAD": "mine", draft: "half"},
		{".git/HEAD": "mine", "page-1/" + draft: "half", manifestName: `{"format": "snake-site", "version": 1, "files": ["page-1/main.js"]}`},
	} {
		dir := folderWith(t, files)
		require.NoError(t, exportApp(t, dir, ui.App{}, prebuilt("a")))
		files = contents(t, dir)
		assert.Equal(t, "mine", files[".git/HEAD"])
		assert.NotContains(t, files, draft)
		assert.NoDirExists(t, filepath.Join(dir, "page-1"))
	}
}

func TestAFailedExportRemovesNothing(t *testing.T) {
	for _, locked := range []string{manifestName, "index.html", programName} {
		dir, fresh := t.TempDir(), t.TempDir()
		require.NoError(t, exportApp(t, dir, ui.App{}, prebuilt("a")))
		old := contents(t, dir)
		require.NoError(t, os.Chmod(filepath.Join(dir, locked), 0o444))
		require.ErrorContains(t, exportApp(t, dir, ui.App{}, prebuilt("b")), "read-only")
		for name := range old {
			require.FileExists(t, filepath.Join(dir, name))
		}

		require.NoError(t, os.Chmod(filepath.Join(dir, locked), 0o666))
		require.NoError(t, exportApp(t, dir, ui.App{}, prebuilt("b")))
		require.NoError(t, exportApp(t, fresh, ui.App{}, prebuilt("b")))
		assert.Equal(t, contents(t, fresh), contents(t, dir))
	}
}

func TestAManifestNamesNoFileOutsideItsFolder(t *testing.T) {
	dir := folderWith(t, map[string]string{"mine": "", "site/" + manifestName: `{"format": "snake-site", "version": 1, "files": ["../mine", "/", ""]}`})
	require.NoError(t, exportApp(t, filepath.Join(dir, "site"), ui.App{}, prebuilt("a")))
	assert.FileExists(t, filepath.Join(dir, "mine"))
}

func FuzzManifest(f *testing.F) {
	golden, err := os.ReadFile("testdata/snake-site-v1.json")
	require.NoError(f, err)
	f.Add(golden)
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := readManifest(data)
		if err != nil {
			assert.ErrorContains(t, err, manifestName)
			return
		}
		again, err := readManifest(m.text())
		require.NoError(t, err)
		assert.Equal(t, m.text(), again.text())
	})
}

func TestAnExportKeepsDefinitionsAndTagsAndNamesWhatItLoses(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	dir := folderWith(t, map[string]string{
		"go.mod":     "module mygame\ngo 1.25\n",
		"main.go":    "package main\nvar a, b string\nfunc main() { println(a, b) }",
		"deluxe.go":  "//go:build deluxe\n\npackage main\nfunc init() { println(\"with all the extras\") }",
		"desktop.go": "//go:build deluxe && !js\n\npackage main",
		"cheap.go":   "//go:build !deluxe\n\npackage main",
	})
	var notes strings.Builder
	p := program{path: "mygame", file: filepath.Join(dir, "main.go"), settings: map[string]string{
		"-tags": "deluxe", "-ldflags": `-H windowsgui -linkmode external -extldflags "-static -lm" -buildid= -B 0x12 -r /lib -bindnow -X 'main.a=first value' -X=main.b=second-value`,
	}}
	files, err := p.build(t.Context(), &notes)
	require.NoError(t, err)
	for _, want := range []string{"first value", "second-value", "with all the extras"} {
		assert.True(t, strings.Contains(string(files[programName]), want), want)
	}
	assert.Regexp(t, `^Note: .* without desktop.go, .*\n$`, notes.String())
}

func TestAnExportLeavesOtherFoldersAlone(t *testing.T) {
	golden := contents(t, "testdata")["snake-site-v1.json"]
	for want, files := range map[string]map[string]string{
		"is not an earlier export": {"index.html": "mine"},
		"is damaged":               {"index.html": "mine", manifestName: "{}"},
		"newer version":            {manifestName: strings.Replace(golden, `"version": 1`, `"version": 2`, 1)},
		"rescue.js is in the way":  {manifestName: golden, "rescue.js": "mine"},
	} {
		dir := folderWith(t, files)
		assert.ErrorContains(t, exportApp(t, dir, ui.App{}, prebuilt("a")), want)
		assert.Equal(t, files, contents(t, dir))
	}

	dir := folderWith(t, map[string]string{"lane.txt": lane})
	file := filepath.Join(dir, "lane.txt")
	assert.ErrorContains(t, exportApp(t, file, ui.App{}, prebuilt("a")), "is a file")
	assert.ErrorContains(t, exportApp(t, t.TempDir(), ui.App{}, prebuilt("a"), "-level", file), "embed it")
}

func TestAnExportSaysWhatItNeeds(t *testing.T) {
	lost := program{path: "mygame/elsewhere", file: "mygame/elsewhere/main.go"}
	if _, err := exec.LookPath("go"); err == nil {
		t.Setenv("GOPROXY", "off")
		_, err := lost.build(t.Context(), io.Discard)
		assert.ErrorContains(t, err, "needs this program's source")
	}
	t.Setenv("PATH", t.TempDir())
	_, err := lost.build(t.Context(), io.Discard)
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

func TestASiteIsSmall(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	for _, example := range []string{"gui", "modes"} {
		dir := filepath.Join(t.TempDir(), "new", "site")
		require.NoError(t, exportApp(t, dir, ui.App{}, program{path: "example.com/snake/examples/" + example}.build))
		files := map[string][]byte{}
		for name, text := range contents(t, dir) {
			files[name] = []byte(text)
		}
		assert.Equal(t, "\x00asm", string(files["snake.wasm"][:4]))
		assert.Contains(t, files, "wasm_exec.js")
		size := gzippedSize(files)
		assert.LessOrEqual(t, size, 2_500_000, example)
		t.Log(example, size, "bytes")
	}
}
