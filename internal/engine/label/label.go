// Package label keeps the names in a game, such as the kind of a mark, cheap to
// compare and to hash.
//
// A small file can give a name of 100,000 bytes to every cell of a board. Such a
// name must be read once, and not again at each cell or step.
package label

import (
	"unique"
	"unsafe"

	"example.com/snake/internal/engine/mix"
)

// maxShort is the length up to which a name costs less to read than to look up.
const maxShort = 64

// A Label is a name. Two are == if their names are, and neither that nor any
// method takes longer for a long name. The zero Label is "".
type Label struct {
	short string
	long  unique.Handle[hashedText] // zero for a short name
}

type hashedText struct {
	text string
	hash mix.Hash
}

// Of returns the label for text, which it reads in full.
func Of(text string) Label {
	if len(text) <= maxShort {
		return Label{short: text}
	}
	return Label{long: unique.Make(hashedText{text, mix.Hash(0).Text(text)})}
}

func (l Label) isShort() bool { return l.long == unique.Handle[hashedText]{} }

// String returns the name.
func (l Label) String() string {
	if l.isShort() {
		return l.short
	}
	return l.long.Value().text
}

// MixInto returns h with the name mixed in.
func (l Label) MixInto(h mix.Hash) mix.Hash {
	if l.isShort() {
		return h.Text(l.short)
	}
	return h.Word(uint64(l.long.Value().hash))
}

// A Cache is for a loop that meets the same names many times. The zero Cache is
// ready to use, and a nil one remembers nothing.
type Cache struct{ labels map[address]Label }

// An address tells a string by where its bytes lie, without reading them.
type address struct {
	start  *byte
	length int
}

// Of is the function [Of], but it does not read the same bytes twice.
func (c *Cache) Of(text string) Label {
	if c == nil || len(text) <= maxShort {
		return Of(text)
	}
	at := address{unsafe.StringData(text), len(text)}
	if _, known := c.labels[at]; !known {
		if c.labels == nil {
			c.labels = make(map[address]Label)
		}
		c.labels[at] = Of(text)
	}
	return c.labels[at]
}
