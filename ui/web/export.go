//go:build !js

package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"example.com/snake/internal/app/setup"
	"example.com/snake/internal/file/atomicfile"
)

// A builder makes the files of a site that the page lacks: snake.wasm and wasm_exec.js.
type builder interface {
	build(ctx context.Context) (map[string][]byte, error)
}

// export writes a static site that starts with the given set-up.
func export(ctx context.Context, dir string, first setup.Setup, program builder, out io.Writer) error {
	if first.Choice.Level == "" && first.Catalog.FileName() != "" {
		return errors.New("-export cannot take a level file along; embed it in the App's Levels")
	}
	old, err := exportedFiles(dir)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "Building", first.Catalog.Title, "for the browser...")
	files, err := program.build(ctx)
	if err != nil {
		return err
	}
	maps.Copy(files, pageFiles(first.Catalog.Title, "worker"))
	m := manifest{manifestFormat, manifestVersion, slices.Sorted(maps.Keys(files)), len(files["snake.wasm"]), first.Choice}
	if err := writeSite(dir, m, files, old); err != nil {
		return fmt.Errorf("-export: %w", err)
	}
	fmt.Fprintf(out, "Wrote %s (%.2f MB gzipped). Put it on any static host, or try it with:\n  python3 -m http.server --bind 127.0.0.1 --directory %q\n",
		dir, float64(gzippedSize(files))/1e6, dir)
	return nil
}

// exportedFiles returns the files that an earlier export left in dir. It refuses a
// folder that has something in it and is no export.
func exportedFiles(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if info, statErr := os.Stat(dir); statErr == nil && !info.IsDir() {
		return nil, fmt.Errorf("-export: %s is a file; name a new or empty folder", dir)
	} else if errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("-export: %w", err)
	}
	var m manifest
	data, err := os.ReadFile(filepath.Join(dir, manifestName))
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("it has files in it, and is not an earlier export")
	} else if err == nil {
		m, err = readManifest(data)
	}
	if err != nil {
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
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	write := func(name string, data []byte) error {
		return atomicfile.Write(filepath.Join(dir, name), func(w io.Writer) error {
			_, err := w.Write(data)
			return err
		})
	}
	// The manifest goes first, so that an export that is cut short can be run again.
	data, _ := json.MarshalIndent(m, "", "  ") // plain data always encodes
	if err := write(manifestName, append(data, '\n')); err != nil {
		return err
	}
	for _, name := range m.Files {
		if err := write(name, files[name]); err != nil {
			return err
		}
	}
	for _, name := range old {
		if files[name] == nil && name != manifestName && name == filepath.Base(name) {
			os.Remove(filepath.Join(dir, name)) // a leftover does no harm
		}
	}
	return nil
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
