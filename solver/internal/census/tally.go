package census

// Tally holds a Bin for each finishing minute. Its last Bin is never empty.
type Tally []Bin

// Bin sums up the orders that finish at one minute.
type Bin struct {
	Orders int64
	First  Order // the lexicographically first of them
}

// NewTally starts a census with the orders that a Search leaves out, those that
// finish by minute 2.
//
// The first minute leaves one minute of sand in every glass that it turns, and
// in no other but the glass of 2. So an order finishes at minute 2 exactly if
// it starts with n, or starts with n-1 and ends with 2.
func NewTally(n int) Tally {
	if n == 1 {
		return Tally{1: {1, Pack([]int{1})}}
	}
	orders, first := Factorial(n-1), framed(n, n, n-1)
	if n != 3 { // where n-1 and 2 are the same glass
		orders += Factorial(n - 2)
		first = framed(n, n-1, 2)
	}
	return Tally{2: {orders, first}}
}

// framed gives the first order with the given glasses at its two ends.
func framed(n, first, last int) Order {
	order := []int{first}
	for capacity := 1; capacity <= n; capacity++ {
		if capacity != first && capacity != last {
			order = append(order, capacity)
		}
	}
	return Pack(append(order, last))
}

// Add counts one order.
func (t *Tally) Add(order Order, minute int) { t.add(minute, Bin{1, order}) }

// Merge counts the orders of another Tally.
func (t *Tally) Merge(other Tally) {
	for minute, bin := range other {
		if bin.Orders > 0 {
			t.add(minute, bin)
		}
	}
}

func (t *Tally) add(minute int, more Bin) {
	if minute >= len(*t) {
		*t = append(*t, make(Tally, minute+1-len(*t))...)
	}
	bin := &(*t)[minute]
	if bin.Orders == 0 || more.First < bin.First {
		bin.First = more.First
	}
	bin.Orders += more.Orders
}
