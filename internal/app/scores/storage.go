package scores

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"example.com/snake/internal/file/atomicfile"
)

// A Storage holds the text of the scores or of the progress: in a file, or in a browser.
type Storage interface {
	// Read returns the text, or nil if none has been stored yet.
	Read() ([]byte, error)

	// Update replaces the text with what change makes of it, and lets no other
	// writer in between. If change fails, so does Update, and the text stays.
	// A storage that finds it has lost a race may call change again later, on newer text.
	Update(change func(old []byte) ([]byte, error)) error

	// String names the storage in a message.
	String() string
}

// A File is the [Storage] at a path.
type File string

func (f File) String() string { return string(f) }

func (f File) Read() ([]byte, error) {
	r, err := atomicfile.Open(string(f))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(io.LimitReader(r, MaxSize+1))
}

func (f File) Update(change func([]byte) ([]byte, error)) error {
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o755); err != nil {
		return err
	}
	// Programs that reach the file by different links must take the same lock.
	target, err := atomicfile.Target(string(f))
	if err != nil {
		return err
	}
	unlock, err := lock(target + ".lock")
	if err != nil {
		return err
	}
	defer unlock()
	text, err := f.Read()
	if err == nil {
		text, err = change(text)
	}
	if err != nil {
		return err
	}
	return atomicfile.Write(string(f), atomicfile.Bytes(text))
}

// lockWait is short, because a game may be waiting. A store tries again later.
const lockWait = 200 * time.Millisecond

var errBusy = errors.New("another program holds")

// lock holds a file against other programs, until it is unlocked or this one dies.
func lock(path string) (unlock func() error, err error) {
	for deadline := time.Now().Add(lockWait); ; time.Sleep(2 * time.Millisecond) {
		if unlock, busy, err := tryLock(path); !busy {
			return unlock, err
		} else if time.Now().After(deadline) {
			return nil, fmt.Errorf("%w %s", errBusy, path)
		}
	}
}

func inConfigFolder(name string) Storage {
	dir, err := os.UserConfigDir()
	if err != nil {
		return nowhere{err}
	}
	return File(filepath.Join(dir, "snake", name))
}

// nowhere is the [Storage] of a user who has no configuration folder.
type nowhere struct{ why error }

func (n nowhere) String() string                            { return "the file" }
func (n nowhere) Read() ([]byte, error)                     { return nil, n.why }
func (n nowhere) Update(func([]byte) ([]byte, error)) error { return n.why }
