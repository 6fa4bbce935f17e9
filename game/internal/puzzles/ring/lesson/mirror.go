package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// mirror is one way to reverse the classic ring, named by the seat, from 0, to
// which it sends child 1.
type mirror int

// partnerChild is the one whose mirror image the learner points at: the runner
// after the first drop.
const partnerChild = 1

// gapMirror passes between seats, and is the next to planMirror.
func gapMirror() mirror { return planMirror() - 1 }

// planMirror is that of the obvious plan.
func planMirror() mirror {
	moves, _ := obviousPlan(classicPeople)
	_, _, end := trace(inOrder(classicPeople), moves)
	return mirror(slices.Index(end.Seats(), 1))
}

func (m mirror) account() account {
	return newAccount(inOrder(classicPeople).Seats(), ending(classicPeople, int(m)))
}

// goodMirrors are those that leave the most children seated.
func goodMirrors() (good []mirror) {
	most := 0
	for m := range mirror(classicPeople) {
		seated := len(m.account().seated())
		if seated > most {
			most, good = seated, nil
		}
		if seated == most {
			good = append(good, m)
		}
	}
	return good
}

// draw shows the mirror and its pairs, with the children on those seats.
func (m mirror) draw(w wheel, seats []int, markSeated bool) []markup.Node {
	a := m.account()
	parts := []markup.Node{w.floor(), w.glass(m)}
	for _, pair := range a.cycles {
		parts = append(parts, w.chords(pair, a.arrived(pair, seats)))
	}
	for _, child := range a.seated() {
		if markSeated {
			parts = append(parts, w.halo(child-1))
		}
	}
	return append(parts, w.children(seats)...)
}

// line says where the mirror stands.
func (m mirror) line() words.Phrase {
	near := int(m)/2 + 1
	far := near + classicPeople/2
	if m%2 == 0 {
		return words.Say("ring.mirror.through", near, far)
	}
	return words.Say("ring.mirror.between", near, near+1, far, far%classicPeople+1)
}

// pairs says who swaps with whom.
func (m mirror) pairs() (all words.Phrase) {
	for _, pair := range m.account().cycles {
		all = all.Then(words.Say("ring.mirror.pair", pair.seats[0]+1, pair.seats[1]+1))
	}
	return all
}

func askPartner(learn.Context) learn.Idea {
	final := gapMirror().account().final
	want := slices.Index(final, partnerChild) + 1
	// The seats between the child and the image lie half on each side.
	firstBeyond := (partnerChild+want)/2 + 1
	question := learn.AskNumber(want, func(got int) words.Phrase {
		switch {
		case got == partnerChild+classicPeople/2:
			return words.Say("ring.partner.opposite")
		case got < firstBeyond, got >= firstBeyond+classicPeople/2:
			return words.Say("ring.partner.same-side")
		}
		return words.Say("ring.partner.distance", partnerChild)
	})
	question.Kind = learn.Piece
	return learn.Idea{Text: words.Say("ring.partner.ask", partnerChild, gapMirror().line()), Question: question,
		Answer: words.Say("ring.partner.answer", partnerChild, want, final)}
}

func showPartner(c learn.Context) []markup.Node {
	m, w, seats := gapMirror(), largeWheel(classicPeople), inOrder(classicPeople).Seats()
	parts := append([]markup.Node{w.floor(), w.glass(m), w.halo(partnerChild - 1)}, w.children(seats)...)
	alternative := m.line()
	if c.Earned {
		parts = m.draw(w, seats, false)
		alternative = alternative.Then(m.pairs())
	}
	return []markup.Node{chart.Figure(c.Tr, "ring-mirror", "img", wheelHeight, c.Tr.Speak(alternative), parts)}
}

func askMirror(learn.Context) learn.Idea {
	best := goodMirrors()[0].account()
	want := len(best.seated())
	wrong := func(got int) words.Phrase {
		switch {
		case got == len(best.cycles), got == classicPeople-want:
			return words.Say("ring.mirror.movers")
		case got > want:
			return words.Say("ring.mirror.many")
		case got > 0:
			return words.Say("ring.mirror.both-ends")
		}
		return words.Say("ring.mirror.turn-it")
	}
	return learn.Idea{Text: words.Say("ring.mirror.ask"), Question: learn.AskNumber(want, wrong),
		Answer: words.Say("ring.mirror.answer", want, len(best.cycles), len(gapMirror().account().cycles))}
}

func (m *mirror) show(c learn.Context) []markup.Node {
	parts := m.draw(largeWheel(classicPeople), inOrder(classicPeople).Seats(), c.Earned)
	return []markup.Node{
		markup.El("div", "class", "row pager").With(
			markup.Button("lesson-turn", "").Says(c.Tr.Say("ring.mirror.turn")),
			markup.El("span", "class", "note", "aria-live", "polite").Says(c.Tr.Speak(m.line()))),
		chart.Figure(c.Tr, "ring-mirror", "img", wheelHeight, c.Tr.Speak(m.line().Then(m.pairs())), parts),
	}
}

func (m *mirror) do(_ learn.Host, action, _ string) {
	if action == "turn" {
		*m = (*m + 1) % classicPeople
	}
}

func askBound(learn.Context) learn.Idea {
	a, each := planMirror().account(), exchangeCost(classicPeople)
	pairs, best := len(a.cycles), play.Judge(inOrder(classicPeople)).Cost
	wrong := func(got int) words.Phrase {
		switch got {
		case each:
			return words.Say("ring.bound.one")
		case 2 * pairs * each, classicPeople * each:
			return words.Say("ring.bound.children", each)
		case classicPeople / 2 * each:
			return words.Say("ring.bound.all")
		}
		return words.Say("ring.bound.count")
	}
	return learn.Idea{Text: words.Say("ring.bound.ask", len(a.seated()), classicPeople, each),
		Question: learn.AskNumber(best, wrong), Answer: words.Say("ring.bound.answer", pairs, each, best)}
}

func showBound(c learn.Context) []markup.Node {
	m, start := planMirror(), inOrder(classicPeople)
	if c.Earned {
		return []markup.Node{drawAccount(c.Tr, m.account(), start, nil)}
	}
	parts := m.draw(largeWheel(classicPeople), start.Seats(), true)
	return []markup.Node{chart.Figure(c.Tr, "ring-mirror", "img", wheelHeight, c.Tr.Speak(m.line().Then(m.pairs())), parts)}
}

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
		parts = append(parts, m.draw(newWheel(centre, radius, classicPeople), inOrder(classicPeople).Seats(), true)...)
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
