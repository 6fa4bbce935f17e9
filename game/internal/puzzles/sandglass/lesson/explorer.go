package lesson

import (
	"math"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/sandglass/census"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/words"
)

// explorer counts all orders of one size and charts them by finishing minute.
type explorer struct {
	counter
	// glasses is the size that shows, and onStage the game's when last seen.
	glasses, onStage int
}

// observe follows the game to another size, unless a count is under way.
func (e *explorer) observe(c learn.Context) {
	glasses := len(classic.TableOf(c.Game.Setup.Start).Order())
	if glasses != e.onStage && e.counting == 0 {
		e.glasses = glasses
	}
	e.onStage = glasses
}

func (e *explorer) do(host learn.Host, action, arg string) {
	switch action {
	case "size":
		if n, err := strconv.Atoi(arg); err == nil && n >= classic.FewestGlasses && n <= classic.MostInCensus && n != e.glasses {
			e.glasses = n
			e.stopped = words.Phrase{}
			e.cancel(host)
		}
	case "count":
		e.start(host, []int{e.glasses})
	case "cancel":
		e.cancel(host)
	case "load", "longest":
		for _, bar := range e.counted[e.glasses].bars {
			if strconv.Itoa(bar.Minute) != arg {
				continue
			}
			host.Open("order=" + bar.First + "&goal=" + arg)
			if action == "longest" {
				runStage(host.Game())
				host.Reveal()
			}
		}
	}
}

func (e *explorer) show(c learn.Context) []markup.Node {
	tr := c.Tr
	sizes := markup.El("select", "data-do", "lesson-size", "value", strconv.Itoa(e.glasses), "aria-label", tr.Say("sandglass.census.size"))
	for n := classic.FewestGlasses; n <= classic.MostInCensus; n++ {
		sizes = sizes.With(markup.Option(strconv.Itoa(n), tr.Say("sandglass.census.glasses", n)))
	}
	controls := markup.El("div", "class", "row strip").With(sizes).With(e.buttons(tr, []int{e.glasses})...)
	if !e.counted.has(e.glasses) {
		return []markup.Node{controls, e.report(c, words.Say("sandglass.census.invitation", words.Number(factorial(e.glasses))))}
	}

	result, finish := e.counted[e.glasses], 0
	if now := classic.TableOf(c.Game.Now().Position); len(now.Order()) == e.glasses {
		finish = now.Fate().Finish
	}
	summary := result.summary(e.glasses)
	return []markup.Node{controls, e.report(c, summary), result.loaders(tr, finish), result.figure(tr, summary, finish)}
}

func (h histogram) summary(glasses int) words.Phrase {
	var finishing, quick int64
	for _, bar := range h.bars {
		finishing += bar.Orders
		if bar.Minute == quickMinute {
			quick = bar.Orders
		}
	}
	first := h.orders / int64(glasses)
	trick := words.Say("sandglass.census.trick", words.Number(first), words.Number(quick-first))
	if quick == first { // of three glasses, the second largest cannot also stand last
		trick = words.Say("sandglass.census.trick.simple", words.Number(quick))
	}
	return words.Say("sandglass.census.result", words.Number(finishing), words.Number(h.orders), glasses).Then(trick).
		Then(words.Say("sandglass.census.rest", words.Number(finishing-quick), h.longest().Minute))
}

func describe(bar census.Bar) words.Phrase {
	return words.Say("sandglass.census.bar", bar.Minute, words.Number(bar.Orders))
}

// loaders put an order on the stage. The list also gives each bar's exact
// height, and stands at the finish of the stage's order, which is 0 for none.
func (h histogram) loaders(tr words.Translator, finish int) markup.Node {
	list := markup.El("select", "data-do", "lesson-load", "value", strconv.Itoa(finish), "aria-label", tr.Say("sandglass.census.load")).
		With(markup.Option("0", tr.Say("sandglass.census.load")))
	for _, bar := range h.bars {
		list = list.With(markup.Option(strconv.Itoa(bar.Minute), tr.Speak(describe(bar))))
	}
	longest := markup.Button("lesson-longest", strconv.Itoa(h.longest().Minute)).Says(tr.Say("sandglass.census.longest"))
	return markup.El("div", "class", "row strip").With(list, longest)
}

// figure stands a bar on each minute, and points at the one of the stage's order.
func (h histogram) figure(tr words.Translator, summary words.Phrase, finish int) markup.Node {
	const (
		right, top, floor, height      = 292.0, 14.0, 80.0, 94.0
		textSize, digitWidth, gap      = 9.0, 5.2, 4.0
		stub, widest, share, mostLines = 5.0, 14.0, 0.8, 4
	)
	most := int64(10)
	for _, bar := range h.bars {
		most = max(most, bar.Orders)
	}
	longest := h.longest().Minute
	left := 2*gap + digitWidth*float64(len(words.Number(most)))
	step := (right - left) / float64(longest)
	x := func(minute int) float64 { return left + step*(float64(minute)-0.5) }
	y := func(orders int64) float64 {
		return paint.Lerp(floor-stub, top, math.Log(float64(orders))/math.Log(float64(most)))
	}

	var parts []markup.Node
	factor := int64(10)
	if math.Log10(float64(most)) > mostLines {
		factor = 100
	}
	for orders := int64(1); orders <= most; orders *= factor {
		parts = append(parts, chart.Through(paint.Pt(left, y(orders)), paint.Pt(right, y(orders))).Stroke(chart.Rule, 0.5),
			chart.Text(words.Number(orders), paint.Pt(left-gap, y(orders)), textSize, "end"))
	}
	width := min(step*share, widest)
	for _, bar := range h.bars {
		tone, tip := chart.Honey, paint.Pt(x(bar.Minute), y(bar.Orders))
		if bar.Minute == finish {
			tone = chart.Cursor
			parts = append(parts, chart.Through(tip.Add(0, -2), tip.Add(-gap, -2*gap), tip.Add(gap, -2*gap)).Fill(tone))
		}
		parts = append(parts, chart.Box(tone, tip.X-width/2, tip.Y, width, floor-tip.Y))
	}
	stride := minuteStride(longest)
	for minute := stride; minute <= longest; minute += stride {
		parts = append(parts, chart.Text(strconv.Itoa(minute), paint.Pt(x(minute), floor+2*gap), textSize, "middle"))
	}
	parts = append(parts, chart.Through(paint.Pt(left, floor), paint.Pt(right, floor)).Stroke(chart.Ink, 0.75),
		chart.Text(tr.Say("sandglass.census.chart.minute"), paint.Pt(1, floor+2*gap), textSize, "start"),
		chart.Text(tr.Say("sandglass.census.chart.scale", int(factor)), paint.Pt(right, top/2), textSize, "end"))
	return chart.Figure(tr, "census", "img", height, tr.Speak(summary), parts)
}

// minuteStride is the minutes between the labels of an axis that long.
func minuteStride(minutes int) int {
	const mostLabels, roundNumber, labelsAtARound = 12, 5, 10
	if minutes <= mostLabels {
		return 1
	}
	return (minutes/(roundNumber*labelsAtARound) + 1) * roundNumber
}
