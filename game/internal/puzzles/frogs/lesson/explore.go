package lesson

import (
	"strconv"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
)

// The lesson's first part: solve small cases, tabulate, predict and test.

// askToCross asks for a win, and helps a learner who is stuck.
func askToCross(c learn.Context) learn.Question {
	question := learn.AskToSolve(c, true)
	if question.Remark.Key != "" && c.Game.Lost() {
		question.Remark = question.Remark.Then(words.Say("frogs.solve.tip"))
	}
	return question
}

func (m makeup) sum() words.Phrase { return words.Say("frogs.solve.sum", m.steps, m.jumps, m.moves()) }

func askToExplore(c learn.Context) learn.Idea {
	frogs := rows.SizeOf(c.Start.String()).Left
	return learn.Idea{
		Text:     words.Say("frogs.solve."+solvingSteps()[frogs-1], frogs),
		Question: askToCross(c),
		Answer:   bestMakeup(c.Start).sum(),
	}
}

func makeupHead(tr words.Translator, first string) []string {
	return []string{first, tr.Say("frogs.count.steps"), tr.Say("frogs.count.jumps"), tr.Say("frogs.cost")}
}

// foundTable has a row for each size up to largest, empty until it is solved. With
// one gap all solutions are made alike, so the solver's counts are the learner's.
func foundTable(c learn.Context, largest int) learn.Table {
	table := learn.Table{Caption: c.Tr.Say("frogs.table.found"), Head: makeupHead(c.Tr, c.Tr.Say("frogs.table.side"))}
	for frogs := 1; frogs <= largest; frogs++ {
		row := makeupRow(strconv.Itoa(frogs), bestMakeup(startOf(even(frogs))), !hasFound(c, frogs))
		if even(frogs) == rows.SizeOf(c.Start.String()) {
			row = marked(row)
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}

func showExplored(c learn.Context) []markup.Node {
	return []markup.Node{foundTable(c, explored).Node(false)}
}

func askPrediction(c learn.Context) learn.Idea {
	best := bestMakeup(c.Start)
	last, before := bestMakeup(startOf(even(explored))), bestMakeup(startOf(even(explored-1)))
	wrong := func(got int) words.Phrase {
		if !mayTellBest(c, explored) || !mayTellBest(c, explored-1) {
			return words.Say("frogs.predict.empty")
		}
		switch got {
		case 2*last.moves() - before.moves():
			return words.Say("frogs.predict.same-rise")
		case last.moves() * predicted / explored, 2 * last.moves():
			return words.Say("frogs.predict.scaled")
		case best.jumps, best.steps:
			return words.Say("frogs.predict.one-column")
		}
		return words.Say("frogs.predict.columns")
	}
	text := words.Say("frogs.predict.text", predicted)
	for frogs := 1; frogs <= explored; frogs++ {
		if !hasFound(c, frogs) {
			text = text.Then(words.Say("frogs.predict.empty"))
			break
		}
	}
	return learn.Idea{
		Text:     text,
		Question: learn.AskNumber(best.moves(), wrong),
		Answer:   words.Say("frogs.predict.answer", best.steps, predicted, best.jumps, best.moves()),
	}
}

// showPrediction keeps the last row back even from someone who has solved it before.
func showPrediction(c learn.Context) []markup.Node {
	table := foundTable(c, explored)
	table.Rows = append(table.Rows, marked(makeupRow(c.Tr.Say("frogs.table.predicted", predicted), bestMakeup(c.Start), !c.Earned)))
	return []markup.Node{table.Node(false)}
}

func askToTest(c learn.Context) learn.Idea {
	verdict := words.Say("frogs.test.compare")
	if c.HasEarned("predict") {
		verdict = words.Say("frogs.test.answer")
	}
	return learn.Idea{
		Text:     words.Say("frogs.test.text", predicted),
		Question: askToCross(c),
		Answer:   bestMakeup(c.Start).sum().Then(verdict),
	}
}

func showTested(c learn.Context) []markup.Node {
	table := foundTable(c, predicted)
	if c.HasEarned("predict") {
		tested := table.Rows[explored]
		prediction := makeupRow(c.Tr.Say("frogs.table.predicted", predicted), bestMakeup(c.Start), false)
		table.Rows = append(table.Rows[:explored], prediction, tested)
	}
	return []markup.Node{table.Node(false)}
}
