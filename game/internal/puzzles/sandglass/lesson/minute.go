package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass"
)

// This file has the steps that predict one minute.

func askTurning(c learn.Context) learn.Idea {
	t := classic.TableOf(c.Start)
	return learn.Idea{
		Text: words.Say("sandglass.learn.turn.ask", t.Minute()+1),
		Question: learn.Question{
			Kind:  learn.Pieces,
			Want:  slices.Sorted(slices.Values(t.Turning())),
			Wrong: func(places []int) words.Phrase { return turningSlip(t, places) },
			NamePiece: func(place int) string {
				if place < 1 || place > len(t.Order()) {
					return "?"
				}
				return strconv.Itoa(runs.GlassAt(t, place))
			},
		},
		Answer: turningAnswer(t),
	}
}

func turningAnswer(t sandglass.Table) words.Phrase {
	var glasses []int
	for _, place := range t.Turning() {
		glasses = append(glasses, runs.GlassAt(t, place))
	}
	return words.Say("sandglass.learn.turn.answer", len(glasses), words.Series(glasses))
}

func turningSlip(t sandglass.Table, places []int) words.Phrase {
	switch {
	case !slices.Contains(places, t.Marker()):
		return words.Say("sandglass.learn.turn.itself")
	case len(places) != len(t.Turning()):
		return words.Say("sandglass.learn.turn.many", len(places))
	}
	return words.Say("sandglass.learn.turn.clockwise")
}

// showRules gives the rules of a minute, which the Learn view otherwise hides.
func showRules(c learn.Context) []markup.Node {
	list := markup.El("ol", "class", "stages")
	for _, rule := range [...]string{"sandglass.learn.rule.fall", "sandglass.learn.rule.finish", "sandglass.learn.rule.turn"} {
		list = list.With(markup.El("li").Says(c.Tr.Say(rule)))
	}
	return []markup.Node{markup.El("h2").Says(c.Tr.Say("sandglass.learn.rules")), list}
}

func nextMinute(t sandglass.Table) runs.Minute {
	return runs.MinuteBetween(t, runs.Played(t, runs.Tick))
}

func askSand(c learn.Context) learn.Idea {
	t := classic.TableOf(c.Start)
	m := nextMinute(t)
	return learn.Idea{
		Text: words.Say("sandglass.learn.sand.ask", t.Minute()+1, words.Series(t.Order())),
		Question: learn.Question{
			Kind:  learn.Numbers,
			Want:  m.End,
			Wrong: func(sand []int) words.Phrase { return sandSlip(t.Order(), m, sand, c.MayTell("turn")) },
		},
		Answer: words.Say("sandglass.learn.sand.answer", m.End),
	}
}

// sandSlip explains a wrong forecast as a whole if it can, and otherwise by its
// first wrong glass.
func sandSlip(order []int, m runs.Minute, got []int, mayTellTurns bool) words.Phrase {
	unfallen, turnedFirst := slices.Clone(m.Start), slices.Clone(m.Fallen)
	for i, capacity := range order {
		if m.Turned[i] {
			unfallen[i] = capacity - m.Start[i]
			turnedFirst[i] = max(0, unfallen[i]-1)
		}
	}
	i := firstDifference(got, m.End)
	switch {
	case slices.Equal(got, m.Fallen):
		return words.Say("sandglass.learn.sand.unturned")
	case slices.Equal(got, unfallen), slices.Equal(got, turnedFirst):
		return words.Say("sandglass.learn.sand.fall-first")
	case !mayTellTurns:
		return words.Say("sandglass.learn.sand.look", order[i])
	case !m.Turned[i]:
		return words.Say("sandglass.learn.sand.stays", order[i])
	case got[i] == order[i]:
		return words.Say("sandglass.learn.sand.not-full", order[i])
	}
	return words.Say("sandglass.learn.sand.below", order[i])
}

// firstDifference is the first index at which two lists of one length differ, or -1.
func firstDifference(a, b []int) int {
	for i := range a {
		if a[i] != b[i] {
			return i
		}
	}
	return -1
}

func showMinute(c learn.Context) []markup.Node {
	return []markup.Node{minuteTable(c.Tr, classic.TableOf(c.Start), !c.MayTell("turn")).Node(c.Earned)}
}

// minuteTable takes the next minute apart, with a column for each glass.
func minuteTable(tr words.Translator, t sandglass.Table, askTurns bool) learn.Table {
	m := nextMinute(t)
	turns := []learn.Cell{{Text: tr.Say("sandglass.learn.row.turns")}}
	for _, turned := range m.Turned {
		text := tr.Say("sandglass.learn.no")
		if turned {
			text = tr.Say("sandglass.learn.yes")
		}
		turns = append(turns, learn.Cell{Text: text, Secret: askTurns})
	}
	return learn.Table{
		Head: numberHead(tr.Say("sandglass.learn.glass"), t.Order()),
		Rows: [][]learn.Cell{
			numberRow(tr.Say("sandglass.learn.row.start"), m.Start, false),
			numberRow(tr.Say("sandglass.learn.row.fallen"), m.Fallen, true),
			turns,
			numberRow(tr.Say("sandglass.learn.row.end"), m.End, true),
		},
	}
}

func numberHead(heading string, numbers []int) []string {
	head := []string{heading}
	for _, number := range numbers {
		head = append(head, strconv.Itoa(number))
	}
	return head
}

func numberRow(heading string, numbers []int, secret bool) []learn.Cell {
	row := []learn.Cell{{Text: heading}}
	for _, number := range numbers {
		row = append(row, learn.Cell{Text: strconv.Itoa(number), Secret: secret})
	}
	return row
}
