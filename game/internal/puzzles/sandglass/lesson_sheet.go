package sandglass

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass"
)

// positionOf is where a link's parameters lead.
func positionOf(query string) sandglass.Table {
	link := play.ReadLink("?" + query)
	setup, line := link.Read(Puzzle())
	t := tableOf(setup.Start)
	for _, move := range line.Moves {
		t = played(t, move)
	}
	return t
}

// Worksheet implements learn.Lesson.
func (l *lesson) Worksheet(tr words.Translator) []learn.Exercise {
	var art board
	predicted := positionOf(predictedGame)
	finishing, looping := statesOf(positionOf(falseRepeatGame)), statesOf(positionOf(trueRepeatGame))
	again := positionOf(falseRepeatGame).Minute()
	earlier, loop := finishing.firstWithSandOf(again), looping[0].Fate()
	rules := words.Say("sandglass.learn.rule.fall").Then(words.Say("sandglass.learn.rule.finish")).Then(words.Say("sandglass.learn.rule.turn"))
	return []learn.Exercise{
		{
			Text:   words.Say("sandglass.sheet.minute", rules),
			Boards: []markup.Node{art.row(predicted)},
			Table:  minuteTable(tr, predicted, true),
			Answer: turningAnswer(predicted),
		},
		{
			Text:   words.Say("sandglass.sheet.run", finishing[0].Order(), again, earlier),
			Boards: []markup.Node{art.row(finishing[0])},
			Table:  finishing.table(tr, true),
			Lines:  1,
			Answer: words.Say("sandglass.sheet.run.answer", finishing.arrowAt(again), finishing.arrowAt(earlier), len(finishing)-1),
		},
		{Text: words.Say("sandglass.sheet.hunt", l.three.glasses), Table: l.three.table(tr), Lines: 3, Answer: l.three.summary()},
		{Text: words.Say("sandglass.sheet.trick", l.four.glasses), Lines: 2, Answer: l.four.quickOrders()},
		{Text: words.Say("sandglass.sheet.count", classicGlasses), Lines: 2, Answer: sheetCount(classicGlasses)},
		{
			Text:   words.Say("sandglass.sheet.never", looping[0].Order()),
			Boards: []markup.Node{art.row(looping[0])},
			Table:  looping.table(tr, true),
			Lines:  2,
			Answer: repeatAnswer(loop),
		},
		{Text: words.Say("sandglass.sheet.cap"), Table: l.limits.table(tr), Lines: 2, Answer: words.Say("sandglass.sheet.cap.answer")},
	}
}

func sheetCount(glasses int) words.Phrase {
	first, second := factorial(glasses-1), factorial(glasses-2)
	return words.Say("sandglass.sheet.count.answer", glasses, first, glasses-1, second, first+second)
}

func (h *hunt) table(tr words.Translator) learn.Table {
	head, results := []string{tr.Say("sandglass.sheet.order")}, []learn.Cell{{Text: tr.Say("sandglass.sheet.finish")}}
	for _, c := range h.cards() {
		head = append(head, words.List(c.order, ", "))
		results = append(results, learn.Cell{Text: tr.Speak(c.result()), Secret: true})
	}
	return learn.Table{Head: head, Rows: [][]learn.Cell{results}}
}

func (h *hunt) quickOrders() words.Phrase {
	var orders words.Phrase
	for _, c := range h.cards() {
		if c.finish == quickMinute {
			orders = orders.Then(words.Say("sandglass.sheet.listed", words.List(c.order, ",")))
		}
	}
	return words.Say("sandglass.sheet.trick.answer", orders, h.glasses, h.glasses-1)
}

// table has the sizes that need no worker, with their caps left to the learner.
func (l *limits) table(tr words.Translator) learn.Table {
	sizes := countUp(fewestGlasses, classicGlasses)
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
