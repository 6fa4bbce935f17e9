package classic

import (
	"slices"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

func advise(p solver.Position, move string, remaining int) play.Remark {
	h := rows.HopOf(p, move)
	remark := play.Remark{Pieces: []int{h.From}}
	switch reason := reasonFor(p, move); {
	case h.Jumps():
		remark.Text = words.Say("frogs.hint.jump", h.From, reason)
	case reason.Key != "":
		remark.Text = words.Say("frogs.hint.step", h.From, reason)
	default:
		// With this, anyone could count the moves that are left.
		remark.Left = words.Say("frogs.hint.only-steps")
		remark.Text = words.Say("frogs.hint.bare-step", h.From)
	}
	if remaining > 0 {
		remark.Left = remark.Left.Then(words.Say("frogs.hint.remaining", remaining))
	}
	return remark
}

// reasonFor takes a best move. It says nothing of a step after which only steps are left.
func reasonFor(p solver.Position, move string) words.Phrase {
	next := rows.After(p, move)
	otherWins := func(other string) bool { return other != move && play.Judge(rows.After(p, other)).Solvable }
	switch moves := p.Moves(); {
	case next.Solved():
		return words.Say("frogs.because.last")
	case len(moves) == 1:
		return words.Say("frogs.because.only")
	case !slices.ContainsFunc(moves, otherWins):
		return words.Say("frogs.because.jam")
	case rows.HopOf(p, move).Jumps():
		return sayUnderRule(p, "frogs.because.jump")
	}
	return reasonToStep(p, rows.HopOf(p, move), next)
}

// reasonToStep names a jump that the step opens, if one is a best reply.
func reasonToStep(p solver.Position, step rows.Hop, next solver.Position) words.Phrase {
	remaining := play.Judge(next).Cost
	for _, move := range next.Moves() {
		reply := rows.HopOf(next, move)
		earlier, _ := rows.HopFrom(p, reply.From)
		if !reply.Jumps() || reply == earlier {
			continue
		}
		if verdict := play.Judge(rows.After(next, move)); !verdict.Solvable || verdict.Cost >= remaining {
			continue
		}
		if reply.From == step.To {
			return words.Say("frogs.because.run-up", reply.Over())
		}
		return words.Say("frogs.because.opens", reply.From)
	}
	// A step covers one stone and a jump two, so a best line has the most jumps.
	if remaining < rows.DistanceLeft(next.String()) {
		return sayUnderRule(p, "frogs.because.keeps")
	}
	return words.Phrase{}
}

// isHome reports whether the frog on a stone has only its own family between
// it and its end of the row.
func isHome(row string, stone int) bool {
	if row[stone-1] == rows.Red {
		return strings.Trim(row[:stone], "R") == ""
	}
	return strings.Trim(row[stone-1:], "L") == ""
}

// isStuck reports whether the row is unsolved and no frog can move.
func isStuck(p solver.Position) bool {
	for stone := 1; stone <= len(p.String()); stone++ {
		if _, ok := rows.HopFrom(p, stone); ok {
			return false
		}
	}
	return !p.Solved()
}

func explainLoss(p solver.Position) play.Remark {
	stones, ahead := p.(frogs.Row).Jam()
	if ahead > 0 {
		return play.Remark{Text: words.Say("frogs.jam.coming", words.Series(stones)), Pieces: stones}
	}
	return play.Remark{Text: words.Say("frogs.jam.standing", words.Series(stones)), Pieces: stones}
}
