package frogs

import "math/bits"

// scores remembers a score other than 0 for each board that it is given. It
// starts as a hash table, which suits the few boards that most searches meet,
// and moves to an array of all arrangements once that is the smaller of the two.
type scores struct {
	left, right, gaps int

	boards   []board // the hash table's keys, by open addressing; no real board is zero
	used     int
	numberer *numberer // in place of the keys, after the move

	values []score // by slot
}

const (
	bytesPerScore = 2
	bytesPerBoard = 16

	firstHashSize = 256
	// Up to this size the hash table grows fourfold, to be copied less often.
	smallHashSize = 1 << 14
	// Up to this size it fits the cache, and is quicker than numbering a board.
	cachedHashSize = 1 << 16
)

// get gives the score of b, or 0 if it is not known.
func (s *scores) get(b board) score {
	if s.numberer != nil {
		return s.values[s.numberer.number(b)]
	}
	if s.used == 0 {
		return 0
	}
	if slot := s.probe(b); s.boards[slot] == b {
		return s.values[slot]
	}
	return 0
}

// put notes the score of a board that has none yet.
func (s *scores) put(b board, value score) {
	if s.numberer == nil && 3*s.used >= 2*len(s.boards) {
		s.grow()
	}
	if s.numberer != nil {
		s.values[s.numberer.number(b)] = value
		return
	}
	slot := s.probe(b)
	s.boards[slot] = b
	s.values[slot] = value
	s.used++
}

// probe gives the slot of the hash table where b is, or where it would go.
func (s *scores) probe(b board) int {
	const mixL, mixR = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f // odd, with well-spread bits
	mask := len(s.boards) - 1
	hash := b.l*mixL + b.r*mixR
	slot := int(hash >> bits.LeadingZeros64(uint64(mask)))
	for s.boards[slot] != b && s.boards[slot] != (board{}) {
		slot = (slot + 1) & mask
	}
	return slot
}

func (s *scores) grow() {
	boards, values := s.boards, s.values
	size := 2 * len(boards)
	if len(boards) <= smallHashSize {
		size = max(firstHashSize, 4*len(boards))
	}
	s.used = 0
	arrayBytes := arrangements(s.left, s.right, s.gaps) * bytesPerScore
	hashBytes := float64(size) * (bytesPerBoard + bytesPerScore)
	if size > cachedHashSize && arrayBytes <= hashBytes {
		s.boards = nil
		s.numberer = newNumberer(s.left, s.right, s.gaps)
		s.values = make([]score, s.numberer.count)
	} else {
		s.boards = make([]board, size)
		s.values = make([]score, size)
	}
	for slot, b := range boards {
		if b != (board{}) {
			s.put(b, values[slot])
		}
	}
}
