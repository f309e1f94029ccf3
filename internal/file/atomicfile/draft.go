package atomicfile

import (
	"fmt"
	"io/fs"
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
	names, _ := fs.Glob(os.DirFS(dir), draftPrefix+strings.Repeat("[0-9a-f]", 16))
	for _, name := range names {
		path := filepath.Join(dir, name)
		if info, err := os.Lstat(path); err == nil && (minAge == 0 || time.Since(info.ModTime()) > minAge) {
			os.Remove(path)
		}
	}
}
