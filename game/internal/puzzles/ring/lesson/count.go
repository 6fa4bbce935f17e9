package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// routesByMirror counts the classic ring's best routes by the way they end.
func routesByMirror() (counts [classicPeople]int, total int) {
	start := inOrder(classicPeople)
	for route := range solver.Solutions(start) {
		_, _, end := trace(start, route)
		counts[slices.Index(end.Seats(), 1)]++
		total++
	}
	return counts, total
}

func askCount(learn.Context) learn.Idea {
	counts, total := routesByMirror()
	each := counts[planMirror()]
	wrong := func(got int) words.Phrase {
		switch got {
		case each:
			return words.Say("ring.all.one")
		case each * len(goodMirrors()):
			return words.Say("ring.all.first-drop")
		case each * classicPeople:
			return words.Say("ring.all.every")
		}
		return words.Say("ring.all.count", each)
	}
	return learn.Idea{Text: words.Say("ring.all.ask", each), Question: learn.AskNumber(total, wrong),
		Answer: words.Say("ring.all.answer", total/each, each, total)}
}

// showCount sets the good mirrors side by side, two in a row.
func showCount(c learn.Context) []markup.Node {
	const radius, rowHeight, columnWidth = 34.0, 98.0, chart.Width / 2
	counts, _ := routesByMirror()
	var parts []markup.Node
	var alternative words.Phrase
	good := goodMirrors()
	for i, m := range good {
		centre := paint.Pt(columnWidth*float64(i%2)+52, rowHeight*(float64(i/2)+0.5))
		parts = append(parts, m.draw(newWheel(centre, radius, classicPeople), inOrder(classicPeople).Seats(), c.MayTell("mirror"))...)
		alternative = alternative.Then(m.line())
		count := "?"
		if c.Earned || m == planMirror() {
			count = strconv.Itoa(counts[m])
			alternative = alternative.Then(words.Say("ring.all.routes", counts[m]))
		}
		parts = append(parts, chart.Text(count, centre.Add(72, 0), 20, "middle"))
	}
	height := rowHeight * float64((len(good)+1)/2)
	return []markup.Node{chart.Figure(c.Tr, "ring-mirrors", "img", height, c.Tr.Speak(alternative), parts)}
}
