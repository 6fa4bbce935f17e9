package classic

// joined reports whether the child on a seat, indexed from 0, holds hands with
// the next one clockwise. They do if their numbers count down, and after 1 the
// count starts again from the top. Child 0 holds no hands.
func joined(seats []int, seat int) bool {
	people := len(seats)
	child, next := seats[seat%people], seats[(seat+1)%people]
	return next != 0 && child == next%people+1
}

// countJoined is len(seats) when the circle is closed.
func countJoined(seats []int) (count int) {
	for seat := range seats {
		if joined(seats, seat) {
			count++
		}
	}
	return count
}
