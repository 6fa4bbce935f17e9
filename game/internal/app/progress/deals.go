package progress

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
)

// NoteDeal keeps a setup's grade.
func (p *Progress) NoteDeal(setup play.Setup, grade play.Grade, sized bool) {
	p.records.SetDeal(setup.Puzzle.Name, save.Deal{Setup: setup.Query, Mode: setup.Mode.Name, Grade: grade, Sized: sized})
}

// DealOf is the record of a setup that was dealt.
func (p *Progress) DealOf(setup play.Setup) (deal save.Deal, dealt bool) {
	return p.records.Deal(setup.Puzzle.Name, setup.Query)
}

// Staleness ranks a puzzle's setups by how little the player would like them dealt.
func (p *Progress) Staleness(puzzle *play.Puzzle) func(play.Setup) int {
	const dealt, solved, showing, dayInHand = 1, 2, 3, 4
	ranks := map[string]int{}
	for _, deal := range p.records.Deals(puzzle.Name) {
		ranks[deal.Setup] = dealt
		if deal.Mark != "" {
			ranks[deal.Setup] = solved
		}
	}
	if p.staged.Puzzle == puzzle {
		ranks[p.staged.Query] = showing
	}
	for _, day := range p.records.Days(puzzle.Name) {
		ranks[day.Setup] = max(ranks[day.Setup], solved)
		if day.Mark == "" || day.Date >= p.today() {
			ranks[day.Setup] = dayInHand
		}
	}
	return func(setup play.Setup) int { return ranks[setup.Query] }
}
