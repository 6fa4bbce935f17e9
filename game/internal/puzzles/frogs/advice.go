package frogs

import (
	"slices"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

func (mode) Advise(p solver.Position, move string, remaining int) play.Remark {
	h := hopOf(p, move)
	key := "frogs.hint.step"
	if h.jumps() {
		key = "frogs.hint.jump"
	}
	text := words.Say(key, h.from, reasonFor(p, move))
	if remaining > 0 {
		text = text.Then(words.Say("frogs.hint.remaining", remaining))
	}
	return play.Remark{Text: text, Pieces: []int{h.from}}
}

// reasonFor takes a best move.
func reasonFor(p solver.Position, move string) words.Phrase {
	next := after(p, move)
	otherWins := func(other string) bool { return other != move && play.Judge(after(p, other)).Solvable }
	switch moves := p.Moves(); {
	case next.Solved():
		return words.Say("frogs.because.last")
	case len(moves) == 1:
		return words.Say("frogs.because.only")
	case !slices.ContainsFunc(moves, otherWins):
		return words.Say("frogs.because.jam")
	case hopOf(p, move).jumps():
		return sayUnderRule(p, "frogs.because.jump")
	}
	return reasonToStep(p, hopOf(p, move), next)
}

// reasonToStep names a jump that the step opens, if one is a best reply.
func reasonToStep(p solver.Position, step hop, next solver.Position) words.Phrase {
	remaining := play.Judge(next).Cost
	for _, move := range next.Moves() {
		reply := hopOf(next, move)
		earlier, _ := hopFrom(p, reply.from)
		if !reply.jumps() || reply == earlier {
			continue
		}
		if verdict := play.Judge(after(next, move)); !verdict.Solvable || verdict.Cost >= remaining {
			continue
		}
		if reply.from == step.to {
			return words.Say("frogs.because.run-up", reply.over())
		}
		return words.Say("frogs.because.opens", reply.from)
	}
	// A step covers one stone and a jump two, so a best line has the most jumps.
	if remaining < distanceLeft(next.String()) {
		return sayUnderRule(p, "frogs.because.keeps")
	}
	return words.Say("frogs.because.steps")
}

// after plays a legal move.
func after(p solver.Position, move string) solver.Position {
	next, _, _ := p.Play(move)
	return next
}

// distanceLeft adds up the stones that the frogs have yet to travel.
func distanceLeft(row string) int {
	goal := sizeOf(row).goalRow()
	distance := 0
	for i := range len(row) {
		if goal[i] != free {
			distance += i * forward(goal[i])
		}
		if row[i] != free {
			distance -= i * forward(row[i])
		}
	}
	return distance
}

func (mode) Stuck(p solver.Position) bool { return isStuck(p) }

func (mode) ExplainLoss(p solver.Position) play.Remark {
	stones, ahead := p.(frogs.Row).Jam()
	if ahead > 0 {
		return play.Remark{Text: words.Say("frogs.jam.coming", words.Series(stones)), Pieces: stones}
	}
	return play.Remark{Text: words.Say("frogs.jam.standing", words.Series(stones)), Pieces: stones}
}
