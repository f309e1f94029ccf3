//go:build !js

package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/file/atomicfile"
)

// A browser may keep any file of an old export in its cache. So that it never runs
// a mix of two, each export has a stamp: a hash of all that it holds. The page's
// files lie in a folder of that name, and the files that keep their place from one
// export to the next bear it inside. page/worker.js checks that.

const (
	programName = "snake.wasm"
	runtimeName = "wasm_exec.js" // the Go release's script that starts a program

	manifestName    = "snake-site.json"
	manifestFormat  = "snake-site"
	manifestVersion = 1
)

// A manifest marks a folder as an export, and tells the site's program what to play.
type manifest struct {
	Format   string       `json:"format"`
	Version  int          `json:"version"`
	Stamp    string       `json:"edition"`  // the folder of the page's files
	Files    []string     `json:"files"`    // the export's own, which the next one may replace
	WasmSize int          `json:"wasmSize"` // for the loading bar
	First    setup.Choice `json:"first"`    // from the flags that went with -export
}

func readManifest(data []byte) (m manifest, err error) {
	if err := json.Unmarshal(data, &m); err != nil || m.Format != manifestFormat {
		return m, fmt.Errorf("its %s is damaged", manifestName)
	}
	if m.Version != manifestVersion {
		return m, fmt.Errorf("its %s is from a newer version", manifestName)
	}
	return m, nil
}

func (m manifest) text() []byte {
	data, _ := json.MarshalIndent(m, "", "  ") // plain data always encodes
	return append(data, '\n')
}

// A builder makes the files of a site that the page lacks: the program and its
// runtime. It tells out of anything that it has to leave out.
type builder func(ctx context.Context, out io.Writer) (map[string][]byte, error)

// export writes a static site that starts with the given set-up.
func export(ctx context.Context, dir string, p page, first setup.Choice, build builder, out io.Writer) error {
	switch c := first.App; { // a site could not honour these flags
	case first.Level == "" && first.FileName() != "":
		return errors.New("-export cannot take a level file along; embed it in the App's Levels")
	case c.CallsServers:
		return errors.New("-export cannot take a player's URL along; put the bot in the App's Players")
	case c.Unlocked || c.Campaign && first.Level != "":
		return errors.New("-export cannot go with -unlock or -level in a campaign: " +
			"each player starts at its first level")
	}
	old, err := exportedFiles(dir)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "Building", p.app.Title, "for the browser...")
	built, err := build(ctx, out)
	if err != nil {
		return err
	}
	hash := sha256.Sum256(fmt.Appendf(nil, "%x %x", built, p.files("worker", ""))) // maps are printed in order
	stamp := fmt.Sprintf("page-%x", hash[:6])
	files := siteFiles(p, built, stamp)
	names := slices.Sorted(maps.Keys(files))
	m := manifest{manifestFormat, manifestVersion, stamp, names, len(files[programName]), first}
	if err := writeSite(dir, m, files, old); err != nil {
		return fmt.Errorf("-export: %w", err)
	}
	size := float64(gzippedSize(files)) / 1e6
	fmt.Fprintf(out, "Wrote %s (%.2f MB gzipped). Put it on any static host, or try it with:\n", dir, size)
	fmt.Fprintf(out, "  python3 -m http.server --bind 127.0.0.1 --directory %q\n", dir)
	return nil
}

func siteFiles(p page, built map[string][]byte, stamp string) map[string][]byte {
	// A WebAssembly program may end in an empty section with any name.
	section := append([]byte{0, byte(len(stamp) + 1), byte(len(stamp))}, stamp...)
	files := map[string][]byte{
		programName: slices.Concat(built[programName], section),
		runtimeName: fmt.Appendf(slices.Clip(built[runtimeName]), "\nglobalThis.Go.stamp = %q;\n", stamp),
	}
	for name, data := range p.files("worker", stamp+"/") {
		switch {
		case strings.HasPrefix(name, "room"): // rooms need a server
		case strings.HasPrefix(name, "workshop") && p.app.Campaign:
		case name == "index.html" || name == "workshop.html" || name == "rescue.js":
			files[name] = data
		default:
			files[stamp+"/"+name] = data
		}
	}
	return files
}

// exportedFiles returns the files that an earlier export left in dir. It refuses a
// folder that is no export, unless all in it is hidden, as a repository is.
func exportedFiles(dir string) ([]string, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("-export: %s is a file; name a new or empty folder", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("-export: %w", err)
	}
	if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !strings.HasPrefix(e.Name(), ".") }) {
		return nil, nil
	}
	data, err := os.ReadFile(filepath.Join(dir, manifestName))
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("it has files in it, and is not an earlier export")
	}
	m, damage := readManifest(data)
	if err := cmp.Or(err, damage); err != nil {
		return nil, fmt.Errorf("-export leaves %s alone: %w; name a new or empty folder", dir, err)
	}
	return m.Files, nil
}

// writeSite replaces the old files of an export. It leaves alone any others that
// its owner has put there, such as a CNAME or a repository.
func writeSite(dir string, m manifest, files map[string][]byte, old []string) error {
	for _, name := range m.Files {
		if _, err := os.Lstat(filepath.Join(dir, name)); err == nil && !slices.Contains(old, name) {
			return fmt.Errorf("%s is in the way, and no export wrote it", filepath.Join(dir, name))
		}
	}
	// The old files go last, so that an export which fails removes none. Until then the
	// manifest lists them too, so that it can be run again.
	leftovers := slices.DeleteFunc(old, func(name string) bool { return slices.Contains(m.Files, name) })
	meanwhile := m
	meanwhile.Files = slices.Concat(m.Files, leftovers)
	if err := writeFile(dir, manifestName, meanwhile.text()); err != nil {
		return err
	}
	for _, name := range m.Files {
		if err := writeFile(dir, name, files[name]); err != nil {
			return err
		}
	}
	removeFiles(dir, leftovers)
	return writeFile(dir, manifestName, m.text())
}

func writeFile(dir, name string, data []byte) error {
	file := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return err
	}
	atomicfile.RemoveDrafts(filepath.Dir(file))
	return atomicfile.Write(file, atomicfile.Bytes(data))
}

// removeFiles removes files, and the folders that this leaves empty. It reports no
// error, since a leftover does no harm.
func removeFiles(dir string, names []string) {
	root, err := os.OpenRoot(dir) // a manifest cannot name a file outside
	if err != nil {
		return
	}
	defer root.Close()
	for _, name := range names {
		if !fs.ValidPath(name) || name == manifestName {
			continue
		}
		atomicfile.RemoveDrafts(filepath.Join(dir, path.Dir(name)))
		for ; name != "."; name = path.Dir(name) {
			root.Remove(name)
		}
	}
}

// gzippedSize is what a visitor downloads from a host that compresses.
func gzippedSize(files map[string][]byte) int {
	var all bytes.Buffer
	for _, data := range files {
		w := gzip.NewWriter(&all)
		w.Write(data) // a buffer takes every write
		w.Close()
	}
	return all.Len()
}
