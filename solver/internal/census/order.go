package census

// Order is the capacities of up to 15 glasses, four bits each, with the first
// place highest. Orders of one size therefore compare lexicographically.
type Order uint64

// Pack makes an Order of capacities by place.
func Pack(capacities []int) Order {
	var o Order
	for place, capacity := range capacities {
		o |= Order(capacity) << (60 - 4*place)
	}
	return o
}

// At gives the capacity at a place, counted from 0.
func (o Order) At(place int) int { return int(o << (4 * place & 63) >> 60) }

// Unpack gives the capacities by place.
func (o Order) Unpack(glasses int) []int {
	capacities := make([]int, glasses)
	for place := range capacities {
		capacities[place] = o.At(place)
	}
	return capacities
}

// Differences gives the set of places at which two orders differ.
func (o Order) Differences(other Order) (places uint16) {
	x := o ^ other
	x |= x >> 2
	x = (x | x>>1) & 0x1111_1111_1111_1111
	// Gather the sixteen flags, reversing them so that the first place is lowest.
	x = (x>>4 | x<<1) & 0x0303_0303_0303_0303
	x = (x>>8 | x<<2) & 0x000f_000f_000f_000f
	x = (x>>16 | x<<4) & 0x0000_00ff_0000_00ff
	return uint16(x>>32 | x<<8)
}

// Factorial gives the number of orders of n glasses.
func Factorial(n int) int64 {
	product := int64(1)
	for ; n > 1; n-- {
		product *= int64(n)
	}
	return product
}
