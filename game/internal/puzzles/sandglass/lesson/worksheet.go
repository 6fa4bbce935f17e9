package lesson

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/sketch"
	"hopdropflip/game/internal/words"
)

// Worksheet implements learn.Lesson.
func (l *lesson) Worksheet(tr words.Translator) []learn.Exercise {
	art := sketch.ReadArt()
	predicted := positionOf(predictedGame)
	finishing, looping := statesOf(positionOf(falseRepeatGame)), statesOf(positionOf(trueRepeatGame))
	again := positionOf(falseRepeatGame).Minute()
	earlier, loop := finishing.firstWithSandOf(again), looping[0].Fate()
	rules := words.Say("sandglass.learn.rule.fall").Then(words.Say("sandglass.learn.rule.finish")).Then(words.Say("sandglass.learn.rule.turn"))
	return []learn.Exercise{
		{
			Text:   words.Say("sandglass.sheet.minute", rules),
			Boards: []markup.Node{board(art, predicted)},
			Table:  minuteTable(tr, predicted, true),
			Answer: turningAnswer(predicted),
		},
		{
			Text:   words.Say("sandglass.sheet.run", finishing[0].Order(), again, earlier),
			Boards: []markup.Node{board(art, finishing[0])},
			Table:  finishing.table(tr, true),
			Lines:  1,
			Answer: words.Say("sandglass.sheet.run.answer", finishing.arrowAt(again), finishing.arrowAt(earlier), len(finishing)-1),
		},
		{Text: words.Say("sandglass.sheet.cards", l.three.glasses), Table: l.three.table(tr), Lines: 3, Answer: l.three.summary()},
		{Text: words.Say("sandglass.sheet.trick", l.four.glasses), Lines: 2, Answer: l.four.quickOrders()},
		{Text: words.Say("sandglass.sheet.count", classic.UsualGlasses), Lines: 2, Answer: sheetCount(classic.UsualGlasses)},
		{
			Text:   words.Say("sandglass.sheet.never", looping[0].Order()),
			Boards: []markup.Node{board(art, looping[0])},
			Table:  looping.table(tr, true),
			Lines:  2,
			Answer: repeatAnswer(loop),
		},
		{Text: words.Say("sandglass.sheet.cap"), Table: l.longestRuns.table(tr), Lines: 2, Answer: words.Say("sandglass.sheet.cap.answer")},
	}
}

func sheetCount(glasses int) words.Phrase {
	first, second := factorial(glasses-1), factorial(glasses-2)
	return words.Say("sandglass.sheet.count.answer", glasses, first, glasses-1, second, first+second)
}

func (d *deck) table(tr words.Translator) learn.Table {
	head, results := []string{tr.Say("sandglass.sheet.order")}, []learn.Cell{{Text: tr.Say("sandglass.sheet.finish")}}
	for _, c := range d.cards() {
		head = append(head, words.List(c.order, ", "))
		results = append(results, learn.Cell{Text: tr.Speak(c.result()), Secret: true})
	}
	return learn.Table{Head: head, Rows: [][]learn.Cell{results}}
}

func (d *deck) quickOrders() words.Phrase {
	var orders words.Phrase
	for _, c := range d.cards() {
		if c.finish == quickMinute {
			orders = orders.Then(words.Say("sandglass.sheet.listed", c.name()))
		}
	}
	return words.Say("sandglass.sheet.trick.answer", orders, d.glasses, d.glasses-1)
}

// table has the sizes that need no worker, with their caps left to the learner.
func (l *longestRuns) table(tr words.Translator) learn.Table {
	sizes := countUp(classic.FewestGlasses, classic.UsualGlasses)
	var longest, caps []int
	for _, glasses := range sizes {
		longest = append(longest, l.longest(glasses))
		caps = append(caps, capOf(glasses))
	}
	return learn.Table{
		Head: numberHead(tr.Say("sandglass.learn.cap.size"), sizes),
		Rows: [][]learn.Cell{numberRow(tr.Say("sandglass.sheet.longest"), longest, false), numberRow(tr.Say("sandglass.learn.cap.seen"), caps, true)},
	}
}
