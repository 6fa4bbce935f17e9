package lesson

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/frogs"
)

// The lesson's fourth part: unequal families, and a second gap.

func askUneven(c learn.Context) learn.Idea {
	s, best := rows.SizeOf(c.Start.String()), bestMakeup(c.Start)
	wrong := func(got int) words.Phrase {
		for _, frogs := range [...]int{s.Left, s.Right, (s.Left + s.Right) / 2} {
			if got == bestMakeup(startOf(even(frogs))).moves() && got != best.jumps && mayTellBest(c, frogs) {
				return words.Say("frogs.uneven.even", frogs)
			}
		}
		return wrongTotal(best)(got)
	}
	greenWay, redWay := s.Right+s.Gaps, s.Left+s.Gaps
	return learn.Idea{
		Text:     words.Say("frogs.uneven.text", s.Left, s.Right, greenWay, redWay),
		Question: learn.AskNumber(best.moves(), wrong),
		Answer:   words.Say("frogs.uneven.answer", s.Left, s.Right, best.jumps, best.steps, best.moves()),
	}
}

func unevenTable(tr words.Translator) learn.Table {
	s := uneven()
	return derivationTable(tr, numberColumn(tr.Say("frogs.table.against", s.Left, s.Right), s, true), unevenFormulas(tr))
}

func (l lesson) showUneven(c learn.Context) []markup.Node {
	return append([]markup.Node{unevenTable(c.Tr).Node(c.Earned)}, l.showPairs(c)...)
}

// gapMakeups gives the best with one gap, and with two under each rule.
func gapMakeups() (oneGap, rivalsOnly, anyFrog makeup) {
	start := startOf(twoGaps())
	return bestMakeup(startOf(even(gapped))), bestMakeup(start.WithJump(frogs.JumpOther)), bestMakeup(start)
}

func askGap(c learn.Context) learn.Idea {
	oneGap, rivalsOnly, anyFrog := gapMakeups()
	wrong := func(got int) words.Phrase {
		switch got {
		case oneGap.moves():
			return words.Say("frogs.gap.same")
		case oneGap.moves() + 1, oneGap.moves() + gapped:
			if got == anyFrog.moves() && !rows.JumpsOnlyRivals(c.Start) && c.MayTell("shortcut") {
				return words.Say("frogs.gap.own-jumps")
			}
			return words.Say("frogs.gap.every-frog", 2*gapped)
		case rivalsOnly.distance():
			return words.Say("frogs.total.distance")
		}
		return words.Say("frogs.gap.pairs")
	}
	question := words.Say("frogs.gap.suppose")
	if rows.JumpsOnlyRivals(c.Start) {
		question = words.Say("frogs.gap.now")
	}
	if !mayTellBest(c, gapped) {
		return learn.Idea{
			Text:     words.Say("frogs.gap.text-alone", gapped).Then(question),
			Question: learn.AskNumber(rivalsOnly.moves(), func(int) words.Phrase { return words.Say("frogs.gap.method") }),
			Answer:   rivalsOnly.sum(),
		}
	}
	return learn.Idea{
		Text:     words.Say("frogs.gap.text", gapped, oneGap.moves()).Then(question),
		Question: learn.AskNumber(rivalsOnly.moves(), wrong),
		Answer:   words.Say("frogs.gap.answer", rivalsOnly.jumps, 2*gapped, oneGap.moves(), rivalsOnly.moves()),
	}
}

// The rows of gapTable.
const (
	oneGapRow = iota
	rivalsOnlyRow
	anyFrogRow
)

// gapTable has three rows, of which the first known are not secret.
func gapTable(tr words.Translator, known int) learn.Table {
	oneGap, rivalsOnly, anyFrog := gapMakeups()
	return learn.Table{Head: makeupHead(tr, aSide(tr, gapped)), Rows: [][]learn.Cell{
		makeupRow(tr.Say("frogs.table.one-gap"), oneGap, known <= oneGapRow),
		makeupRow(tr.Say("frogs.table.rivals-only"), rivalsOnly, known <= rivalsOnlyRow),
		makeupRow(tr.Say("frogs.table.any-frog"), anyFrog, known <= anyFrogRow),
	}}
}

func showGap(c learn.Context) []markup.Node {
	table := gapTable(c.Tr, 1)
	if !mayTellBest(c, gapped) {
		keepEmpty(table.Rows[oneGapRow])
	}
	marked(table.Rows[rivalsOnlyRow])
	table.Rows = table.Rows[:anyFrogRow]
	return []markup.Node{table.Node(c.Earned)}
}

// mayTellAnyFrog is about the best with two gaps under the usual rule, once the
// shortcut's task is done. Under the other rule that task does not earn it.
func mayTellAnyFrog(c learn.Context) bool {
	return !c.HideAnswers || !rows.JumpsOnlyRivals(c.Start) || hasSolved(c, twoGaps().Query()+"&jump="+frogs.JumpAny.String())
}

// askShortcut tests the prediction of askGap, so it names that number only once it is earned.
func askShortcut(c learn.Context) learn.Idea {
	_, rivalsOnly, anyFrog := gapMakeups()
	saved := rivalsOnly.moves() - anyFrog.moves()
	key, answer := "frogs.shortcut.beat", words.Say("frogs.shortcut.beaten", saved, anyFrog.moves())
	if rows.JumpsOnlyRivals(c.Start) {
		key = "frogs.shortcut.test"
		answer = words.Say("frogs.shortcut.tested", rivalsOnly.moves(), saved, anyFrog.moves())
	}
	if !mayTellAnyFrog(c) {
		answer = words.Say("frogs.shortcut.tested-alone", rivalsOnly.moves())
	}
	text := words.Say(key + "-alone")
	if c.HasEarned("gap") {
		text = words.Say(key, rivalsOnly.moves())
	}
	return learn.Idea{Text: text, Question: learn.AskToSolve(c, true), Answer: answer}
}

func showShortcut(c learn.Context) []markup.Node {
	known, played := 1, anyFrogRow
	if c.HasEarned("gap") {
		known = 2
	}
	if rows.JumpsOnlyRivals(c.Start) {
		played = rivalsOnlyRow
	}
	table := gapTable(c.Tr, known)
	marked(table.Rows[played])
	for row, mayTell := range [...]bool{
		oneGapRow:     mayTellBest(c, gapped),
		rivalsOnlyRow: played == rivalsOnlyRow || c.MayTell("gap"),
		anyFrogRow:    mayTellAnyFrog(c),
	} {
		if !mayTell {
			keepEmpty(table.Rows[row])
		}
	}
	return []markup.Node{table.Node(c.Earned)}
}
