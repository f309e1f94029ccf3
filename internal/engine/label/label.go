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

// A Label is a name. Two are == if their names are, and neither that nor any
// method takes longer for a long name. The zero Label is "".
type Label struct{ handle unique.Handle[hashedText] }

type hashedText struct {
	text string
	hash mix.Hash
}

// Of returns the label for text, which it reads in full.
func Of(text string) Label {
	if text == "" {
		return Label{}
	}
	return Label{unique.Make(hashedText{text, mix.Hash(0).Text(text)})}
}

func (l Label) value() hashedText {
	if l == (Label{}) {
		return hashedText{}
	}
	return l.handle.Value()
}

// String returns the name.
func (l Label) String() string { return l.value().text }

// Hash sums up the name.
func (l Label) Hash() mix.Hash { return l.value().hash }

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
	if c == nil || text == "" {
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
