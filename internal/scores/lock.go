package scores

import (
	"fmt"
	"io"
	"time"
)

// lock holds the named file against other programs until it is closed. The
// system lets go of it if this program dies.
func lock(path string) (io.Closer, error) {
	for deadline := time.Now().Add(3 * time.Second); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		if held, busy, err := tryLock(path); !busy {
			return held, err
		}
	}
	return nil, fmt.Errorf("another program holds %s", path)
}
