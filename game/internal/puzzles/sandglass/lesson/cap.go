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
	"hopdropflip/game/internal/words"
)

// This file has the steps on the published program, which gives a run up after
// n × n rounds of turning.

func cappedRounds(glasses int) int { return glasses * glasses }

// capOf is the last minute at which that program sees a finish.
func capOf(glasses int) int { return cappedRounds(glasses) + 1 }

func askCap(c learn.Context) learn.Idea {
	glasses := len(classic.TableOf(c.Start).Order())
	wrong := func(got int) words.Phrase {
		switch got {
		case cappedRounds(glasses):
			return words.Say("sandglass.learn.cap.once-more")
		case 2 * glasses, 2*glasses + 1:
			return words.Say("sandglass.learn.cap.doubled", glasses)
		}
		return words.Say("sandglass.learn.cap.rounds")
	}
	return learn.Idea{
		Text:     words.Say("sandglass.learn.cap.ask", glasses),
		Question: learn.AskNumber(capOf(glasses), wrong),
		Answer:   words.Say("sandglass.learn.cap.answer", glasses, cappedRounds(glasses), capOf(glasses)),
	}
}

// showCaps works the smallest size as an example.
func showCaps(c learn.Context) []markup.Node {
	table := learn.Table{Head: []string{c.Tr.Say("sandglass.learn.cap.size"), c.Tr.Say("sandglass.learn.cap.turnings"), c.Tr.Say("sandglass.learn.cap.seen")}}
	for _, glasses := range [...]int{classic.FewestGlasses, len(classic.TableOf(c.Start).Order())} {
		table.Rows = append(table.Rows, numberRow(strconv.Itoa(glasses), []int{cappedRounds(glasses), capOf(glasses)}, glasses > classic.FewestGlasses))
	}
	return []markup.Node{table.Node(c.Earned)}
}

// longestRuns sets each size's longest run beside its cap.
type longestRuns struct {
	counter
	small [classic.UsualGlasses + 1]int
}

// workerSizes take too long to count while the page waits.
func workerSizes() []int { return countUp(classic.UsualGlasses+1, classic.MostInCensus) }

// longest is a size's longest run, or 0 until it is counted.
func (l *longestRuns) longest(glasses int) int {
	if glasses <= classic.UsualGlasses {
		if l.small[glasses] == 0 {
			l.small[glasses], _, _ = runs.Start(countUp(1, glasses), "any").Longest() // within its limit
		}
		return l.small[glasses]
	}
	if h, counted := l.counted.of(glasses); counted {
		return h.Longest().Minute
	}
	return 0
}

func (l *longestRuns) allCounted() bool { return len(l.counted.missing(workerSizes())) == 0 }

func (l *longestRuns) ask(c learn.Context) learn.Idea {
	var opening words.Phrase
	if !c.MayTell("cap") {
		opening = words.Say("sandglass.learn.longest.cap")
	}
	if !l.allCounted() {
		answer := words.Say("sandglass.learn.longest.first")
		if l.counting != 0 {
			answer = words.Say("sandglass.learn.longest.coming")
		}
		return learn.Idea{
			Text:     opening.Then(words.Say("sandglass.learn.longest.count", classic.UsualGlasses, classic.MostInCensus)),
			Question: learn.Question{Kind: learn.Task},
			Answer:   answer,
		}
	}
	tight := slices.DeleteFunc(countUp(classic.FewestGlasses, classic.MostInCensus), func(glasses int) bool { return l.longest(glasses) != capOf(glasses) })
	return learn.Idea{
		Text: opening.Then(words.Say("sandglass.learn.longest.ask", len(tight))),
		Question: learn.Question{
			Kind: learn.Numbers, Want: tight,
			Wrong:   func(sizes []int) words.Phrase { return l.slip(c, sizes) },
			Accepts: func(got []int) bool { return slices.Equal(slices.Sorted(slices.Values(got)), tight) },
		},
		Answer: words.Say("sandglass.learn.longest.answer", words.Series(tight)),
	}
}

func (l *longestRuns) guesses(learn.Context) []learn.Guess {
	const glasses = classic.MostInCensus
	longest := l.longest(glasses)
	return []learn.Guess{{Name: "minutes", About: words.Say("sandglass.guess.longest", glasses), InHand: true, Known: longest > 0, Outcome: longest}}
}

func (l *longestRuns) countAll(host learn.Host) { l.start(host, workerSizes()) }

// mayTellCap withholds the one cap that the step "cap" asks for.
func mayTellCap(c learn.Context, glasses int) bool {
	return glasses != classic.UsualGlasses || c.MayTell("cap")
}

func (l *longestRuns) slip(c learn.Context, sizes []int) words.Phrase {
	for _, glasses := range sizes {
		if glasses < classic.FewestGlasses || glasses > classic.MostInCensus {
			break
		}
		if spare := capOf(glasses) - l.longest(glasses); spare > 0 {
			if !mayTellCap(c, glasses) {
				return words.Say("sandglass.learn.longest.some-spare", glasses)
			}
			return words.Say("sandglass.learn.longest.spare", glasses, spare)
		}
	}
	return words.Say("sandglass.learn.longest.range", classic.FewestGlasses, classic.MostInCensus)
}

func (l *longestRuns) do(host learn.Host, action, _ string) {
	switch action {
	case "count":
		l.countAll(host)
	case "cancel":
		l.cancel(host)
	}
}

func (l *longestRuns) show(c learn.Context) []markup.Node {
	var summary words.Phrase
	if l.allCounted() {
		summary = words.Say("sandglass.learn.longest.counted")
	}
	controls := markup.El("div", "class", "row strip").With(l.buttons(c.Tr, workerSizes())...).With(l.report(c, summary))
	return []markup.Node{controls, l.figure(c)}
}

// figure has a row for each size: its numbers, and its longest run as a bar
// that a post stands at the end of or beyond.
func (l *longestRuns) figure(c learn.Context) markup.Node {
	const (
		sizeColumn, longestColumn, capColumn = 21.0, 66.0, 106.0
		left, right, top, pitch              = 124.0, 294.0, 17.0, 13.0
		textSize, headSize, bar, post        = 10.5, 9.5, 7.0, 10.0
	)
	x := func(minute int) float64 {
		return paint.Lerp(left, right, float64(minute)/float64(capOf(classic.MostInCensus)))
	}
	var parts []markup.Node
	line := func(y, size float64, glasses, longest, limit string) {
		parts = append(parts, chart.Text(glasses, paint.Pt(sizeColumn, y), size, "middle"),
			chart.Text(longest, paint.Pt(longestColumn, y), size, "middle"), chart.Text(limit, paint.Pt(capColumn, y), size, "middle"))
	}
	line(top/2, headSize, c.Tr.Say("sandglass.learn.limits.size"), c.Tr.Say("sandglass.learn.limits.longest"), c.Tr.Say("sandglass.learn.limits.cap"))
	parts = append(parts, chart.Text(c.Tr.Say("sandglass.learn.limits.legend"), paint.Pt(right, top/2), headSize, "end"))

	var alternative words.Phrase
	y := top + pitch/2
	for glasses := classic.FewestGlasses; glasses <= classic.MostInCensus; glasses++ {
		longest, limit := l.longest(glasses), capOf(glasses)
		text, limitText := "?", "?"
		if c.Earned && longest == limit {
			parts = append(parts, chart.Box(chart.Band, 0, y-pitch/2, chart.Width, pitch))
		}
		if mayTellCap(c, glasses) {
			limitText = strconv.Itoa(limit)
			parts = append(parts, chart.Through(paint.Pt(left, y), paint.Pt(x(limit), y)).Stroke(chart.Rule, 1))
		}
		if longest > 0 {
			text = strconv.Itoa(longest)
			parts = append(parts, chart.Box(chart.Honey, left, y-bar/2, x(longest)-left, bar))
		}
		if mayTellCap(c, glasses) {
			parts = append(parts, chart.Through(paint.Pt(x(limit), y-post/2), paint.Pt(x(limit), y+post/2)).Stroke(chart.Berry, 2))
		}
		line(y, textSize, strconv.Itoa(glasses), text, limitText)
		alternative = alternative.Then(words.Say("sandglass.learn.limits.row", glasses, text, limitText))
		y += pitch
	}
	return chart.Figure(c.Tr, "limits", "img", y-pitch/2+2, c.Tr.Speak(alternative), parts)
}
