package web

import (
	"encoding/json"
	"fmt"

	"example.com/snake/internal/app/setup"
)

const (
	manifestName    = "snake-site.json"
	manifestFormat  = "snake-site"
	manifestVersion = 1
)

// A manifest marks a folder as an export, and tells the site's program what to play.
type manifest struct {
	Format   string       `json:"format"`
	Version  int          `json:"version"`
	Stamp    string       `json:"edition"`  // the folder of the page's files; see export.go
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
