package lesson

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/frogs/scene"
	"hopdropflip/game/internal/words"
)

// Worksheet implements learn.Lesson. Its answers are true under both rules for jumping.
func (l lesson) Worksheet(tr words.Translator) []learn.Exercise {
	small := learn.Table{Head: makeupHead(tr, tr.Say("frogs.table.side"))}
	var starts []markup.Node
	for frogs := 1; frogs <= explored; frogs++ {
		small.Rows = append(small.Rows, makeupRow(strconv.Itoa(frogs), bestMakeup(startOf(even(frogs))), true))
		starts = append(starts, l.board(even(frogs).UsualRow()))
	}
	four, five := bestMakeup(startOf(even(predicted))), bestMakeup(startOf(even(derived)))
	large, three, against := even(derived), startOf(even(explored)), bestMakeup(startOf(uneven()))
	solved := solutionAlong(three, bestMoves(three))
	general := derivationTable(tr, evenFormulas(tr), numberColumn(aSide(tr, applied), even(applied), true))
	oneGap, rivalsOnly, anyFrog := gapMakeups()
	return []learn.Exercise{
		{
			Text: words.Say("frogs.sheet.solve", words.Say("frogs.rule.2")), Boards: starts, Table: small,
			TextUnder: map[string]words.Phrase{"jump=other": words.Say("frogs.sheet.solve", words.Say("frogs.rule-other"))},
			Answer:    words.Say("frogs.sheet.solved", explored, strings.Join(bestMoves(three), ", ")),
		},
		{
			Text: words.Say("frogs.sheet.predict", predicted), Boards: []markup.Node{coinBoard(len(even(predicted).UsualRow()))}, Lines: 1,
			Answer: four.sum(),
		},
		{
			Text: words.Say("frogs.sheet.jumps", derived), Boards: []markup.Node{l.board(large.UsualRow())}, Lines: 2,
			Answer: words.Say("frogs.pass.answer").Then(words.Say("frogs.jumps.answer", derived, five.jumps)).Then(words.Say("frogs.sheet.own")),
		},
		{
			Text: words.Say("frogs.sheet.steps", derived), Lines: 2,
			Answer: words.Say("frogs.distance.answer", eachTravels(large), 2*derived, five.distance()).
				Then(words.Say("frogs.steps.answer", five.distance(), five.jumps, five.steps, five.moves())),
		},
		{Text: words.Say("frogs.sheet.formula", applied), Table: general, Answer: words.Say("frogs.sheet.formulas")},
		{
			Text: words.Say("frogs.sheet.phases", explored), Boards: []markup.Node{l.board(alternatingRow(three))}, Lines: 1,
			Answer: words.Say("frogs.sheet.turns", solved.turns, solved.firstPhase()),
		},
		{
			Text: words.Say("frogs.sheet.uneven", uneven().Left, uneven().Right), Boards: []markup.Node{l.board(uneven().UsualRow())}, Table: unevenTable(tr),
			Answer: words.Say("frogs.uneven.answer", uneven().Left, uneven().Right, against.jumps, against.steps, against.moves()),
		},
		{
			Text: words.Say("frogs.sheet.gap"), Boards: []markup.Node{l.board(twoGaps().UsualRow())}, Table: gapTable(tr, 0),
			Answer: words.Say("frogs.gap.answer", rivalsOnly.jumps, 2*gapped, oneGap.moves(), rivalsOnly.moves()).
				Then(words.Say("frogs.shortcut.beaten", rivalsOnly.moves()-anyFrog.moves(), anyFrog.moves())),
		},
	}
}

// The size on paper of a stone with a frog, and of one that takes a coin, in mm.
const boardCell, coinCell = 9, 19

// drawnCell is a stone's width in a board's own units.
const drawnCell = 28.0

// board is a row on paper, with a stone's width after it to part it from the next.
func (l lesson) board(row string) markup.Node {
	s := strip{ground: scene.FrogHeight * drawnCell, cell: drawnCell}
	cells := len(row) + 1
	return chart.Small(float64(cells)*drawnCell, s.bottom(), l.drawRow(row, s)...).And("width", strconv.Itoa(cells*boardCell)+"mm")
}

// coinBoard is a row of empty stones to play on.
func coinBoard(stones int) markup.Node {
	const radius, line = drawnCell/2 - 1, 0.4
	var parts []markup.Node
	for i := range stones {
		middle := paint.Pt((float64(i)+0.5)*drawnCell, drawnCell/2)
		parts = append(parts, chart.Disc(chart.Ink, middle, radius), chart.Disc(chart.Paper, middle, radius-line), chart.Text(strconv.Itoa(i+1), middle, 6, "middle"))
	}
	return chart.Small(float64(stones)*drawnCell, drawnCell, parts...).And("width", strconv.Itoa(stones*coinCell)+"mm")
}
