package arena

import (
	"math/bits"
	"slices"
)

// cells stores what lies on each cell of a board: a body, food, and the bend
// that body.go describes. A board of up to 128 cells fits in the value itself,
// so a turn on 11 by 11 needs no allocation. A larger one is on the heap.
type cells struct {
	few  [2]block
	many []block // nil if the board fits in few
}

// A block is 64 cells in a row. The lowest bits are those of its first cell.
type block struct {
	body, food uint64    // one bit for each cell
	bends      [2]uint64 // two bits for each cell
}

const blockCells = 64

func (c cell) bit() uint64 { return 1 << (uint(c) % blockCells) }

func newCells(gr *graph) (cs cells) {
	if gr.blocks() > len(cs.few) {
		cs.many = make([]block, gr.blocks())
	}
	return cs
}

// unshare makes a plain copy of some cells safe to write to.
func (cs *cells) unshare() {
	if cs.many != nil {
		cs.many = slices.Clone(cs.many)
	}
}

// blocks returns all the blocks. The last may lie beyond the board, and be empty.
func (cs *cells) blocks() blocks {
	if cs.many != nil {
		return cs.many
	}
	return cs.few[:]
}

type blocks []block

func (bs blocks) of(c cell) *block { return &bs[uint(c)/blockCells] }

func (bs blocks) hasBody(c cell) bool { return bs.of(c).body&c.bit() != 0 }
func (bs blocks) addBody(c cell)      { bs.of(c).body |= c.bit() }
func (bs blocks) removeBody(c cell)   { bs.of(c).body &^= c.bit() }
func (bs blocks) hasFood(c cell) bool { return bs.of(c).food&c.bit() != 0 }
func (bs blocks) addFood(c cell)      { bs.of(c).food |= c.bit() }
func (bs blocks) removeFood(c cell)   { bs.of(c).food &^= c.bit() }

func (bs blocks) bend(c cell) compass {
	return compass(bs.of(c).bends[uint(c)/32%2] >> (uint(c) * 2 % 64) & 3)
}

// flipBend XORs c's bend with another, which sets a bend of zero and clears an equal one.
func (bs blocks) flipBend(c cell, by compass) {
	bs.of(c).bends[uint(c)/32%2] ^= uint64(by) << (uint(c) * 2 % 64)
}

// takeBend returns c's bend, and clears it.
func (bs blocks) takeBend(c cell) compass {
	word, shift := &bs.of(c).bends[uint(c)/32%2], uint(c)*2%64
	bend := *word >> shift & 3
	*word ^= bend << shift
	return compass(bend)
}

// lacksFood returns how far the food falls short of a minimum, or 0 or less.
func (bs blocks) lacksFood(minimum int) int {
	for i := 0; i < len(bs) && minimum > 0; i++ {
		minimum -= bits.OnesCount64(bs[i].food)
	}
	return minimum
}

// firstCell returns the cell of the lowest bit that is set in a word of block i.
func firstCell(i int, word uint64) cell { return cell(i*blockCells + bits.TrailingZeros64(word)) }
