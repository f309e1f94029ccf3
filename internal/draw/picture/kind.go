package picture

import (
	"fmt"
	"strings"

	"example.com/snake/internal/engine/label"
)

// A file names a kind once, however many cells have it, and the name may be of any
// length. Pictures name it at every cell, so they use a short stand-in for a long
// one. Then nothing that draws a picture has to care.

const maxKind = 64 // bytes

// ShortKind returns the name that a kind has in pictures. That is the kind itself,
// unless it has more than 64 bytes; then it is its start, and a hash of the whole.
func ShortKind(kind string) string {
	if len(kind) <= maxKind {
		return kind
	}
	const kept = 44 // which leaves room for the rest
	return fmt.Sprintf("%s…%016x", strings.ToValidUTF8(kind[:kept], ""), label.Of(kind).Hash())
}

// shortKinds returns a [ShortKind] for a loop over cells, which reads each long kind only once.
func shortKinds() func(kind string) string {
	var labels label.Cache
	short := map[label.Label]string{}
	return func(kind string) string {
		if len(kind) <= maxKind {
			return kind
		}
		long := labels.Of(kind)
		if short[long] == "" {
			short[long] = ShortKind(kind)
		}
		return short[long]
	}
}
