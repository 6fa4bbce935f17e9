package hand

import (
	"slices"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/hand/scene"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass/hand"
)

// advise works back along a best line, to a position near enough for single
// glasses to decide the next tap.
func advise(p solver.Position, move string, remaining int) play.Remark {
	table, place := tableOf(p), play.MustNumber(move)
	remark := play.Remark{Pieces: []int{place}}
	if remaining == 0 {
		remark.Text = words.Say("hand.hint.last", scene.Letter(place))
		return remark
	}
	line, last := []hand.Table{table, Tapped(table, place)}, 0
	for last = range line[1].Route() {
		line = append(line, Tapped(line[len(line)-1], last))
	}
	remark.Text = words.Say("hand.hint.needs", scene.Letter(last), Amounts(line[remaining].Sand()))
	// From three taps away or more, a glass alone can get anywhere.
	const decisive = 2
	taps := remaining
	if taps > decisive {
		taps--
		remark.Text = remark.Text.Then(words.Say("hand.hint.from", Amounts(line[taps].Sand())))
	}
	remark.Text = remark.Text.Then(reasonFor(table, place, line[taps].Sand(), taps))
	remark.Left = words.Say("hand.hint.left", remaining)
	return remark
}

// reasonFor says why a tap leads to some sand, which takes that many taps at best.
func reasonFor(t hand.Table, place int, sand []int, taps int) words.Phrase {
	turn, leave := deciding(t, place, sand, taps)
	letter := scene.Letter(place)
	switch {
	case len(turn)+len(leave) == 0 && taps == 1:
		return words.Say("hand.hint.there", letter)
	case len(turn)+len(leave) == 0:
		return words.Say("hand.hint.towards", letter, Amounts(Tapped(t, place).Sand()))
	case len(leave) == 0:
		return words.Say("hand.hint.turn", letter, Letters(turn))
	case len(turn) == 0:
		return words.Say("hand.hint.leave", letter, Letters(leave))
	}
	return words.Say("hand.hint.both", letter, Letters(turn), Letters(leave))
}

// deciding finds a few of the glasses' demands that rule out every tap but the
// one at this place, and any that turn the same glasses. It may find none.
func deciding(t hand.Table, place int, sand []int, taps int) (turn, leave []int) {
	own := slices.Sorted(slices.Values(t.Reach(place)))
	rulesOutOthers := func(demanding []int) bool {
		for i := range t.Sizes() {
			other := slices.Sorted(slices.Values(t.Reach(i + 1)))
			differs := func(glass int) bool { return slices.Contains(own, glass) != slices.Contains(other, glass) }
			if !slices.Equal(own, other) && !slices.ContainsFunc(demanding, differs) {
				return false
			}
		}
		return true
	}
	turn, leave = t.Demands(sand, taps)
	needed := slices.Concat(turn, leave)
	if !rulesOutOthers(needed) {
		return nil, nil
	}
	for i := len(needed) - 1; i >= 0; i-- {
		if fewer := slices.Concat(needed[:i], needed[i+1:]); rulesOutOthers(fewer) {
			needed = fewer
		}
	}
	spare := func(glass int) bool { return !slices.Contains(needed, glass) }
	return slices.DeleteFunc(turn, spare), slices.DeleteFunc(leave, spare)
}

// explainLoss names the glasses that stay apart and, where their size is the cause, says how.
func explainLoss(p solver.Position) play.Remark {
	table := tableOf(p)
	apart := table.Apart()
	key := "hand.apart"
	switch shared := shareARibbon(table, apart); {
	case len(apart) == 1:
		key = "hand.apart.one"
	case !shared && allHaveSize(table, apart, 1):
		key = "hand.apart.ones"
	// A full glass of two gets to one on top without a turn.
	case !shared && allHaveSize(table, apart, 2) && !slices.ContainsFunc(apart, func(place int) bool { return table.Sand()[place-1] == 2 }):
		key = "hand.apart.twos"
	}
	return play.Remark{Text: words.Say(key, Letters(apart)), Pieces: apart}
}

func shareARibbon(t hand.Table, places []int) bool {
	for i := range t.Sizes() {
		if !slices.ContainsFunc(places, func(place int) bool { return !slices.Contains(t.Reach(i+1), place) }) {
			return true
		}
	}
	return false
}

func allHaveSize(t hand.Table, places []int, size int) bool {
	return !slices.ContainsFunc(places, func(place int) bool { return t.Sizes()[place-1] != size })
}
