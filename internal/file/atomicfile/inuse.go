package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// Windows will not replace a file that is open, unless the reader allowed that and
// the writer asks for it. The methods of os.Root do both, where os.Open and
// os.Rename do neither. Other programs and older systems still get in the way for
// a moment, so a refusal is tried again.

const (
	patience         = 2 * time.Second
	accessDenied     = syscall.Errno(5)
	sharingViolation = syscall.Errno(32)
)

// Open opens a file to read, in a way that does not hold up a [Write].
func Open(path string) (file *os.File, err error) {
	target, err := Target(path)
	if err != nil {
		return nil, err
	}
	// A file that is being replaced is refused only for an instant.
	err = whileInUse(patience/20, func() error {
		file, err = os.OpenInRoot(filepath.Dir(target), filepath.Base(target))
		return err
	})
	return file, err
}

func whileInUse(limit time.Duration, try func() error) error {
	for deadline := time.Now().Add(limit); ; time.Sleep(time.Millisecond) {
		err := try()
		inUse := runtime.GOOS == "windows" && (errors.Is(err, sharingViolation) || errors.Is(err, accessDenied))
		if !inUse || time.Now().After(deadline) {
			return err
		}
	}
}
