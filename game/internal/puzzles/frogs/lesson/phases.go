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

// The lesson's third part, the shape of a solution.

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
	question := learn.Question{Kind: learn.Task, Route: func() []string { return toAlternate(c.Start) }}
	steps := c.Game.Steps()
	switch {
	case slices.ContainsFunc(steps, func(step play.Step) bool { return alternates(step.Position.String()) }):
		question.Done = true
	case !c.Game.Moving() && c.Game.Over(c.Game.At()):
		question.Remark = words.Say("learn.stuck").Then(words.Say("frogs.solve.tip"))
	}
	text := words.Say("frogs.alternate.text")
	if mayTellBest(c, explored) {
		text = words.Say("frogs.alternate.known").Then(text)
	}
	first := solutionAlong(c.Start, toAlternate(c.Start))
	return learn.Idea{
		Text:     text,
		Question: question,
		Answer:   words.Say("frogs.alternate.answer", words.List(first.turns, " + "), len(first.hops)),
	}
}

// showsTurnsToCome reports whether the answer, whose turns spell out the first
// phase, stands beside a game that has not been through it.
func showsTurnsToCome(c learn.Context) bool {
	for i := range c.Game.Len() + 1 {
		if alternates(c.Game.Step(i).Position.String()) {
			return false
		}
	}
	return c.Earned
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

func showsJumpers(c learn.Context) bool { return c.Earned }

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

func showsChart(c learn.Context) bool { return whyNoSolution(c).Key == "" }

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
