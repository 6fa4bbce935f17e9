package frogs

import "math/bits"

// A board is a row as two sets of stones. Bit i is stone i+1.
type board struct{ l, r uint64 }

func pack(stones string) board {
	var b board
	for i := range len(stones) {
		switch stones[i] {
		case goesRight:
			b.l |= 1 << i
		case goesLeft:
			b.r |= 1 << i
		}
	}
	return b
}

// movers gives the frogs that can move, in a row whose stones are all.
func (b board) movers(all uint64, jump Jump) uint64 {
	gaps := all &^ (b.l | b.r)
	if jump == JumpOther {
		return b.l&(gaps>>1|(gaps>>2)&(b.r>>1)) | b.r&(gaps<<1|(gaps<<2)&(b.l<<1))
	}
	return b.l&(gaps>>1|gaps>>2) | b.r&(gaps<<1|gaps<<2)
}

// after moves one of the movers.
func (b board) after(frog uint64) board {
	taken := b.l | b.r
	if b.l&frog != 0 {
		to := frog << 1
		to += to & taken // adding a bit to itself moves it on: a jump, without a branch
		b.l ^= frog | to
		return b
	}
	to := frog >> 1
	if to&taken != 0 {
		to >>= 1
	}
	b.r ^= frog | to
	return b
}

// jammed reports whether some frogs can never move again and are not home: LL
// and, further right with no gap between, RR. One L is enough if only frogs
// that are home lie left of it, and likewise one R at the right end.
func (b board) jammed(all uint64) bool {
	taken := b.l | b.r
	homeR := b.r &^ (b.r + 1)
	// An opener is the second L of LL, or an L right after the Rs that are home.
	openers := b.l & (b.l<<1 | (homeR + 1))
	// Adding carries each opener up to the next gap, and so marks the frogs on the way.
	behind := (taken ^ (taken + openers) | openers) & taken
	lastOther := uint64(1) << (bits.Len64(all&^b.l) - 1)
	// A closer is the first R of RR, or an R right before the Ls that are home.
	closers := b.r & (b.r>>1 | lastOther)
	return behind&closers != 0
}

// mirrored gives the board reversed, with the families exchanged.
func (b board) mirrored(all uint64) board {
	spare := bits.LeadingZeros64(all) & 63
	return board{bits.Reverse64(b.r) >> spare, bits.Reverse64(b.l) >> spare}
}

func lowest(set uint64) uint64 { return set & -set }

func stoneOf(frog uint64) int { return bits.TrailingZeros64(frog) + 1 }
