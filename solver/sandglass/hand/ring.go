package hand

// A state is all of a position that changes: a hexadecimal digit for each
// glass, from the lowest, that counts the balls on top. Places count from 0 here.
type state uint64

const (
	digitBits = 4
	digitMask = 1<<digitBits - 1
	// won lies above the digits, which are then all 0.
	won state = 1 << (digitBits * maxGlasses)
)

func digit(i, value int) state { return state(value) << (digitBits * i) }

func (s state) top(i int) int { return int(s >> (digitBits * i) & digitMask) }

// A ring is the rules for glasses of certain sizes.
type ring struct {
	sizes []int
	// full has every ball on top, and lastBalls one in each glass.
	full, lastBalls state
	// reaches masks the digits that a move at each place turns.
	reaches []state
	// product is that of the sizes.
	product int
}

func newRing(sizes []int) ring {
	r := ring{sizes: sizes, product: 1}
	for i, size := range sizes {
		r.product *= size
		r.full |= digit(i, size)
		r.lastBalls |= digit(i, 1)
		var reach state
		for step := range size {
			reach |= digit((i+step)%len(sizes), digitMask)
		}
		r.reaches = append(r.reaches, reach)
	}
	return r
}

// turn is the first half of a move, and its own inverse.
func (r ring) turn(s state, tapped int) state {
	reach := r.reaches[tapped]
	return s&^reach | (r.full-s)&reach
}

// drop is the second half.
func (r ring) drop(s state) state {
	if s == r.lastBalls {
		return won
	}
	notEmpty := (s | s>>1 | s>>2 | s>>3) & r.lastBalls
	return s - notEmpty
}

func (r ring) after(s state, tapped int) state { return r.drop(r.turn(s, tapped)) }

// AppendNext implements search.Rules.
func (r ring) AppendNext(list []state, from state) []state {
	if from == won {
		return list
	}
	for tapped := range r.sizes {
		list = append(list, r.after(from, tapped))
	}
	return list
}

// Size implements search.Rules.
func (r ring) Size() int { return r.product + 2 }

// Number implements search.Rules. No glass is full after a move, so a state with a full one is the start.
func (r ring) Number(s state) (number int) {
	if s == won {
		return r.product
	}
	for _, size := range r.sizes {
		top := int(s & digitMask)
		if top == size {
			return r.product + 1
		}
		number = number*size + top
		s >>= digitBits
	}
	return number
}

// Won implements search.Rules.
func (ring) Won(s state) bool { return s == won }
