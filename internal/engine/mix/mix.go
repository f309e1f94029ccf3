// Package mix builds 64-bit hashes that are the same in every run.
package mix

import (
	"encoding/binary"
	"math/bits"
)

// A Hash sums up the values that were mixed into it, in their order. The zero
// Hash has none.
type Hash uint64

// Word returns h with v mixed in.
func (h Hash) Word(v uint64) Hash {
	// Each bit of a product depends on the bits below it, so folding the two
	// halves together makes each bit of the result depend on all of them.
	hi, lo := bits.Mul64(uint64(h)^v^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
	return Hash(hi ^ lo)
}

// Int returns h with n mixed in.
func (h Hash) Int(n int) Hash { return h.Word(uint64(n)) }

// Text returns h with s mixed in.
func (h Hash) Text(s string) Hash {
	h = h.Int(len(s))
	for ; len(s) >= 8; s = s[8:] {
		h = h.Word(binary.LittleEndian.Uint64([]byte(s[:8])))
	}
	for i := range len(s) {
		h = h.Word(uint64(s[i]))
	}
	return h
}

// A Sum is the hash of a collection whose order does not matter. Since it adds
// up its members, one can be taken out without a look at the others.
type Sum uint64

// Put returns s with a member added, or taken out.
func (s Sum) Put(member Hash, in bool) Sum {
	// Without another round, cells 1 and 4 might add up to cells 2 and 3.
	if in {
		return s + Sum(member.Word(0))
	}
	return s - Sum(member.Word(0))
}
