package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/sandglass/census"
	"hopdropflip/game/internal/words"
)

// histogram is a finished census: the number of all orders, and its bars, earliest first.
type histogram struct {
	orders int64
	bars   []census.Bar
}

func (h histogram) longest() census.Bar { return h.bars[len(h.bars)-1] }

// censuses has those that are finished, by their number of glasses.
type censuses map[int]histogram

func (c censuses) has(glasses int) bool { return len(c[glasses].bars) > 0 }

func (c censuses) missing(sizes []int) []int { return slices.DeleteFunc(slices.Clone(sizes), c.has) }

// counter is one step's counting in the worker.
type counter struct {
	counted censuses
	// counting is the size in hand, or 0.
	counting int
	// stopped tells why the last count did not finish.
	stopped words.Phrase
}

// start counts the missing sizes one after another. A second press does nothing.
func (e *counter) start(host learn.Host, sizes []int) {
	missing := e.counted.missing(sizes)
	if e.counting != 0 || len(missing) == 0 {
		return
	}
	glasses := missing[0]
	e.counting = glasses
	e.stopped = words.Phrase{}
	host.Work(census.Request(glasses), func(reply string, finished bool) {
		e.counting = 0
		if !finished {
			e.stopped = words.Say("sandglass.census.dropped", glasses)
			return
		}
		orders, bars := census.ReadReply(reply)
		e.counted[glasses] = histogram{orders, bars}
		e.start(host, missing[1:])
	})
}

func (e *counter) cancel(host learn.Host) {
	if e.counting != 0 {
		host.Cancel()
		e.stopped = words.Say("sandglass.census.cancelled")
	}
}

// buttons are Count and Cancel. Both keep their places, so that a double click
// cancels nothing and the focus is never lost.
func (e *counter) buttons(tr words.Translator, sizes []int) []markup.Node {
	canStart := e.counting == 0 && len(e.counted.missing(sizes)) > 0
	return []markup.Node{
		markup.Button("lesson-count", "").And("data-primary", markup.If(canStart, "1"), "aria-disabled", markup.If(!canStart, "true")).Says(tr.Say("sandglass.census.count")),
		markup.Button("lesson-cancel", "").And("aria-disabled", markup.If(e.counting == 0, "true")).Says(tr.Say("sandglass.census.cancel")),
	}
}

// report tells how the count is going or, when there is no news of it, the summary.
func (e *counter) report(c learn.Context, summary words.Phrase) markup.Node {
	switch {
	case e.counting != 0:
		summary = words.Say("sandglass.census.counting", e.counting)
	case e.stopped.Key != "":
		summary = e.stopped.Then(summary)
	}
	return markup.El("div", "class", "report").With(
		markup.El("p", "id", "census-summary", "aria-live", "polite").Says(c.Tr.Speak(summary)),
		markup.El("progress", "id", "census-progress", "max", "100", "value", strconv.Itoa(int(c.Progress*100)),
			"aria-label", c.Tr.Say("sandglass.census.progress"), "hidden", markup.If(e.counting == 0, "hidden")))
}
