package lesson

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/backtrack"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/words"
)

// Worksheet implements learn.Lesson.
func (l *lesson) Worksheet(tr words.Translator) []learn.Exercise {
	swap, _ := classic.BestEnding(inOrder(swapPeople))
	plan, planDistance := obviousPlan(classicPeople)
	nested, _ := classic.BestEnding(inOrder(classicPeople))
	best := play.Judge(inOrder(classicPeople)).Cost
	planTable := routeTable(tr, classicPeople, plan)
	for i := range planTable.Rows[0] {
		planTable.Rows[0][i].Secret = false
	}
	mirrors := gapMirror().line().Then(gapMirror().pairs()).Then(planMirror().line()).Then(planMirror().pairs())
	return []learn.Exercise{
		{Text: words.Say("ring.sheet.swap", swap[1]), Boards: []markup.Node{board(swapPeople)}, Table: routeTable(tr, swapPeople, swap),
			Answer: swapAnswer()},
		{Text: words.Say("ring.sheet.exchange", classicPeople, exchangeSeat), Boards: []markup.Node{board(classicPeople)}, Lines: 1,
			Answer: exchangeKey()},
		{Text: words.Say("ring.sheet.mirrors"), Lines: 1, Answer: mirrors.Then(askMirror(learn.Context{}).Answer),
			Boards: []markup.Node{board(classicPeople, gapMirror()), board(classicPeople, planMirror()), board(classicPeople), board(classicPeople)}},
		{Text: words.Say("ring.sheet.bound"), Table: boundsTable(tr), Answer: words.Say("ring.sheet.bound-answer")},
		{Text: words.Say("ring.sheet.obvious", classicPeople), Table: planTable, Lines: 1,
			Answer: words.Say("ring.sheet.obvious-answer", planDistance, planDistance-best)},
		{Text: words.Say("ring.sheet.nest"), Boards: []markup.Node{board(classicPeople), board(classicPeople)}, Table: routeTable(tr, classicPeople, nested),
			Answer: words.Say("ring.sheet.nest-answer", best, newRoutes(inOrder(classicPeople)).count)},
		l.small.exercise(tr),
	}
}

// board is an ordered ring to draw on, with any mirrors.
func board(people int, mirrors ...mirror) markup.Node {
	const side, radius = 120.0, 42.0
	w := newWheel(paint.Pt(side/2, side/2), radius, people)
	parts := []markup.Node{chart.Disc(chart.Rule, w.circle.Centre, radius), chart.Disc(chart.Paper, w.circle.Centre, radius-1)}
	for _, m := range mirrors {
		parts = append(parts, w.mirrorLine(m))
	}
	return chart.Small(side, side, append(parts, w.children(inOrder(people).Seats())...)...).And("width", "30mm")
}

// routeTable has a column for each drop, to be filled in.
func routeTable(tr words.Translator, people int, moves []string) learn.Table {
	table := tableOfRows(tr, "ring.drops.drop", "ring.drops.seat", "ring.drops.runner", "ring.cost", "ring.chart.total")
	legs, _, _ := trace(inOrder(people), moves)
	total := 0
	for i, leg := range legs {
		total += people + leg.walk
		addColumn(&table, i+1, leg.seat, leg.runner, people+leg.walk, total)
	}
	return table
}

func boundsTable(tr words.Translator) learn.Table {
	const largest = 10
	table := tableOfRows(tr, "field.people", "ring.sheet.pairs", "ring.sheet.one-swap", "ring.chart.least")
	for people := classic.FewestPeople; people <= largest; people++ {
		best := play.Judge(inOrder(people)).Cost
		addColumn(&table, people, best/exchangeCost(people), exchangeCost(people), best)
	}
	return table
}

// tableOfRows has only its first column, from those messages.
func tableOfRows(tr words.Translator, head string, rows ...string) learn.Table {
	table := learn.Table{Head: []string{tr.Say(head)}}
	for _, key := range rows {
		table.Rows = append(table.Rows, []learn.Cell{{Text: tr.Say(key)}})
	}
	return table
}

func addColumn(table *learn.Table, head int, secrets ...int) {
	table.Head = append(table.Head, strconv.Itoa(head))
	for row, secret := range secrets {
		table.Rows[row] = append(table.Rows[row], secretCell(secret))
	}
}

// exercise has the learner be the computer.
func (t *tree) exercise(tr words.Translator) learn.Exercise {
	marks := map[backtrack.Outcome]string{backtrack.Deeper: "ring.sheet.deeper", backtrack.Cut: "ring.tree.key-cut", backtrack.Solved: "ring.tree.key-solved"}
	table := learn.Table{Head: []string{tr.Say("ring.sheet.seats"), tr.Say("ring.chart.total"), tr.Say("ring.sheet.verdict")}}
	for _, b := range t.all() {
		verdict := learn.Cell{Text: tr.Say(marks[b.Outcome]), Secret: true}
		table.Rows = append(table.Rows, []learn.Cell{{Text: strings.Join(b.moves, ", ")}, secretCell(b.Distance), verdict})
	}
	return learn.Exercise{Text: words.Say("ring.sheet.search", t.people, t.all()[0].limit), Table: table,
		Answer: words.Say("ring.tree.finished", len(t.all()), t.result.Routes, t.result.Limit)}
}
