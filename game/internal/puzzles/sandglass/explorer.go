package sandglass

import (
	"math"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/census"
	"hopdropflip/game/internal/words"
)

// explorer counts all orders of one size and charts them by finishing minute.
type explorer struct {
	// chosen is 0 while the size follows the game's.
	chosen    int
	replies   [mostInCensus + 1]string
	cancelled bool
}

func (e *explorer) glasses(host play.LessonHost) int {
	if e.chosen != 0 {
		return e.chosen
	}
	return len(tableOf(host.Game().Setup.Start).Order())
}

func (e *explorer) do(host play.LessonHost, action, arg string) {
	glasses := e.glasses(host)
	switch action {
	case "why-size":
		if n, err := strconv.Atoi(arg); err == nil && n >= fewestGlasses && n <= mostInCensus {
			e.chosen, e.cancelled = n, false
			host.Cancel()
		}
	case "why-count":
		e.chosen, e.cancelled = glasses, false
		host.Work(census.Request(glasses), func(reply string) { e.replies[glasses] = reply })
	case "why-cancel":
		e.cancelled = true
		host.Cancel()
	case "why-load", "why-longest":
		_, bars := census.ReadReply(e.replies[glasses])
		for _, bar := range bars {
			if minute := strconv.Itoa(bar.Minute); minute == arg {
				host.Open(play.Query{"order": bar.First, "goal": minute}, action == "why-longest")
			}
		}
	}
}

func (e *explorer) view(host play.LessonHost, tr words.Translator) []markup.Node {
	glasses := e.glasses(host)
	sizes := markup.El("select", "data-do", "why-size", "value", strconv.Itoa(glasses))
	for n := fewestGlasses; n <= mostInCensus; n++ {
		sizes = sizes.With(markup.Option(strconv.Itoa(n), strconv.Itoa(n)))
	}
	request, progress := host.Working()
	counting := request == census.Request(glasses)
	orders, bars := census.ReadReply(e.replies[glasses])

	button, summary := markup.Button("why-count", "").Says(tr.Say("sandglass.census.count")), words.Say("sandglass.census.invitation")
	switch {
	case counting:
		button, summary = markup.Button("why-cancel", "").Says(tr.Say("sandglass.census.cancel")), words.Say("sandglass.census.counting", glasses)
	case len(bars) > 0:
		summary = summarize(glasses, orders, bars)
	case e.cancelled:
		summary = words.Say("sandglass.census.cancelled")
	}
	nodes := []markup.Node{
		markup.El("h3").Says(tr.Say("sandglass.census.title")),
		markup.El("div", "class", "row").With(markup.Labelled(tr.Say("sandglass.census.size"), sizes), button),
		markup.El("progress", "id", "census-progress", "max", "100", "value", strconv.Itoa(int(progress*100)),
			"aria-label", tr.Say("sandglass.census.progress"), "hidden", markup.If(!counting, "hidden")),
		markup.El("p", "id", "census-summary", "aria-live", "polite").Says(tr.Speak(summary)),
	}
	if counting || len(bars) == 0 {
		return nodes
	}
	longest := bars[len(bars)-1].Minute
	height, parts := drawBars(bars, tr)
	return append(nodes,
		markup.Button("why-longest", strconv.Itoa(longest)).Says(tr.Say("sandglass.census.longest", longest)),
		chart.Figure(tr, "census", "group", height, tr.Speak(summary), parts))
}

func decimal(n int64) string { return words.Grouped(strconv.FormatInt(n, 10)) }

func summarize(glasses int, orders int64, bars []census.Bar) words.Phrase {
	var finishing, quick int64
	for _, bar := range bars {
		finishing += bar.Orders
		if bar.Minute == 2 {
			quick = bar.Orders
		}
	}
	// The two-minute trick: any order that starts with the largest glass, and
	// any that starts with the next largest and ends with 2.
	first := orders / int64(glasses)
	trick := words.Say("sandglass.census.trick", decimal(quick), decimal(first), glasses, decimal(quick-first), glasses-1)
	if quick == first {
		trick = words.Say("sandglass.census.trick.simple", decimal(quick), glasses)
	}
	return words.Say("sandglass.census.result", decimal(finishing), decimal(orders), glasses).Then(trick).
		Then(words.Say("sandglass.census.rest", decimal(finishing-quick), bars[len(bars)-1].Minute))
}

// drawBars lays the bars on their sides, so that each is tall enough to press.
func drawBars(bars []census.Bar, tr words.Translator) (height float64, parts []markup.Node) {
	const left, right, top, pitch, stub = 40.0, 228.0, 44.0, 26.0, 5.0
	most := 10.0
	for _, bar := range bars {
		most = max(most, float64(bar.Orders))
	}
	x := func(orders float64) float64 { return paint.Lerp(left+stub, right, math.Log(orders)/math.Log(most)) }
	height = top + pitch*float64(len(bars)) + 6

	parts = append(parts, chart.Text(tr.Say("sandglass.census.chart.minute"), paint.Pt(3, 33), 10, "start"),
		chart.Text(tr.Say("sandglass.census.chart.orders"), paint.Pt(chart.Width/2, 13), 11, "middle"))
	for power, value := 0, int64(1); float64(value) <= most; power, value = power+1, value*10 {
		at := x(float64(value))
		parts = append(parts, chart.Through(paint.Pt(at, top-3), paint.Pt(at, height-6)).Stroke(chart.Rule, 1))
		if power%(1+int(math.Log10(most))/5) == 0 {
			parts = append(parts, chart.Text(decimal(value), paint.Pt(at, 33), 9, "middle"))
		}
	}
	for i, bar := range bars {
		y, end := top+pitch*float64(i), x(float64(bar.Orders))
		name := tr.Say("sandglass.census.bar", bar.Minute, decimal(bar.Orders))
		parts = append(parts,
			chart.Box(chart.Honey, left, y+4, end-left, pitch-8),
			chart.Text(strconv.Itoa(bar.Minute), paint.Pt(left-7, y+pitch/2), 12, "end").And("aria-hidden", "true"),
			chart.Text(decimal(bar.Orders), paint.Pt(end+5, y+pitch/2), 11, "start").And("aria-hidden", "true"),
			chart.Box(chart.Cursor, 0, y, chart.Width, pitch).And("fill-opacity", "0", "role", "button", "tabindex", "0",
				"aria-label", name, "data-do", "why-load", "data-arg", strconv.Itoa(bar.Minute)))
	}
	return height, parts
}
