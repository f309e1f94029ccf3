package scores

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"example.com/snake/internal/file/fault"
	"example.com/snake/internal/file/savefile"
	"example.com/snake/internal/file/textfile"
)

// MaxSize is the most bytes that a file may have.
const MaxSize = 16 << 20

var errDamaged = errors.New("damaged")

// A file of either format has a header, and lists by key.
type lists[V any] map[string][]V

// An edit changes some lists in place.
type edit[V any] func(lists[V])

// A format is all that differs between the scores and the progress.
type format[V any] struct {
	header    savefile.Header
	what      string        // in messages
	whenBlank string        // what follows from an empty file, if the player should hear of it
	tidy      func([]V) []V // sorts a list in place, and drops what is not kept

	// These lead from and to the struct that lays out the JSON.
	read func(io.Reader, savefile.Header) (lists[V], error)
	wrap func(savefile.Header, lists[V]) any
}

// decode reads the text of the named storage or file. A blank text gives nil.
func (f format[V]) decode(text []byte, from string) (lists[V], error) {
	data, err := textfile.Read(bytes.NewReader(text), MaxSize)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", from, err)
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, nil
	}
	all, err := f.read(bytes.NewReader(data), f.header) // it refuses unknown fields, which writing back would lose
	if errors.Is(err, fault.ErrVersion) {
		return nil, fmt.Errorf("%s is from a newer version", from)
	} else if err != nil {
		return nil, fmt.Errorf("%s is %w (%.200s)", from, errDamaged, err)
	}
	return all, nil
}

// encode returns the text of some lists, which may be nil, after some edits.
func (f format[V]) encode(all lists[V], edits ...edit[V]) ([]byte, error) {
	if all == nil {
		all = lists[V]{}
	}
	for _, change := range edits {
		change(all)
	}
	text, err := json.MarshalIndent(f.wrap(f.header, all), "", "  ")
	if len(text) >= MaxSize {
		return nil, fmt.Errorf("they have reached the limit of %d MiB", MaxSize>>20)
	}
	return append(text, '\n'), err
}
