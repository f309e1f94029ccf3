package scores

import (
	"errors"
	"fmt"
	"io"
	"time"
)

// lockWait is short, because a game may be waiting. A store tries again later.
const lockWait = 200 * time.Millisecond

var errBusy = errors.New("another program holds")

// lock holds the named file against other programs until it is closed. The
// system lets go of it if this program dies.
func lock(path string) (io.Closer, error) {
	for deadline := time.Now().Add(lockWait); ; time.Sleep(2 * time.Millisecond) {
		if held, busy, err := tryLock(path); !busy {
			return held, err
		} else if time.Now().After(deadline) {
			return nil, fmt.Errorf("%w %s", errBusy, path)
		}
	}
}
