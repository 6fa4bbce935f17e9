package classic

import (
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

func deals() *play.Deals {
	return &play.Deals{
		Sizes:     []string{"people", "seats"},
		Deck:      deck,
		PlainPlan: plainPlan,
		// There are too few easy rings for a year of Mondays.
		Week: [...]int{36, 100, 200, 1000, 3000, 10_000, 120_000},
	}
}

// muddle is how a grade's candidates are made. Each list is drawn from evenly.
type muddle struct {
	people []int
	// exchanges counts those that lead away from a solved ring.
	exchanges []int
}

func muddleOf(grade play.Grade) muddle {
	switch grade {
	case play.Easy:
		return muddle{people: []int{4, 5}, exchanges: []int{1}}
	case play.Medium:
		return muddle{people: []int{4, 5, 5, 5, 6, 6, 6, 7, 8}, exchanges: []int{1, 2, 2}}
	}
	return muddle{people: []int{6, 6, 7, 7, 8}, exchanges: []int{1, 2, 2, 2, 3, 3, 3}}
}

func deck(q play.Query, grade play.Grade) (play.Deck, error) {
	const seatsToSolve = 2400
	m := muddleOf(grade)
	if q.Names(deals().Sizes) {
		named, err := open(q)
		if err != nil {
			return play.Deck{}, err
		}
		m.people = []int{len(named.Start.(ring.Ring).Seats())}
	}
	draw := func(dice *play.Dice) string {
		people := play.Pick(dice, m.people)
		seats, turn := make([]int, people), dice.Roll(people)
		for i := range seats {
			seats[i] = (turn+people-i)%people + 1
		}
		for range play.Pick(dice, m.exchanges) {
			// The first drop is at seat 1, and a short game is one chain from there.
			from := 0
			if grade == play.Hard {
				from = dice.Roll(people)
			}
			to := (from + dice.Between(1, people-1)) % people
			seats[from], seats[to] = seats[to], seats[from]
		}
		return "seats=" + words.List(seats, ",")
	}
	return play.Deck{Draw: draw, Tries: seatsToSolve / m.people[0]}, nil
}

// plainPlan puts one group of misplaced people right after another, towards
// whichever final seating makes that cheapest.
func plainPlan(start solver.Position) (cost int, wins bool) {
	for turn := range start.(ring.Ring).Seats() {
		if distance, ok := groupByGroup(start.(ring.Ring), turn); ok && (!wins || distance < cost) {
			cost, wins = distance, true
		}
	}
	return cost, wins
}

// groupByGroup sends each runner to their own seat, and person 0 on to the next
// misplaced person. It fails where the forced first drop picks up someone who is home.
func groupByGroup(r ring.Ring, turn int) (distance int, ok bool) {
	people := len(r.Seats())
	home := func(person int) int { return (turn+people-person)%people + 1 }
	for seat := 1; ; {
		next, cost, err := r.Play(strconv.Itoa(seat))
		if err != nil {
			return 0, false
		}
		r = next.(ring.Ring)
		distance += cost
		switch seats := r.Seats(); {
		case r.Solved():
			return distance, true
		case r.Runner() != 0:
			seat = home(r.Runner())
		default:
			for home(seats[seat-1]) == seat {
				seat = seat%people + 1
			}
		}
	}
}
