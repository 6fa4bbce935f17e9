package hanoi

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

type lesson struct{}

// Lesson implements learn.Teacher.
func (Puzzle) Lesson() learn.Lesson { return lesson{} }

func best(discs int) int { return play.Judge(tower(strings.Repeat("1", discs))).Cost }

func (lesson) Steps() []learn.Step {
	return []learn.Step{
		{Name: "solve", Query: "discs=2", Ask: func(c learn.Context) learn.Idea {
			return learn.Idea{Text: words.Say("hanoi.aim"), Question: learn.AskToSolve(c, true)}
		}},
		{Name: "point", Query: "discs=3&moves=1-3", Ask: askFullPegs},
		{Name: "predict", Query: "discs=3", Ask: askBest, Show: func(c learn.Context) []markup.Node {
			return []markup.Node{table(c.Tr).Node(c.Earned)}
		}},
		{Name: "proof", Proof: true, Helps: true, Needs: []string{"predict"}, Ask: func(c learn.Context) learn.Idea {
			return learn.Idea{Text: words.Say("hanoi.learn.doubling", c.Game.Best().Cost)}
		}},
	}
}

func askFullPegs(c learn.Context) learn.Idea {
	question := learn.Question{Kind: learn.Pieces, Wrong: func([]int) words.Phrase { return words.Say("hanoi.learn.look") }}
	for i, peg := range pegs {
		if strings.ContainsRune(c.Start.String(), peg) {
			question.Want = append(question.Want, i+1)
		}
	}
	return learn.Idea{Text: words.Say("hanoi.learn.which"), Question: question}
}

func askBest(c learn.Context) learn.Idea {
	want := play.Judge(c.Start).Cost
	wrong := func(int) words.Phrase { return words.Say("hanoi.learn.twice") }
	return learn.Idea{Text: words.Say("hanoi.learn.fewest"), Question: learn.AskNumber(want, wrong), Answer: words.Say("hanoi.amount", want)}
}

func table(tr words.Translator) learn.Table {
	table := learn.Table{Head: []string{tr.Say("field.discs"), tr.Say("hanoi.cost")}}
	for discs := 1; discs <= usualDiscs; discs++ {
		table.Rows = append(table.Rows, []learn.Cell{{Text: strconv.Itoa(discs)}, {Text: strconv.Itoa(best(discs)), Secret: true}})
	}
	return table
}

func (lesson) Worksheet(tr words.Translator) []learn.Exercise {
	return []learn.Exercise{{Text: words.Say("hanoi.learn.fewest"), Table: table(tr), Lines: 2, Answer: words.Say("hanoi.amount", best(usualDiscs))}}
}
