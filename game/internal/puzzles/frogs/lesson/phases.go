package lesson

import (
	"slices"
	"strings"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// The lesson's third part, the shape of a solution, and the proof for any game.

// alternates reports whether all of the smaller family stands in one stretch
// of green, red, green, red.
func alternates(row string) bool {
	s := rows.SizeOf(row)
	return strings.Contains(row, strings.Repeat("LR", min(s.Left, s.Right)))
}

// toAlternate gives the first phase of a best solution from a usual start.
func toAlternate(p solver.Position) (moves []string) {
	for !alternates(p.String()) {
		move := play.Judge(p).Move
		moves = append(moves, move)
		p = rows.After(p, move)
	}
	return moves
}

func alternatingRow(p solver.Position) string {
	for _, move := range toAlternate(p) {
		p = rows.After(p, move)
	}
	return p.String()
}

func askToAlternate(c learn.Context) learn.Idea {
	question := learn.Question{Kind: learn.Task}
	steps := c.Game.Steps()
	switch {
	case slices.ContainsFunc(steps, func(step play.Step) bool { return alternates(step.Position.String()) }):
		question.Done = true
	case !c.Game.Moving() && c.Game.Over(c.Game.At()):
		question.Remark = words.Say("learn.stuck").Then(words.Say("frogs.solve.tip"))
	}
	first := solutionAlong(c.Start, toAlternate(c.Start))
	return learn.Idea{
		Text:     words.Say("frogs.alternate.text"),
		Question: question,
		Answer:   words.Say("frogs.alternate.answer", words.List(first.turns, " + "), len(first.hops)),
	}
}

func (l lesson) showAlternating(c learn.Context) []markup.Node {
	return []markup.Node{l.rowFigure(c.Tr, "frogs-alternating", alternatingRow(c.Start), nil, nil)}
}

// nextTurn is the turn of the family that moves next.
func nextTurn(p solver.Position) []rows.Hop {
	s := solutionAlong(p, bestMoves(p))
	return s.hops[:s.turns[0]]
}

func askRun(c learn.Context) learn.Idea {
	row, turn := c.Start.String(), nextTurn(c.Start)
	question := learn.Question{Kind: learn.Pieces}
	for _, h := range turn {
		question.Want = append(question.Want, h.From)
	}
	slices.Sort(question.Want)
	question.Wrong = func(got []int) words.Phrase {
		for _, stone := range got {
			if row[stone-1] == rows.Free {
				return words.Say("reason.empty-stone", stone)
			}
			if row[stone-1] != turn[0].Family {
				return words.Say("frogs.run.waits", stone)
			}
		}
		return words.Say("frogs.run.more")
	}
	return learn.Idea{Text: words.Say("frogs.run.text"), Question: question, Answer: words.Say("frogs.run.answer", len(turn))}
}

func (l lesson) showRun(c learn.Context) []markup.Node {
	var turn []rows.Hop
	if c.Earned {
		turn = nextTurn(c.Start)
	}
	return []markup.Node{l.rowFigure(c.Tr, "frogs-alternating", c.Start.String(), turn, nil)}
}

// whyNoSolution says nothing of a start that has a solution to show.
func whyNoSolution(c learn.Context) words.Phrase {
	switch best := c.Game.Best(); {
	case !best.Solvable:
		return words.Say("news.impossible").Then(c.Game.Setup.Mode.ExplainLoss(c.Start).Text)
	case best.Cost == 0:
		return words.Say("news.nothing-to-do")
	}
	return words.Phrase{}
}

func tellPhases(c learn.Context) learn.Idea {
	if why := whyNoSolution(c); why.Key != "" {
		return learn.Idea{Text: why}
	}
	s := solutionOf(c.Game)
	if first := s.firstPhase(); first > 0 {
		return learn.Idea{Text: words.Say("frogs.phases.text", first, len(s.hops)-first)}
	}
	return learn.Idea{Text: words.Say("frogs.phases.none", len(s.hops))}
}

func (l lesson) showPhases(c learn.Context) []markup.Node {
	switch best := c.Game.Best(); {
	case !best.Solvable:
		return []markup.Node{l.rowFigure(c.Tr, "frogs-jam", c.Start.String(), nil, c.Game.Setup.Mode.ExplainLoss(c.Start).Pieces)}
	case best.Cost == 0:
		return nil
	}
	return timeFigure(c.Tr, c.Game)
}

func tellProof(c learn.Context) learn.Idea {
	if why := whyNoSolution(c); why.Key != "" {
		return learn.Idea{Text: why}
	}
	row, best := c.Start.String(), bestMakeup(c.Start)
	s := rows.SizeOf(row)
	jumps := words.Say("frogs.proof.searched", best.jumps)
	switch {
	case rows.JumpsOnlyRivals(c.Start) && row == s.UsualRow():
		jumps = words.Say("frogs.proof.pairs", s.Left, s.Right, best.jumps)
	case rows.JumpsOnlyRivals(c.Start):
		jumps = words.Say("frogs.proof.pairs-left", best.jumps)
	case isClassic(row):
		jumps = words.Say("frogs.proof.pairs", s.Left, s.Right, best.jumps).Then(words.Say("frogs.proof.jams"))
	}
	return learn.Idea{Text: jumps.Then(words.Say("frogs.proof.rest", best.distance(), 2*best.jumps, best.steps, best.jumps, best.moves()))}
}

func (l lesson) showProof(c learn.Context) []markup.Node {
	if whyNoSolution(c).Key != "" {
		return l.showPhases(c)
	}
	row, best := c.Start.String(), bestMakeup(c.Start)
	distance := words.Say("frogs.proof.distances")
	if s := rows.SizeOf(row); row == s.UsualRow() {
		distance = words.Say("frogs.proof.shifts", s.Left, s.Right, s.Right+s.Gaps, s.Left+s.Gaps, best.distance())
	}
	return append([]markup.Node{markup.Paragraph(c.Tr.Speak(distance)), tilesFigure(c.Tr, best, true)}, l.showPhases(c)...)
}
