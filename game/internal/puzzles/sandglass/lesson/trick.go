package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/puzzles/sandglass/sketch"
	"hopdropflip/game/internal/words"
)

// This file has the steps that find the two-minute trick and count it.

// slowCardWith finds a card with that first glass that misses minute 2.
func (d *deck) slowCardWith(first int) (slow card, found bool) {
	for _, c := range d.cards() {
		if c.order[0] == first && c.finish != quickMinute {
			return c, true
		}
	}
	return card{}, false
}

func (d *deck) askFirst(learn.Context) learn.Idea {
	want := 1 + slices.IndexFunc(countUp(1, d.glasses), func(first int) bool {
		_, found := d.slowCardWith(first)
		return !found
	})
	wrong := func(got int) words.Phrase {
		if slow, found := d.slowCardWith(got); found {
			return words.Say("sandglass.learn.trick.counter", slow.order, got)
		}
		return words.Say("sandglass.learn.no-glass", d.glasses)
	}
	return learn.Idea{
		Text:     words.Say("sandglass.learn.trick.ask"),
		Question: learn.AskNumber(want, wrong),
		Answer:   words.Say("sandglass.learn.trick.answer", want),
	}
}

// quickLast is the glass that finishes an order at minute 2 from its last
// place, when the first glass turns all the others.
func quickLast(order []int) int {
	end := len(order) - 1
	for i := 1; i <= end; i++ {
		tried := slices.Clone(order)
		tried[i], tried[end] = tried[end], tried[i]
		if runs.Start(tried, "any").Fate().Finish == quickMinute {
			return order[i]
		}
	}
	panic("sandglass: the order was taken to start with its second largest glass")
}

func askLast(c learn.Context) learn.Idea {
	order := classic.TableOf(c.Start).Order()
	wrong := func(got int) words.Phrase {
		switch {
		case got < 1 || got > len(order):
			return words.Say("sandglass.learn.no-glass", len(order))
		case got == order[0]:
			return words.Say("sandglass.learn.last.taken", got)
		}
		return words.Say("sandglass.learn.last.left", got, got-1)
	}
	want := quickLast(order)
	return learn.Idea{
		Text:     words.Say("sandglass.learn.last.ask", len(order), order[0]),
		Question: learn.AskNumber(want, wrong),
		Answer:   words.Say("sandglass.learn.last.answer", want),
	}
}

func factorial(n int) int {
	product := 1
	for factor := 2; factor <= n; factor++ {
		product *= factor
	}
	return product
}

// productOf writes a factorial out: "3 × 2 × 1".
func productOf(n int) string {
	factors := countUp(1, n)
	slices.Reverse(factors)
	return words.List(factors, " × ")
}

// countingSlip explains a wrong count of the ways to fill the free places.
func countingSlip(free, got int) words.Phrase {
	switch {
	case got == free*(free+1)/2:
		return words.Say("sandglass.learn.count.added")
	case got == factorial(free+1), got == factorial(free+2):
		return words.Say("sandglass.learn.count.fixed")
	case got == factorial(free-1):
		return words.Say("sandglass.learn.count.short")
	}
	return words.Say("sandglass.learn.count.choices", free, free-1)
}

func askCount(c learn.Context) learn.Idea {
	glasses := len(classic.TableOf(c.Start).Order())
	free := glasses - 1
	return learn.Idea{
		Text:     words.Say("sandglass.learn.count.ask", glasses),
		Question: learn.AskNumber(factorial(free), func(got int) words.Phrase { return countingSlip(free, got) }),
		Answer:   words.Say("sandglass.learn.count.answer", productOf(free), factorial(free)),
	}
}

func askTotal(c learn.Context) learn.Idea {
	order := classic.TableOf(c.Start).Order()
	free := len(order) - 2
	wrong := func(got int) words.Phrase {
		if got == factorial(free+1)+factorial(free) {
			return words.Say("sandglass.learn.total.both")
		}
		return countingSlip(free, got)
	}
	return learn.Idea{
		Text:     words.Say("sandglass.learn.total.ask", order[0], order[len(order)-1]),
		Question: learn.AskNumber(factorial(free), wrong),
		Answer:   trickTotal(len(order)),
	}
}

// trickTotal adds up both kinds of order, of four glasses or more.
func trickTotal(glasses int) words.Phrase {
	first, second := factorial(glasses-1), factorial(glasses-2)
	return words.Say("sandglass.learn.total.answer", second, first, first+second, glasses)
}

// slots pictures the places of an order, some of them fixed, with the number
// of choices for each of the others.
type slots struct{ art func() sketch.Art }

func (s *slots) showFirst(c learn.Context) []markup.Node { return s.show(c, false) }

func (s *slots) showEnds(c learn.Context) []markup.Node { return s.show(c, true) }

func (s *slots) show(c learn.Context, lastIsFixed bool) []markup.Node {
	const (
		margin, glassMiddle, unit       = 6.0, 32.0, 0.44
		tagMiddle, choicesMiddle        = 65.0, 90.0
		productMiddle, height           = 118.0, 136.0
		slotWidth, slotHeight           = 28.0, 42.0
		numberSize, signSize, totalSize = 16.0, 11.0, 20.0
		// The learner works out the choices after these.
		given = 2
	)
	t := classic.TableOf(c.Start)
	order := t.Order()
	free := len(order) - 1
	if lastIsFixed {
		free--
	}
	pitch := (chart.Width - 2*margin) / float64(len(order))
	var parts []markup.Node
	for i, capacity := range order {
		x := margin + pitch*(float64(i)+0.5)
		if i == 0 || i > free {
			parts = append(parts, s.art().Glass(paint.At(paint.Pt(x, glassMiddle)).Scale(unit, unit), glassOn(t, i))...)
			parts = append(parts, chart.Text(strconv.Itoa(capacity), paint.Pt(x, tagMiddle), numberSize, "middle"))
			continue
		}
		corner := paint.Pt(x-slotWidth/2, glassMiddle-slotHeight/2)
		outline := chart.Through(corner, corner.Add(slotWidth, 0), corner.Add(slotWidth, slotHeight), corner.Add(0, slotHeight), corner)
		choices := "?"
		if i <= given || c.Earned {
			choices = strconv.Itoa(free + 1 - i)
		}
		parts = append(parts, outline.Fill(chart.Band), chart.Dashed(outline.Stroke(chart.Ink, 1)),
			chart.Through(paint.Pt(x, corner.Y+slotHeight+6), paint.Pt(x, choicesMiddle-numberSize)).Stroke(chart.Rule, 1.5),
			chart.Text(choices, paint.Pt(x, choicesMiddle), numberSize, "middle"))
		if i > 1 && c.Earned {
			parts = append(parts, chart.Text("×", paint.Pt(x-pitch/2, choicesMiddle), signSize, "middle"))
		}
	}
	total := "?"
	if c.Earned {
		total = strconv.Itoa(factorial(free))
	}
	caption := c.Tr.Say("sandglass.learn.slots.orders", total)
	parts = append(parts, chart.Text(caption, paint.Pt(chart.Width/2, productMiddle), totalSize, "middle"))
	alternative := c.Tr.Say("sandglass.learn.slots", free, free-1) + " " + caption
	return []markup.Node{chart.Figure(c.Tr, "choices", "img", height, alternative, parts)}
}
