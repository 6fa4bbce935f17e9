package census

// histories holds the history of each spot in two bytes, so that one load reads
// a history and one addition extends four. The compiler merges the byte moves
// below. Those of encoding/binary would be calls in the site's build, which
// inlines little outside the solver.
type histories [32]byte

func (h *histories) at(spot int) int {
	i := 2 * (spot & 15)
	return int(uint16(h[i]) | uint16(h[i+1])<<8)
}

// extend sets h to the histories before, one step further back.
func (h *histories) extend(before, turns *histories) {
	store(h[0:], 2*load(before[0:])+load(turns[0:]))
	store(h[8:], 2*load(before[8:])+load(turns[8:]))
	store(h[16:], 2*load(before[16:])+load(turns[16:]))
	store(h[24:], 2*load(before[24:])+load(turns[24:]))
}

func load(b []byte) uint64 {
	return uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
}

func store(b []byte, x uint64) {
	b[0], b[1], b[2], b[3] = byte(x), byte(x>>8), byte(x>>16), byte(x>>24)
	b[4], b[5], b[6], b[7] = byte(x>>32), byte(x>>40), byte(x>>48), byte(x>>56)
}
