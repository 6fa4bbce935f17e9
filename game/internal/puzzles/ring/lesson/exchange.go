package lesson

import (
	"slices"
	"strconv"
	"strings"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/words"
)

// exchangeSeat is the one whose child changes places with child 1.
const exchangeSeat = 4

func askSwap(c learn.Context) learn.Idea {
	_, final := classic.BestEnding(inOrder(swapPeople))
	return learn.Idea{Text: words.Say("ring.swap.ask", slices.Index(final, 1)+1), Question: learn.AskToSolve(c, true), Answer: swapAnswer()}
}

// listsTheSwap reports whether the answer, which is the best route, is showing.
func listsTheSwap(c learn.Context) bool { return c.Earned }

func swapAnswer() words.Phrase {
	route, _ := classic.BestEnding(inOrder(swapPeople))
	_, distance, _ := trace(inOrder(swapPeople), route)
	walk := distance - len(route)*swapPeople
	return words.Say("ring.swap.answer", len(route), swapPeople, walk, distance, strings.Join(route, ", "))
}

// showOwnDrops fills a table as the learner plays.
func showOwnDrops(c learn.Context) []markup.Node {
	const mostRows = 6
	legs, _, _ := trace(inOrder(swapPeople), movesMade(c.Game))
	table := dropsTable(c.Tr, swapPeople, legs)
	table.Caption = c.Tr.Say("ring.drops.own")
	table.Rows = table.Rows[max(0, len(legs)-mostRows):]
	if !c.Game.Solved() {
		table.Rows = append(table.Rows, []learn.Cell{numberCell(len(legs) + 1), {}, {}, {}, {}})
	}
	return []markup.Node{table.Node(true)}
}

// dropsTable has a row for each drop.
func dropsTable(tr words.Translator, people int, legs []leg) learn.Table {
	table := learn.Table{Head: []string{tr.Say("ring.drops.drop"), tr.Say("ring.drops.runner"), tr.Say("ring.drops.seat"),
		tr.Say("ring.drops.price"), tr.Say("ring.chart.total")}}
	total := 0
	for i, leg := range legs {
		total += people + leg.walk
		price := learn.Cell{Text: strconv.Itoa(people) + " + " + strconv.Itoa(leg.walk)}
		table.Rows = append(table.Rows, []learn.Cell{numberCell(i + 1), numberCell(leg.runner), numberCell(leg.seat), price, numberCell(total)})
	}
	return table
}

// exchangeKey goes on to the pairs without child 1, whom the first drop puts out for nothing.
func exchangeKey() words.Phrase {
	first, final := inOrder(classicPeople).Seats(), inOrder(classicPeople).Seats()
	slices.Reverse(final[1:3])
	return askExchange(learn.Context{}).Answer.Then(words.Say("ring.sheet.exchange-answer", exchangeCost(classicPeople), newAccount(first, final).total()))
}

func askExchange(learn.Context) learn.Idea {
	legs, distance, _ := trace(inOrder(classicPeople), exchangeMoves(exchangeSeat))
	laps, there, back := len(legs)*classicPeople, legs[1].walk, legs[2].walk
	wrong := func(got int) words.Phrase {
		switch {
		case got == laps:
			return words.Say("ring.exchange.no-walk")
		case got == laps+there, got == laps+back:
			return words.Say("ring.exchange.one-way")
		case got == laps+2*there:
			return words.Say("ring.exchange.clockwise", exchangeSeat)
		case got < laps:
			return words.Say("ring.exchange.few", classicPeople)
		}
		return words.Say("ring.exchange.try", exchangeSeat)
	}
	return learn.Idea{
		Text:     words.Say("ring.exchange.ask", classicPeople, exchangeSeat),
		Question: learn.AskNumber(distance, wrong),
		Answer:   words.Say("ring.exchange.answer", len(legs), there, back, distance/classicPeople, classicPeople, distance),
	}
}

func showExchange(c learn.Context) []markup.Node {
	start, w := inOrder(classicPeople), largeWheel(classicPeople)
	const other = exchangeSeat - 1
	parts := []markup.Node{w.floor(), w.chords(cycle{seats: []int{0, other}}, c.Earned), w.halo(0), w.halo(other)}
	parts = append(parts, w.children(start.Seats())...)
	alternative := words.Say("ring.exchange.picture", classicPeople, exchangeSeat)
	if c.Earned {
		legs, _, _ := trace(start, exchangeMoves(exchangeSeat))
		there, back := words.Say("ring.exchange.walks", legs[1].runner, legs[1].walk), words.Say("ring.exchange.walks", legs[2].runner, legs[2].walk)
		parts = append(parts, w.arrow(0, other, chart.Cursor), w.arrow(other, classicPeople, chart.Berry),
			chart.Text(c.Tr.Speak(there), paint.Pt(chart.Width-4, 10), 11, "end"),
			chart.Text(c.Tr.Speak(back), paint.Pt(4, wheelHeight-8), 11, "start"))
		alternative = alternative.Then(words.Say("ring.exchange.arrows", there, back))
	}
	return []markup.Node{chart.Figure(c.Tr, "ring-exchange", "img", wheelHeight, c.Tr.Speak(alternative), parts)}
}
