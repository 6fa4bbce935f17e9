package board

import (
	"math/bits"
	"slices"

	"hopdropflip/solver/frogs"
	"hopdropflip/solver/internal/text"
)

// A seating is all of a position that changes, with a bit for each stone. Stones
// count from 0 here. One that is in neither set holds an R frog.
type seating struct{ rightward, free uint64 }

func bit(stone int) uint64 { return 1 << (stone & (maxStones - 1)) }

// seat reads what Board.Stones gives.
func seat(stones string) (s seating) {
	for i := range len(stones) {
		switch stones[i] {
		case GoesRight:
			s.rightward |= bit(i)
		case Free:
			s.free |= bit(i)
		}
	}
	return s
}

// after moves a frog to a free stone.
func (s seating) after(from, to int) seating {
	both := bit(from) | bit(to)
	family := s.rightward >> (from & (maxStones - 1)) & 1
	return seating{s.rightward ^ both*family, s.free ^ both}
}

// A hop is a move.
type hop struct{ from, to int }

func (h hop) String() string { return text.JoinPair(h.from+1, h.to+1) }

// A pond is the stones and the rules.
type pond struct {
	rules Rules
	// shape is a board's text, of which only the water and the line ends matter.
	shape  string
	places []Place
	// inLine has the stones in one straight run with each stone, and near those of
	// them that are within reach.
	inLine, near [maxStones]uint64
	// between has the stones between any two that are in line.
	between [][maxStones]uint64
}

func newPond(shape string, rules Rules) *pond {
	p := &pond{rules: rules, shape: shape}
	p.rules.Reach = max(rules.Reach, 1)
	var at Place
	for _, cell := range shape {
		if cell == LineEnd {
			at = Place{Line: at.Line + 1}
			continue
		}
		if cell != Water {
			p.places = append(p.places, at)
		}
		at.Column++
	}
	p.between = make([][maxStones]uint64, len(p.places))
	for stone := range p.places {
		p.joinRun(stone, Place{Column: 1})
		p.joinRun(stone, Place{Line: 1})
	}
	return p
}

// joinRun joins a stone to those that follow it in one direction, up to the water.
func (p *pond) joinRun(first int, step Place) {
	var between uint64
	for at := p.places[first]; ; {
		at = Place{at.Line + step.Line, at.Column + step.Column}
		last := slices.Index(p.places, at)
		if last < 0 {
			return
		}
		p.between[first][last] = between
		p.between[last][first] = between
		p.inLine[first] |= bit(last)
		p.inLine[last] |= bit(first)
		if bits.OnesCount64(between) <= p.rules.Reach {
			p.near[first] |= bit(last)
			p.near[last] |= bit(first)
		}
		between |= bit(last)
	}
}

func (p *pond) spell(s seating) string {
	cells := []byte(p.shape)
	stone := 0
	for i, cell := range cells {
		switch {
		case cell == Water || cell == LineEnd:
			continue
		case s.free&bit(stone) != 0:
			cells[i] = Free
		case s.rightward&bit(stone) != 0:
			cells[i] = GoesRight
		default:
			cells[i] = GoesLeft
		}
		stone++
	}
	return string(cells)
}

// barriers are the stones that the frog on a stone may not jump.
func (p *pond) barriers(s seating, stone int) uint64 {
	switch {
	case p.rules.Jump == frogs.JumpAny:
		return s.free
	case s.rightward&bit(stone) != 0:
		return s.free | s.rightward
	}
	return ^s.rightward
}

// movers gives the stones whose frogs can move to a free stone or, in reverse, can
// have come from it. Right and down both lead to later stones.
func (p *pond) movers(s seating, gap int, inReverse bool) uint64 {
	movers := p.near[gap] &^ s.free
	if !p.rules.Back {
		earlier := bit(gap) - 1
		facingAway := s.rightward ^ earlier
		if inReverse {
			movers &= facingAway
		} else {
			movers &^= facingAway
		}
	}
	if p.rules.Jump == frogs.JumpAny && p.near[gap]&s.free == 0 {
		return movers // nothing can be in the way
	}
	for rest := movers; rest != 0; rest &= rest - 1 {
		if stone := bits.TrailingZeros64(rest); p.between[gap][stone]&p.barriers(s, stone) != 0 {
			movers &^= bit(stone)
		}
	}
	return movers
}

// hops lists the legal moves, in the order of Board.Moves.
func (p *pond) hops(s seating) (hops []hop) {
	var landings [maxStones]uint64
	for gaps := s.free; gaps != 0; gaps &= gaps - 1 {
		gap := bits.TrailingZeros64(gaps)
		for movers := p.movers(s, gap, false); movers != 0; movers &= movers - 1 {
			landings[bits.TrailingZeros64(movers)] |= bit(gap)
		}
	}
	for from := range p.places {
		for rest := landings[from]; rest != 0; rest &= rest - 1 {
			hops = append(hops, hop{from, bits.TrailingZeros64(rest)})
		}
	}
	return hops
}

// appendNeighbours appends the seating after each move or, in reverse, before each.
func (p *pond) appendNeighbours(list []seating, s seating, inReverse bool) []seating {
	for gaps := s.free; gaps != 0; gaps &= gaps - 1 {
		gap := bits.TrailingZeros64(gaps)
		for movers := p.movers(s, gap, inReverse); movers != 0; movers &= movers - 1 {
			list = append(list, s.after(bits.TrailingZeros64(movers), gap))
		}
	}
	return list
}
