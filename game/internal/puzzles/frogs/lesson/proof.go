package lesson

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
)

// The proof, for any game.

func tellProof(c learn.Context) learn.Idea {
	if why := whyNoSolution(c); why.Key != "" {
		return learn.Idea{Text: why}
	}
	best := bestMakeup(c.Start)
	rest := words.Say("frogs.proof.rest", best.distance(), 2*best.jumps, best.steps, best.jumps, best.moves())
	return learn.Idea{Text: whyNoMoreJumps(c, best.jumps).Then(rest)}
}

// whyNoMoreJumps leaves out a reason that a step is still to ask for.
func whyNoMoreJumps(c learn.Context, jumps int) words.Phrase {
	row, onlyRivals := c.Start.String(), rows.JumpsOnlyRivals(c.Start)
	s := rows.SizeOf(row)
	pairs := words.Say("frogs.proof.pairs", s.Left, s.Right, jumps)
	switch {
	case !onlyRivals && !isClassic(row):
		return words.Say("frogs.proof.searched", jumps)
	case !c.MayTell("pass"):
		return words.Say("frogs.proof.ahead", jumps, words.Say("frogs.learn.pass"))
	case onlyRivals && rows.IsUsual(row):
		return pairs
	case onlyRivals:
		return words.Say("frogs.proof.pairs-left", jumps)
	case !c.MayTell("own"):
		return words.Say("frogs.proof.ahead", jumps, words.Say("frogs.learn.own"))
	}
	return pairs.Then(words.Say("frogs.proof.jams"))
}

func (l lesson) showProof(c learn.Context) []markup.Node {
	if !showsChart(c) {
		return l.showPhases(c)
	}
	row, best := c.Start.String(), bestMakeup(c.Start)
	distance := words.Say("frogs.proof.distances")
	if s := rows.SizeOf(row); row == s.UsualRow() {
		distance = words.Say("frogs.proof.shifts", s.Left, s.Right, s.Right+s.Gaps, s.Left+s.Gaps, best.distance())
	}
	return append([]markup.Node{markup.Paragraph(c.Tr.Speak(distance)), tilesFigure(c.Tr, best, true)}, l.showPhases(c)...)
}
