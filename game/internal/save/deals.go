package save

import (
	"slices"

	"hopdropflip/game/internal/play"
)

// Deal is a setup that was dealt to the player.
type Deal struct {
	Setup string     `json:"setup"`
	Mode  string     `json:"mode"`
	Grade play.Grade `json:"grade"`
	// Sized says that the player chose its size, which the next then keeps.
	Sized bool `json:"sized,omitempty"`
	Mark  Mark `json:"mark,omitempty"`
}

func (d Deal) isSound() bool {
	return d.Setup != "" && slices.Contains(play.Grades(), d.Grade) && (d.Mark == "" || d.Mark.Stars() > 0)
}

func dealsName(puzzle string) string { return "deals/" + puzzle }

// Deals lists a puzzle's, oldest first.
func (r *Records) Deals(puzzle string) []Deal { return readList[Deal](r, dealsName(puzzle)) }

func indexOfDeal(deals []Deal, setup string) int {
	return slices.IndexFunc(deals, func(d Deal) bool { return d.Setup == setup })
}

// Deal returns that of a setup, if it was dealt.
func (r *Records) Deal(puzzle, setup string) (deal Deal, dealt bool) {
	deals := r.Deals(puzzle)
	if at := indexOfDeal(deals, setup); at >= 0 {
		return deals[at], true
	}
	return Deal{}, false
}

// SetDeal stores one, with the better mark if it is known. Past MostSetups unsolved
// ones, a new one takes the place of the oldest. Solved ones all stay.
func (r *Records) SetDeal(puzzle string, deal Deal) {
	deals := r.Deals(puzzle)
	isSolved := func(d Deal) bool { return d.Mark != "" }
	unsolved := slices.DeleteFunc(slices.Clone(deals), isSolved)
	switch at := indexOfDeal(deals, deal.Setup); {
	case at >= 0:
		deal.Mark = better(deal.Mark, deals[at].Mark)
		deals[at] = deal
	case len(unsolved) >= MostSetups:
		oldest := indexOfDeal(deals, unsolved[0].Setup)
		deals = append(slices.Delete(deals, oldest, oldest+1), deal)
	default:
		deals = append(deals, deal)
	}
	writeList(r, dealsName(puzzle), deals)
}

func (r *Records) mergeDeals(puzzle string, others []Deal) {
	deals := r.Deals(puzzle)
	places := map[string]int{}
	for at, deal := range deals {
		places[deal.Setup] = at
	}
	for _, other := range others {
		if at, known := places[other.Setup]; known {
			deals[at].Mark = better(deals[at].Mark, other.Mark)
		} else {
			places[other.Setup] = len(deals)
			deals = append(deals, other)
		}
	}
	writeList(r, dealsName(puzzle), deals)
}
