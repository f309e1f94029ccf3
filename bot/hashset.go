package bot

// A hashSet is a set of hashes. They need no more hashing, so it is quicker than
// a map, and smaller. A hash lies in the first free slot from the one that its
// low bits name.
type hashSet struct {
	slots []uint64 // a power of two of them; 0 is a free one
	count int
	sink  uint64 // keeps the compiler from leaving out prefetch
}

// add puts hash in the set, and reports whether it is new.
func (s *hashSet) add(hash uint64) bool {
	if s.count >= len(s.slots)/4*3 {
		s.grow()
	}
	hash = max(hash, 1)
	mask := uint64(len(s.slots) - 1)
	for i := hash & mask; s.slots[i] != hash; i = (i + 1) & mask {
		if s.slots[i] == 0 {
			s.slots[i] = hash
			s.count++
			return true
		}
	}
	return false
}

func (s *hashSet) grow() {
	old := s.slots
	*s = hashSet{slots: make([]uint64, max(2*len(old), 64))}
	for _, hash := range old {
		if hash != 0 {
			s.add(hash)
		}
	}
}

// prefetch brings the slots of some hashes into the processor's cache. It can wait
// for many at once, where add would wait for each. The set must not be empty.
func (s *hashSet) prefetch(hashes []uint64) {
	for _, hash := range hashes {
		s.sink += s.slots[hash&uint64(len(s.slots)-1)]
	}
}
