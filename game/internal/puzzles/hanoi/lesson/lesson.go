// Package lesson teaches the classic tower, with one step of each kind.
package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/hanoi/classic"
	"hopdropflip/game/internal/puzzles/hanoi/tower"
	"hopdropflip/game/internal/words"
)

type lesson struct{ notes *learn.Notes }

// New keeps in the notes how many rows of its table are open.
func New(notes *learn.Notes) learn.Lesson { return lesson{notes} }

func best(discs int) int { return play.Judge(tower.New(discs)).Cost }

func (l lesson) Steps() []learn.Step {
	return []learn.Step{
		{Name: "solve", Query: "discs=2", Ask: askToSolve},
		{Name: "point", Query: "discs=3&moves=1-3", Ask: askFullPegs},
		{Name: "predict", Query: "discs=3", Needs: []string{"solve"}, Ask: askBest, Show: l.showTable, Do: l.addRow},
		{Name: "test", Query: "discs=3", Tests: "predict", Ask: askToSolve},
		{
			Name: "proof", Proof: true, Method: words.Say("hanoi.learn.method"), Ask: tellProof,
			Helps: func(learn.Context) bool { return true },
		},
	}
}

func askToSolve(c learn.Context) learn.Idea {
	return learn.Idea{Text: words.Say("hanoi.aim"), Question: learn.AskToSolve(c, true)}
}

func tellProof(c learn.Context) learn.Idea {
	best := c.Game.Best()
	return learn.Idea{Text: words.Say("hanoi.learn.method").Then(words.Say("hanoi.learn.doubling", best.Cost, best.Move))}
}

func (l lesson) openRows() int { return l.notes.Number("rows", 0, 0, classic.UsualDiscs-1) }

func (l lesson) addRow(learn.Host, string, string) {
	l.notes.SetNumber("rows", min(l.openRows()+1, classic.UsualDiscs-1))
}

func (l lesson) showTable(c learn.Context) []markup.Node {
	table := table(c.Tr)
	for row := range l.openRows() {
		table.Rows[row][1].Secret = !c.MayTell("solve")
	}
	return []markup.Node{table.Node(c.Earned), markup.Button("lesson-row", "").Says(c.Tr.Say("hanoi.learn.row"))}
}

func askFullPegs(c learn.Context) learn.Idea {
	question := learn.Question{Kind: learn.Pieces, Wrong: func([]int) words.Phrase { return words.Say("hanoi.learn.look") }}
	question.Want = slices.Compact(slices.Sorted(slices.Values(c.Start.(tower.Tower).Pegs())))
	return learn.Idea{Text: words.Say("hanoi.learn.which"), Question: question}
}

func askBest(c learn.Context) learn.Idea {
	want := play.Judge(c.Start).Cost
	wrong := func(int) words.Phrase { return words.Say("hanoi.learn.twice") }
	return learn.Idea{Text: words.Say("hanoi.learn.fewest"), Question: learn.AskNumber(want, wrong), Answer: words.Say("hanoi.amount", want)}
}

func table(tr words.Translator) learn.Table {
	table := learn.Table{Head: []string{tr.Say("field.discs"), tr.Say("hanoi.cost")}}
	for discs := 1; discs <= classic.UsualDiscs; discs++ {
		table.Rows = append(table.Rows, []learn.Cell{{Text: strconv.Itoa(discs)}, {Text: strconv.Itoa(best(discs)), Secret: true}})
	}
	return table
}

func (lesson) Worksheet(tr words.Translator) []learn.Exercise {
	return []learn.Exercise{{Text: words.Say("hanoi.learn.fewest"), Table: table(tr), Lines: 2, Answer: words.Say("hanoi.amount", best(classic.UsualDiscs))}}
}
