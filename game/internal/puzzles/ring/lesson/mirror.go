package lesson

import (
	"slices"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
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
	parts := []markup.Node{w.floor(), w.mirrorLine(m)}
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

// figure is that on one large wheel.
func (m mirror) figure(tr words.Translator, seats []int, markSeated bool) markup.Node {
	parts := m.draw(largeWheel(classicPeople), seats, markSeated)
	return chart.Figure(tr, "ring-mirror", "img", wheelHeight, tr.Speak(m.line().Then(m.pairs())), parts)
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
	parts := append([]markup.Node{w.floor(), w.mirrorLine(m), w.halo(partnerChild - 1)}, w.children(seats)...)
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

// mirrorDial is the figure in which the learner turns the mirror.
type mirrorDial struct{ notes *learn.Notes }

const mirrorNote = "mirror"

func (d mirrorDial) mirror() mirror {
	return mirror(d.notes.Number(mirrorNote, int(gapMirror()), 0, classicPeople-1))
}

func (d mirrorDial) show(c learn.Context) []markup.Node {
	m := d.mirror()
	return []markup.Node{
		markup.El("div", "class", "row pager").With(
			markup.Button("lesson-turn", "").Says(c.Tr.Say("ring.mirror.turn")),
			markup.El("span", "class", "note", "aria-live", "polite").Says(c.Tr.Speak(m.line()))),
		m.figure(c.Tr, inOrder(classicPeople).Seats(), c.Earned),
	}
}

func (d mirrorDial) do(_ learn.Host, action, _ string) {
	if action == "turn" {
		d.notes.SetNumber(mirrorNote, (int(d.mirror())+1)%classicPeople)
	}
}

func askBound(c learn.Context) learn.Idea {
	a, each := planMirror().account(), exchangeCost(classicPeople)
	pairs, best := len(a.cycles), play.Judge(inOrder(classicPeople)).Cost
	wrong := func(got int) words.Phrase {
		switch got {
		case each:
			return words.Say("ring.bound.one")
		case 2 * pairs * each, classicPeople * each:
			return words.Say("ring.bound.children")
		case classicPeople / 2 * each:
			return words.Say("ring.bound.all")
		}
		return words.Say("ring.bound.count")
	}
	text := words.Say("ring.bound.ask-unaided")
	if c.MayTell("exchange") && c.MayTell("mirror") {
		text = words.Say("ring.bound.ask", len(a.seated()), classicPeople, each)
	}
	return learn.Idea{Text: text, Question: learn.AskNumber(best, wrong), Answer: words.Say("ring.bound.answer", pairs, each, best)}
}

func showBound(c learn.Context) []markup.Node {
	m, start := planMirror(), inOrder(classicPeople)
	if c.Earned {
		return []markup.Node{drawAccount(c.Tr, m.account(), start, nil)}
	}
	return []markup.Node{m.figure(c.Tr, start.Seats(), c.MayTell("mirror"))}
}
