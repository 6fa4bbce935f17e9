// Package lesson teaches how to work back from the goal, which is also the proof
// that no way is shorter.
package lesson

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs/board"
)

// The steps that make lists share their game, so that each list serves the next step.
const (
	longJumps               = "row=LL_RR&reach=2"
	listedStart, listedGoal = "LR_RL", "LL_RR"
	listed                  = "row=" + listedStart + "&reach=2&back=1&goal=" + listedGoal
)

type lesson struct{}

// New has no notes to keep.
func New(*learn.Notes) learn.Lesson { return lesson{} }

func boardOf(p solver.Position) board.Board { return p.(board.Board) }

func (l lesson) Steps() []learn.Step {
	return []learn.Step{
		{Name: "long", Query: longJumps, Ask: askToSolve("beyond.learn.long.text", "beyond.learn.long.answer")},
		{Name: "last", Query: listed, Ask: askLastMoves, Show: l.showLists(1, "last")},
		{Name: "least", Query: listed, Needs: []string{"last"}, Ask: askWhatIsProved, Show: l.showLists(3, "")},
		{Name: "follow", Query: listed, Needs: []string{"last", "least"}, Ask: askToSolve("beyond.learn.follow.text", "beyond.learn.follow.answer"), Show: l.showLists(3, "")},
		{Name: "proof", Proof: true, Method: words.Say("beyond.learn.method"), Ask: tellProof, Show: showLayers},
	}
}

func askToSolve(text, answer string) func(learn.Context) learn.Idea {
	return func(c learn.Context) learn.Idea {
		return learn.Idea{Text: words.Say(text), Question: learn.AskToSolve(c, true), Answer: words.Say(answer)}
	}
}

// listsOf gives the first lists: the goal, the positions one move from it, and so on.
func listsOf(b board.Board, count int) [][]board.Board {
	lists, met := [][]board.Board{{b.Goal()}}, map[board.Board]bool{b.Goal(): true}
	for len(lists) < count {
		var next []board.Board
		for _, later := range lists[len(lists)-1] {
			for _, earlier := range later.Previous() {
				if !met[earlier] {
					met[earlier] = true
					next = append(next, earlier)
				}
			}
		}
		lists = append(lists, next)
	}
	return lists
}

func askLastMoves(c learn.Context) learn.Idea {
	want := len(boardOf(c.Start).Goal().Previous())
	wrong := func(int) words.Phrase { return words.Say("beyond.learn.last.wrong") }
	return learn.Idea{Text: words.Say("beyond.learn.last.text"), Question: learn.AskNumber(want, wrong), Answer: words.Say("beyond.learn.last.answer", want)}
}

func askWhatIsProved(learn.Context) learn.Idea {
	const atLeast = 2
	options := []words.Phrase{words.Say("beyond.learn.least.never"), words.Say("beyond.learn.least.more"), words.Say("beyond.learn.least.fewer")}
	wrong := func(int) words.Phrase { return words.Say("beyond.learn.least.wrong") }
	return learn.Idea{Text: words.Say("beyond.learn.least.text"), Question: learn.AskChoice(options, atLeast, wrong), Answer: words.Say("beyond.learn.least.answer")}
}

func tellProof(c learn.Context) learn.Idea {
	method := words.Say("beyond.learn.method")
	switch best := c.Game.Best(); {
	case !c.Game.Known():
		return learn.Idea{Text: method.Then(words.Say("study.waits"))}
	case !best.Solvable:
		return learn.Idea{Text: method.Then(words.Say("beyond.learn.proof.lost"))}
	default:
		return learn.Idea{Text: method.Then(words.Say("beyond.learn.proof.text", best.Cost))}
	}
}

func (l lesson) Worksheet(words.Translator) []learn.Exercise {
	must := func(b board.Board, _ error) board.Board { return b } // the boards are the lesson's own
	long := must(board.ReadRow("LL_RR", "", board.Rules{Reach: 2}))
	both := must(board.ReadRow(listedStart, listedGoal, board.Rules{Reach: 2, Back: true}))
	small := must(board.Read("LL_/_RR", "", board.Rules{}))
	solve := func(key string, b board.Board) learn.Exercise {
		moves, verdict, _ := solver.Solve(b)
		return learn.Exercise{Text: words.Say(key), Boards: l.onPaper(b, b.Goal()), Lines: 2, Answer: words.Say("beyond.sheet.solution", verdict.Cost, joined(moves))}
	}
	var last []string
	for _, b := range both.Goal().Previous() {
		last = append(last, b.String())
	}
	return []learn.Exercise{
		solve("beyond.sheet.long", long),
		{Text: words.Say("beyond.sheet.last"), Boards: l.onPaper(both.Goal()), Lines: 2, Answer: words.Say("beyond.sheet.positions", joined(last))},
		{Text: words.Say("beyond.sheet.lists"), Boards: l.onPaper(both), Lines: 4, Answer: words.Say("beyond.learn.proof.text", play.Judge(both).Cost)},
		solve("beyond.sheet.board", small),
	}
}
