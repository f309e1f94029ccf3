package scores

import (
	"errors"
	"fmt"
	"io"
	"time"
)

const (
	// lockWait is short, because a game may be waiting. A store tries again later.
	lockWait = 200 * time.Millisecond
	// flushWait is how long a program that is ending waits for a busy lock.
	flushWait = 3 * time.Second
)

var errBusy = errors.New("another program holds")

// persist calls write until it no longer finds the lock busy, or flushWait has passed.
func persist(write func() error) error {
	deadline := time.Now().Add(flushWait)
	err := write()
	for errors.Is(err, errBusy) && time.Now().Before(deadline) {
		err = write()
	}
	return err
}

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
