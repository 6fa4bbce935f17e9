package lesson

import (
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
)

// The end of the lesson's second part: the same sum for any number of frogs, in a table.

// wrongTotal replies to a wrong number of moves for a usual start.
func wrongTotal(best makeup) func(got int) words.Phrase {
	return func(got int) words.Phrase {
		switch got {
		case best.jumps:
			return words.Say("frogs.total.only-jumps")
		case best.steps:
			return words.Say("frogs.total.only-steps")
		case best.distance():
			return words.Say("frogs.total.distance")
		case best.jumps + best.steps/2:
			return words.Say("frogs.total.few-steps")
		}
		return words.Say("frogs.total.table")
	}
}

func askFormula(c learn.Context) learn.Idea {
	best := bestMakeup(c.Start)
	text := words.Say("frogs.formula.text", applied)
	if !mayTellAll(c, "jumps", "distance", "steps") {
		text = words.Say("frogs.formula.text-alone", applied)
	}
	return learn.Idea{
		Text:     text,
		Question: learn.AskNumber(best.moves(), wrongTotal(best)),
		Answer:   words.Say("frogs.formula.answer", best.jumps, best.steps, best.moves()),
	}
}

// column is one of a derivation: the jumps, the distance, the steps and the moves.
type column struct {
	heading string
	cells   [4]learn.Cell
}

func numberColumn(heading string, s rows.Size, secret bool) column {
	best := bestMakeup(startOf(s))
	filled := column{heading: heading}
	for i, number := range [...]int{best.jumps, best.distance(), best.steps, best.moves()} {
		filled.cells[i] = numberCell(number, secret)
	}
	return filled
}

func formulaColumn(heading string, formulas [4]string) column {
	filled := column{heading: heading}
	for i, formula := range formulas {
		filled.cells[i] = learn.Cell{Text: formula, Secret: true}
	}
	return filled
}

func aSide(tr words.Translator, frogs any) string { return tr.Say("frogs.table.a-side", frogs) }

func evenFormulas(tr words.Translator) column {
	return formulaColumn(aSide(tr, "n"), [...]string{"n × n", "2n × (n + 1)", "2n", "n × (n + 2)"})
}

func unevenFormulas(tr words.Translator) column {
	return formulaColumn(tr.Say("frogs.table.against", "m", "n"), [...]string{"mn", "2mn + m + n", "m + n", "mn + m + n"})
}

func derivationTable(tr words.Translator, columns ...column) learn.Table {
	table := learn.Table{Head: []string{tr.Say("frogs.table.frogs")}}
	for _, label := range [...]string{"frogs.count.jumps", "frogs.table.distance", "frogs.count.steps", "frogs.cost"} {
		table.Rows = append(table.Rows, []learn.Cell{{Text: tr.Say(label)}})
	}
	for _, each := range columns {
		table.Head = append(table.Head, each.heading)
		for i, cell := range each.cells {
			table.Rows[i] = append(table.Rows[i], cell)
		}
	}
	marked(table.Rows[len(table.Rows)-1])
	return table
}

func showFormula(c learn.Context) []markup.Node {
	const example, general = 1, 2 // columns
	table := derivationTable(c.Tr,
		numberColumn(aSide(c.Tr, derived), even(derived), false), evenFormulas(c.Tr), numberColumn(aSide(c.Tr, applied), even(applied), true))
	known := [...]bool{c.MayTell("jumps"), c.MayTell("distance"), c.MayTell("steps"), mayTellBest(c, derived)}
	for i, row := range table.Rows {
		if !known[i] {
			row[example] = learn.Cell{}
		}
		// The formula for the total is this step's answer.
		row[general].Secret = !known[i] || i == len(known)-1
	}
	return []markup.Node{table.Node(c.Earned)}
}
