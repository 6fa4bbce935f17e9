package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/solver/ring"
)

// leg is one drop of a route: who ran, to which seat, and how many seats they
// walked beside the lap.
type leg struct{ runner, seat, walk int }

// trace plays legal moves, and gives their legs, their distance and the ring after them.
func trace(from ring.Ring, moves []string) (legs []leg, distance int, end ring.Ring) {
	people := len(from.Seats())
	for _, move := range moves {
		next, cost, _ := from.Play(move)
		legs = append(legs, leg{runner: from.Runner(), seat: play.MustNumber(move), walk: cost - people})
		distance += cost
		from = next.(ring.Ring)
	}
	return legs, distance, from
}

// movesMade lists the moves up to where the player stands.
func movesMade(game *play.Game) []string { return game.Moves()[:game.At()] }

// exchangeMoves swaps the child on seat 1 with another, and leaves 0 out again.
func exchangeMoves(seat int) []string { return []string{"1", strconv.Itoa(seat), "1"} }

// exchangeCost is the least for any swap, and that of child 1 with any other.
func exchangeCost(people int) int {
	_, distance, _ := trace(inOrder(people), exchangeMoves(2))
	return distance
}

// obviousPlan finishes one pair after another.
func obviousPlan(people int) (moves []string, distance int) {
	moves, _ = ring.PairByPair(people) // the page's sizes are within its limit
	_, distance, _ = trace(inOrder(people), moves)
	return moves, distance
}

// cycle is some seats, from 0, whose children each end on the next.
type cycle struct {
	seats []int
	// walk is the children's clockwise ways to those seats, together.
	walk int
}

// drops is one for each child, and one to get in.
func (c cycle) drops() int { return len(c.seats) + 1 }

// account is what it must cost to turn one seating into another. The proof's
// text, picture and bars all read it, so that they cannot disagree.
type account struct {
	first, final []int
	cycles       []cycle
}

func newAccount(first, final []int) account {
	a := account{first: first, final: final}
	people := len(first)
	seen := make([]bool, people)
	for lowest := range first {
		if seen[lowest] || first[lowest] == final[lowest] {
			continue
		}
		var c cycle
		for seat := lowest; !seen[seat]; {
			seen[seat] = true
			next := slices.Index(final, first[seat])
			c.seats = append(c.seats, seat)
			c.walk += (next - seat + people) % people
			seat = next
		}
		a.cycles = append(a.cycles, c)
	}
	return a
}

func (a account) people() int { return len(a.first) }

func (a account) costOf(c cycle) int { return c.drops()*a.people() + c.walk }

// putOutLaps is what the forced first drop costs if its child is already home:
// that drop, the child's walk all the way round, and the drop to sit down
// again. Nothing else is ever extra, since any cycle can be entered on the way.
const putOutLaps = 3

func (a account) putOut() bool { return len(a.cycles) > 0 && a.first[0] == a.final[0] }

func (a account) extra() int {
	if a.putOut() {
		return putOutLaps * a.people()
	}
	return 0
}

func (a account) total() int {
	sum := a.extra()
	for _, c := range a.cycles {
		sum += a.costOf(c)
	}
	return sum
}

// seated lists the children who end where they began.
func (a account) seated() (children []int) {
	for seat, child := range a.first {
		if a.final[seat] == child {
			children = append(children, child)
		}
	}
	return children
}

// arrived reports whether a seating has all of a cycle's children on their new seats.
func (a account) arrived(c cycle, seats []int) bool {
	return !slices.ContainsFunc(c.seats, func(seat int) bool { return seats[seat] != a.final[seat] })
}

// ending is one of the reversed seatings: the one with child 1 on that seat, from 0.
func ending(people, seatOfFirst int) []int {
	seats := make([]int, people)
	for seat := range seats {
		seats[seat] = (seatOfFirst-seat+people)%people + 1
	}
	return seats
}
