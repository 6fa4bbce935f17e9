package backtrack

import (
	"math"

	"hopdropflip/solver/ring"
)

// AtLeast is the lesson's lower bound on the distance left, for a ring that has
// started. Whichever way the goal is turned, each child who must move needs a
// drop and the walk there, and each cycle one more drop to get in. This is
// nD + W in docs/optimality.md.
func AtLeast(r ring.Ring) int {
	seats := r.Seats()
	people, least := len(seats), math.MaxInt
	counted := make([]bool, people)
	for turn := range people {
		home := func(person int) int { return (turn - person + people) % people }
		clear(counted)
		sum := 0
		// send counts a child's way home, and returns that seat.
		send := func(person, from int) int {
			to := home(person)
			counted[to] = true
			sum += people + (to-from+people)%people
			return to
		}
		for person, from := r.Runner(), r.At()-1; person != 0; person = seats[from] {
			from = send(person, from)
		}
		for first, person := range seats {
			if counted[first] || home(person) == first {
				continue
			}
			sum += people
			for from := first; !counted[first]; {
				from = send(seats[from], from)
			}
		}
		least = min(least, sum)
	}
	return least
}
