package lesson

import (
	"slices"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass"
)

// This file has the steps that tell a run that never finishes by its states.

// states is an order's position at each minute, from 0 to its finish or its
// first repeat.
type states []sandglass.Table

func statesOf(t sandglass.Table) states {
	all := states{runs.Start(t.Order(), "any")}
	for range runs.LastMinute(t.Fate()) {
		all = append(all, runs.Played(all[len(all)-1], runs.Tick))
	}
	return all
}

// arrowAt is the glass that the arrow is on after a minute.
func (s states) arrowAt(minute int) int { return runs.GlassAt(s[minute], s[minute].Marker()) }

// firstWithSandOf is the earliest minute whose sand is that of the given one.
func (s states) firstWithSandOf(minute int) int {
	return slices.IndexFunc(s, func(t sandglass.Table) bool { return slices.Equal(t.Sand(), s[minute].Sand()) })
}

// table has a column for each minute. Those after minute 0 are secret if asked.
func (s states) table(tr words.Translator, asked bool, marked ...int) learn.Table {
	table := learn.Table{Head: numberHead(tr.Say("sandglass.learn.minute"), countUp(0, len(s)-1))}
	addRow := func(heading string, valueAt func(minute int) int) {
		var values []int
		for minute := range s {
			values = append(values, valueAt(minute))
		}
		row := numberRow(heading, values, asked)
		row[1].Secret = false
		for _, minute := range marked {
			row[1+minute].Marked = true
		}
		table.Rows = append(table.Rows, row)
	}
	for i, capacity := range s[0].Order() {
		addRow(tr.Say("sandglass.learn.row.glass", capacity), func(minute int) int { return s[minute].Sand()[i] })
	}
	addRow(tr.Say("sandglass.learn.row.arrow"), s.arrowAt)
	if last := len(s) - 1; s[last].Finished() {
		table.Rows[len(table.Rows)-1][1+last].Text = tr.Say("sandglass.learn.row.finished")
	}
	return table
}

func (s states) show(tr words.Translator, marked ...int) []markup.Node {
	table := s.table(tr, false, marked...)
	table.Caption = tr.Say("sandglass.learn.states")
	return []markup.Node{markup.El("div", "class", "dense").With(table.Node(true))}
}

func askFalseRepeat(c learn.Context) learn.Idea {
	// The options, by number.
	const otherClock, otherArrow = 2, 3
	options := []words.Phrase{
		words.Say("sandglass.learn.same.yes"), words.Say("sandglass.learn.same.clock"), words.Say("sandglass.learn.same.arrow"),
	}
	t := classic.TableOf(c.Start)
	s, now := statesOf(t), t.Minute()
	earlier := s.firstWithSandOf(now)
	wrong := func(got int) words.Phrase {
		if got == otherClock {
			return words.Say("sandglass.learn.same.not-clock")
		}
		return words.Say("sandglass.learn.same.compare", earlier+1, now+1)
	}
	return learn.Idea{
		Text:     words.Say("sandglass.learn.same.ask", now, earlier),
		Question: learn.AskChoice(options, otherArrow, wrong),
		Answer:   words.Say("sandglass.learn.same.answer", earlier+1, s.arrowAt(earlier), now+1, s.arrowAt(now), t.Fate().Finish),
	}
}

func showFalseRepeat(c learn.Context) []markup.Node {
	t := classic.TableOf(c.Start)
	s, now := statesOf(t), t.Minute()
	if !c.Earned {
		s = s[:now+1]
	}
	return s.show(c.Tr, s.firstWithSandOf(now), now)
}

func askRepeat(c learn.Context) learn.Idea {
	t := classic.TableOf(c.Start)
	s := statesOf(t)
	last := len(s) - 1
	wrong := func(got int) words.Phrase {
		if got < 0 || got >= last {
			return words.Say("sandglass.learn.never.range", last-1)
		}
		if i := firstDifference(s[got].Sand(), s[last].Sand()); i >= 0 {
			return words.Say("sandglass.learn.never.sand", t.Order()[i], s[got].Sand()[i], got, s[last].Sand()[i], last)
		}
		return words.Say("sandglass.learn.never.arrow")
	}
	return learn.Idea{
		Text:     words.Say("sandglass.learn.never.ask", last),
		Question: learn.AskNumber(t.Fate().RepeatsFrom, wrong),
		Answer:   repeatAnswer(t.Fate()),
	}
}

func repeatAnswer(fate sandglass.Fate) words.Phrase {
	return words.Say("sandglass.learn.never.answer", fate.RepeatsFrom, runs.LastMinute(fate), fate.Period)
}

func showRepeat(c learn.Context) []markup.Node {
	t := classic.TableOf(c.Start)
	marked := []int{runs.LastMinute(t.Fate())}
	if c.Earned {
		marked = append(marked, t.Fate().RepeatsFrom)
	}
	return statesOf(t).show(c.Tr, marked...)
}
