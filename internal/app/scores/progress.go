package scores

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
)

const progressFormat = "snake-progress"

// progressFile lists the levels that have been won, by the title of their game.
type progressFile struct {
	header
	Games map[string][]string `json:"games"`
}

// Progress is the levels that a player has won, in a [Storage]. Like a [Store], it
// holds back what it cannot write, and leaves alone a text that it cannot read.
type Progress struct {
	storage Storage

	mu      sync.Mutex // held while waiting for the storage
	unsaved map[string][]string
}

// OpenProgress returns the progress in the user's configuration folder.
func OpenProgress() *Progress { return ProgressIn(inConfigFolder("progress.json")) }

// ProgressAt returns the progress in the file at path.
func ProgressAt(path string) *Progress { return ProgressIn(diskFile(path)) }

// ProgressIn returns the progress in a storage.
func ProgressIn(storage Storage) *Progress {
	return &Progress{storage: storage, unsaved: map[string][]string{}}
}

// Add records wins, and then is like [Progress.Sync].
func (p *Progress) Add(game string, wins ...string) (won []string, problem error) {
	p.mu.Lock()
	p.unsaved[game] = union(p.unsaved[game], wins)
	p.mu.Unlock()
	return p.Sync(game)
}

// Sync writes the wins that were held back, and returns all that a game has, in
// sorted order. They are good whatever the problem.
func (p *Progress) Sync(game string) (won []string, problem error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	writeErr := p.write()
	text, err := p.storage.Read()
	var f progressFile
	if err == nil {
		f, err = p.decode(text)
	}
	return union(f.Games[game], p.unsaved[game]), notKept(cmp.Or(err, writeErr))
}

// Flush writes the wins that were held back, and waits a few seconds for a busy lock.
func (p *Progress) Flush() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return notKept(persist(p.write))
}

func notKept(err error) error {
	if err != nil {
		return fmt.Errorf("progress cannot be kept: %w", err)
	}
	return nil
}

// Reset forgets those of a game's wins that are chosen. It too leaves alone a text
// that it cannot read, which may hold the wins of other games, and then forgets none.
func (p *Progress) Reset(game string, chosen func(win string) bool) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	forget := func(games map[string][]string) {
		games[game] = slices.DeleteFunc(games[game], chosen)
		if len(games[game]) == 0 {
			delete(games, game)
		}
	}
	if err := p.update(forget); err != nil {
		return err
	}
	forget(p.unsaved)
	return nil
}

func (p *Progress) write() error {
	if len(p.unsaved) == 0 {
		return nil
	}
	err := p.update(func(games map[string][]string) {
		for game, levels := range p.unsaved {
			games[game] = union(games[game], levels)
		}
	})
	if err == nil {
		clear(p.unsaved)
	}
	return err
}

func (p *Progress) update(change func(games map[string][]string)) error {
	return p.storage.Update(func(old []byte) ([]byte, error) {
		f, err := p.decode(old)
		if err != nil {
			return nil, err
		}
		return f.changed(change)
	})
}

// changed returns the text of f after a change.
func (f progressFile) changed(change func(games map[string][]string)) ([]byte, error) {
	if f.Games == nil {
		f = progressFile{header{progressFormat, version}, map[string][]string{}}
	}
	change(f.Games)
	return encode(f)
}

func (p *Progress) decode(text []byte) (progressFile, error) {
	return decode[progressFile](text, progressFormat, p.storage)
}

func union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
