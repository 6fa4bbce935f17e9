package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/sandglass/census"
	"hopdropflip/game/internal/words"
)

// censuses keeps each finished count in a note, as the worker's reply.
type censuses struct {
	notes *learn.Notes
	// read has the histogram of each reply that was checked. One without bars was refused.
	read map[storedReply]census.Histogram
}

type storedReply struct {
	glasses int
	text    string
}

func newCensuses(notes *learn.Notes) censuses {
	return censuses{notes, map[storedReply]census.Histogram{}}
}

func censusNote(glasses int) string { return "census-" + strconv.Itoa(glasses) }

func (c censuses) keep(glasses int, reply string) { c.notes.Set(censusNote(glasses), reply) }

func (c censuses) of(glasses int) (h census.Histogram, counted bool) {
	reply := storedReply{glasses, c.notes.Get(censusNote(glasses))}
	if _, checked := c.read[reply]; !checked {
		h, ok := census.ReadReply(glasses, reply.text)
		if !ok || h.Orders != int64(factorial(glasses)) {
			h = census.Histogram{}
		}
		c.read[reply] = h
	}
	h = c.read[reply]
	return h, len(h.Bars) > 0
}

func (c censuses) missing(sizes []int) []int {
	return slices.DeleteFunc(slices.Clone(sizes), func(glasses int) bool {
		_, counted := c.of(glasses)
		return counted
	})
}

// counter is one step's counting in the worker.
type counter struct {
	counted censuses
	// counting is the size in hand, or 0.
	counting int
	// stopped tells why the last count did not finish.
	stopped words.Phrase
}

// start counts the missing sizes one after another. A second press does nothing.
func (n *counter) start(host learn.Host, sizes []int) {
	missing := n.counted.missing(sizes)
	if n.counting != 0 || len(missing) == 0 {
		return
	}
	glasses := missing[0]
	n.counting = glasses
	n.stopped = words.Phrase{}
	host.Work(census.Request(glasses), func(reply string, finished bool) {
		n.counting = 0
		if !finished {
			n.stopped = words.Say("sandglass.census.dropped", glasses)
			return
		}
		n.counted.keep(glasses, reply)
		n.start(host, missing[1:])
	})
}

func (n *counter) cancel(host learn.Host) {
	if n.counting != 0 {
		host.Cancel()
		n.stopped = words.Say("sandglass.census.cancelled")
	}
}

// buttons are Count and Cancel. Both keep their places, so that a double click
// cancels nothing and the focus is never lost.
func (n *counter) buttons(tr words.Translator, sizes []int) []markup.Node {
	canStart := n.counting == 0 && len(n.counted.missing(sizes)) > 0
	return []markup.Node{
		markup.Button("lesson-count", "").And("data-primary", markup.If(canStart, "1"), "aria-disabled", markup.If(!canStart, "true")).Says(tr.Say("sandglass.census.count")),
		markup.Button("lesson-cancel", "").And("aria-disabled", markup.If(n.counting == 0, "true")).Says(tr.Say("sandglass.census.cancel")),
	}
}

// report tells how the count is going or, when there is no news of it, the summary.
func (n *counter) report(c learn.Context, summary words.Phrase) markup.Node {
	switch {
	case n.counting != 0:
		summary = words.Say("sandglass.census.counting", n.counting)
	case n.stopped.Key != "":
		summary = n.stopped.Then(summary)
	}
	return markup.El("div", "class", "report").With(
		markup.El("p", "id", "census-summary", "aria-live", "polite").Says(c.Tr.Speak(summary)),
		markup.El("progress", "id", "census-progress", "max", "100", "value", strconv.Itoa(int(c.Progress*100)),
			"aria-label", c.Tr.Say("sandglass.census.progress"), "hidden", markup.If(n.counting == 0, "hidden")))
}
