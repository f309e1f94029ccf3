package atomicfile

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

const (
	draftPrefix = ".snake-"

	// abandonedAfter is far longer than a living writer leaves its draft untouched.
	abandonedAfter = 10 * time.Minute
)

// draftName avoids package crypto/rand, which would add much to a static site.
func draftName() string { return fmt.Sprintf("%s%016x", draftPrefix, rand.Uint64()) }

func isDraft(name string) bool {
	digits, ok := strings.CutPrefix(name, draftPrefix)
	return ok && len(digits) == 16 && strings.Trim(digits, "0123456789abcdef") == ""
}

// RemoveDrafts removes what killed writes have left in a folder to which no other
// program is writing.
func RemoveDrafts(dir string) { removeDrafts(dir, 0) }

// tidied holds the folders that this program has written to. Reading a folder at
// every write would make the thousands of files of a tournament slow.
var tidied sync.Map

func tidyOnce(dir string) {
	if _, done := tidied.LoadOrStore(dir, true); !done {
		removeDrafts(dir, abandonedAfter)
	}
}

// removeDrafts reports no error, since a draft that stays does no harm.
func removeDrafts(dir string, minAge time.Duration) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if !isDraft(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && (minAge == 0 || time.Since(info.ModTime()) > minAge) {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}
