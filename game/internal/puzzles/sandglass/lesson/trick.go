package lesson

import (
	"slices"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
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

func (d *deck) askFirst(c learn.Context) learn.Idea {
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
	text := words.Say("sandglass.learn.trick.ask")
	if !c.MayTell("four") {
		text = words.Say("sandglass.learn.trick.run-first").Then(text)
	}
	return learn.Idea{
		Text:     text,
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
	text := words.Say("sandglass.learn.last.ask", len(order), order[0])
	if !c.MayTell("trick") {
		text = words.Say("sandglass.learn.last.ask-alone", len(order), order[0])
	}
	return learn.Idea{
		Text:     text,
		Question: learn.AskNumber(want, wrong),
		Answer:   words.Say("sandglass.learn.last.answer", want),
	}
}

// These steps are help while they name a way of the trick that is a best swap for the stage.

func firstHelps(c learn.Context) bool { return c.Earned && firstWayIsBest(c.Game) }
func lastHelps(c learn.Context) bool  { return c.Earned && secondWayIsBest(c.Game) }
func countHelps(c learn.Context) bool { return c.MayTell("trick") && firstWayIsBest(c.Game) }
func totalHelps(c learn.Context) bool { return mayTellBothWays(c) && secondWayIsBest(c.Game) }

func firstWayIsBest(game *play.Game) bool {
	return isBestSwap(game, len(classic.TableOf(game.Setup.Start).Order()), 1)
}

func secondWayIsBest(game *play.Game) bool {
	order := classic.TableOf(game.Setup.Start).Order()
	return order[0] == len(order)-1 && isBestSwap(game, quickMinute, len(order))
}

// isBestSwap reports whether a best game may begin by taking that glass to that place.
func isBestSwap(game *play.Game, capacity, place int) bool {
	start := classic.TableOf(game.Setup.Start)
	from := slices.Index(start.Order(), capacity) + 1
	return from != place && play.Judge(runs.Played(start, runs.Swap(from, place))).Cost < game.Best().Cost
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
	text := words.Say("sandglass.learn.count.ask", glasses)
	if !c.MayTell("trick") {
		text = words.Say("sandglass.learn.count.ask-alone", glasses)
	}
	return learn.Idea{
		Text:     text,
		Question: learn.AskNumber(factorial(free), func(got int) words.Phrase { return countingSlip(free, got) }),
		Answer:   words.Say("sandglass.learn.count.answer", productOf(free), factorial(free)),
	}
}

func mayTellBothWays(c learn.Context) bool {
	return c.MayTell("trick") && c.MayTell("last") && c.MayTell("count")
}

func askTotal(c learn.Context) learn.Idea {
	order := classic.TableOf(c.Start).Order()
	free := len(order) - 2
	if !mayTellBothWays(c) {
		return learn.Idea{
			Text:     words.Say("sandglass.learn.total.ask-alone", len(order)),
			Question: learn.AskNumber(factorial(free), func(got int) words.Phrase { return countingSlip(free, got) }),
			Answer:   words.Say("sandglass.learn.count.answer", productOf(free), factorial(free)),
		}
	}
	wrong := func(got int) words.Phrase {
		if got == factorial(free+1)+factorial(free) {
			return words.Say("sandglass.learn.total.both")
		}
		return countingSlip(free, got)
	}
	return learn.Idea{
		Text:     words.Say("sandglass.learn.total.ask", order[0], quickLast(order)),
		Question: learn.AskNumber(factorial(free), wrong),
		Answer:   trickTotal(len(order)),
	}
}

// trickTotal adds up both kinds of order, of four glasses or more.
func trickTotal(glasses int) words.Phrase {
	first, second := factorial(glasses-1), factorial(glasses-2)
	return words.Say("sandglass.learn.total.answer", second, first, first+second, glasses)
}
