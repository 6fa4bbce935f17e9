package frogs

import (
	"strconv"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

// The lesson's second part: count the jumps and the distance, which leaves the steps.

func askPass(c learn.Context) learn.Idea {
	s := sizeOf(c.Start.String())
	wrong := func(got int) words.Phrase {
		switch {
		case got == 0:
			return words.Say("frogs.pass.never")
		case got >= s.right:
			return words.Say("frogs.pass.all")
		}
		return words.Say("frogs.pass.again")
	}
	return learn.Idea{
		Text:     words.Say("frogs.pass.text"),
		Question: learn.AskNumber(bestTally(c.Start).jumps/(s.left*s.right), wrong),
		Answer:   words.Say("frogs.pass.answer"),
	}
}

func (l lesson) showPass(c learn.Context) []markup.Node {
	s := sizeOf(c.Start.String())
	frontGreen, frontRed := s.left, s.left+s.gaps+1
	return []markup.Node{l.journeyFigure(c.Tr, s, []int{frontGreen, frontRed}, "")}
}

func askJumps(c learn.Context) learn.Idea {
	s, jumps := sizeOf(c.Start.String()), bestTally(c.Start).jumps
	wrong := func(got int) words.Phrase {
		switch got {
		case s.left:
			return words.Say("frogs.jumps.one-frog")
		case s.left + s.right:
			return words.Say("frogs.jumps.added")
		case 2 * jumps:
			return words.Say("frogs.jumps.twice")
		}
		return words.Say("frogs.jumps.grid")
	}
	return learn.Idea{
		Text:     words.Say("frogs.jumps.text", s.left),
		Question: learn.AskNumber(jumps, wrong),
		Answer:   words.Say("frogs.jumps.answer", s.left, jumps),
	}
}

func (l lesson) showPairs(c learn.Context) []markup.Node {
	return []markup.Node{l.pairsFigure(c.Tr, c.Game.Now().Position.String(), c.Earned)}
}

// What comes of a jump over a frog's own family, as the options are numbered.
const (
	ownJumpWins = iota + 1
	ownJumpJams
	ownJumpIsRefused
)

// ownJump is that of the second green frog over the first, from the usual start.
func ownJump(start solver.Position) (h hop, next solver.Position, outcome int) {
	front := sizeOf(start.String()).left
	h = hop{front - 1, front + 1, green}
	next, _, err := start.Play(strconv.Itoa(h.from))
	switch {
	case err != nil:
		return h, nil, ownJumpIsRefused
	case play.Judge(next).Solvable:
		return h, next, ownJumpWins
	}
	return h, next, ownJumpJams
}

func askOwnJump(c learn.Context) learn.Idea {
	h, _, outcome := ownJump(c.Start)
	options := []words.Phrase{words.Say("frogs.own.wins"), words.Say("frogs.own.jams"), words.Say("frogs.own.refused")}
	wrong := func(got int) words.Phrase {
		if got == ownJumpWins && outcome == ownJumpJams {
			return words.Say("frogs.own.play-on")
		}
		return words.Say("frogs.own.try", h.from)
	}
	answer := words.Say("frogs.own.answer-jams")
	if outcome == ownJumpIsRefused {
		answer = words.Say("frogs.own.answer-refused")
	}
	return learn.Idea{
		Text:     words.Say("frogs.own.text", h.from),
		Question: learn.AskChoice(options, outcome, wrong),
		Answer:   answer.Then(words.Say("frogs.own.only")),
	}
}

func (l lesson) showOwnJump(c learn.Context) []markup.Node {
	h, next, outcome := ownJump(c.Start)
	if c.Earned && outcome == ownJumpJams {
		jam, _ := next.(frogs.Row).Jam()
		return []markup.Node{l.rowFigure(c.Tr, "frogs-jam", next.String(), nil, jam)}
	}
	return []markup.Node{l.rowFigure(c.Tr, "frogs-own", c.Start.String(), []hop{h}, nil)}
}

// eachTravels is how far a frog goes between two equal families.
func eachTravels(s size) int { return distanceLeft(s.usualRow()) / (s.left + s.right) }

func askDistance(c learn.Context) learn.Idea {
	row := c.Start.String()
	s, distance := sizeOf(row), distanceLeft(row)
	each := eachTravels(s)
	wrong := func(got int) words.Phrase {
		switch got {
		case each - 1:
			return words.Say("frogs.distance.no-gap")
		case each + 1:
			return words.Say("frogs.distance.own-stone")
		case len(row), len(row) - 1:
			return words.Say("frogs.distance.whole-row", s.left)
		}
		return words.Say("frogs.distance.count", s.left, len(row))
	}
	return learn.Idea{
		Text:     words.Say("frogs.distance.text", s.left, len(row)),
		Question: learn.AskNumber(each, wrong),
		Answer:   words.Say("frogs.distance.answer", each, s.left+s.right, distance),
	}
}

func (l lesson) showDistance(c learn.Context) []markup.Node {
	s := sizeOf(c.Start.String())
	if !c.Earned {
		return []markup.Node{l.journeyFigure(c.Tr, s, []int{s.left}, "?")}
	}
	var greens []int
	for stone := 1; stone <= s.left; stone++ {
		greens = append(greens, stone)
	}
	return []markup.Node{l.journeyFigure(c.Tr, s, greens, strconv.Itoa(eachTravels(s)))}
}

func askSteps(c learn.Context) learn.Idea {
	best := bestTally(c.Start)
	wrong := func(got int) words.Phrase {
		switch got {
		case best.distance() - best.jumps:
			return words.Say("frogs.steps.short-jumps")
		case 2 * best.jumps:
			return words.Say("frogs.steps.covered")
		case best.steps / 2:
			return words.Say("frogs.steps.halved")
		}
		return words.Say("frogs.steps.subtract", best.distance())
	}
	return learn.Idea{
		Text:     words.Say("frogs.steps.text", best.distance(), best.jumps),
		Question: learn.AskNumber(best.steps, wrong),
		Answer:   words.Say("frogs.steps.answer", best.distance(), best.jumps, best.steps, best.moves()),
	}
}

func showSteps(c learn.Context) []markup.Node {
	return []markup.Node{tilesFigure(c.Tr, bestTally(c.Start), c.Earned)}
}

// wrongTotal replies to a wrong number of moves for a usual start.
func wrongTotal(best tally) func(got int) words.Phrase {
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
	best := bestTally(c.Start)
	return learn.Idea{
		Text:     words.Say("frogs.formula.text", applied),
		Question: learn.AskNumber(best.moves(), wrongTotal(best)),
		Answer:   words.Say("frogs.formula.answer", best.jumps, best.steps, best.moves()),
	}
}

// reckoning is one column of a derivation: the jumps, the distance, the steps and the moves.
type reckoning struct {
	heading string
	cells   [4]learn.Cell
}

func reckon(heading string, s size, secret bool) reckoning {
	best := bestTally(s.start())
	r := reckoning{heading: heading}
	for i, number := range [...]int{best.jumps, best.distance(), best.steps, best.moves()} {
		r.cells[i] = numberCell(number, secret)
	}
	return r
}

func secretly(heading string, formulas [4]string) reckoning {
	r := reckoning{heading: heading}
	for i, formula := range formulas {
		r.cells[i] = learn.Cell{Text: formula, Secret: true}
	}
	return r
}

func aSide(tr words.Translator, frogs any) string { return tr.Say("frogs.table.a-side", frogs) }

func evenFormulas(tr words.Translator) reckoning {
	return secretly(aSide(tr, "n"), [...]string{"n × n", "2n × (n + 1)", "2n", "n × (n + 2)"})
}

func unevenFormulas(tr words.Translator) reckoning {
	return secretly(tr.Say("frogs.table.against", "m", "n"), [...]string{"mn", "2mn + m + n", "m + n", "mn + m + n"})
}

func reckoningTable(tr words.Translator, columns ...reckoning) learn.Table {
	table := learn.Table{Head: []string{tr.Say("frogs.table.frogs")}}
	for _, label := range [...]string{"frogs.count.jumps", "frogs.table.distance", "frogs.count.steps", "frogs.cost"} {
		table.Rows = append(table.Rows, []learn.Cell{{Text: tr.Say(label)}})
	}
	for _, column := range columns {
		table.Head = append(table.Head, column.heading)
		for i, cell := range column.cells {
			table.Rows[i] = append(table.Rows[i], cell)
		}
	}
	marked(table.Rows[len(table.Rows)-1])
	return table
}

func showFormula(c learn.Context) []markup.Node {
	general := evenFormulas(c.Tr)
	// All but the total are in the step's text.
	for i := range len(general.cells) - 1 {
		general.cells[i].Secret = false
	}
	table := reckoningTable(c.Tr,
		reckon(aSide(c.Tr, derived), even(derived), false), general, reckon(aSide(c.Tr, applied), even(applied), true))
	return []markup.Node{table.Node(c.Earned)}
}
