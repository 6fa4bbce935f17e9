package lesson

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/puzzles/sandglass/census"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/words"
)

// The explorer's notes: the size that shows, and the game's size when last seen.
const sizeNote, stageSizeNote = "census-size", "census-stage"

// explorer counts all orders of one size and charts them by finishing minute.
type explorer struct {
	counter
	notes *learn.Notes
	// onStage is the game's size when this page last saw it, or 0.
	onStage int
}

func glassesOnStage(c learn.Context) int { return len(classic.TableOf(c.Game.Setup.Start).Order()) }

func (e *explorer) size(c learn.Context) int {
	return e.notes.Number(sizeNote, glassesOnStage(c), classic.FewestGlasses, classic.MostInCensus)
}

// observe follows the game to another size, unless a count is under way. It writes
// only when its own game has changed, or two tabs would answer each other for ever.
func (e *explorer) observe(c learn.Context) {
	glasses := glassesOnStage(c)
	if glasses == e.onStage {
		return
	}
	seen := cmp.Or(e.onStage, e.notes.Number(stageSizeNote, 0, classic.FewestGlasses, classic.MostInCensus))
	e.onStage = glasses
	e.notes.SetNumber(stageSizeNote, glasses)
	if glasses != seen {
		e.notes.SetNumber(sizeNote, cmp.Or(e.counting, glasses))
	}
}

func (e *explorer) guesses(c learn.Context) (guesses []learn.Guess) {
	for glasses := classic.FewestGlasses; glasses <= classic.MostInCensus; glasses++ {
		h, counted := e.counted.of(glasses)
		guesses = append(guesses, learn.Guess{
			Name: strconv.Itoa(glasses), About: words.Say("sandglass.guess.finishing", glasses), InHand: glasses == e.size(c),
			Known: counted, Outcome: int(h.Finishing),
		})
	}
	return guesses
}

// mayLoad reports whether orders of that size may go on the stage. One that meets
// a goal gives away the swaps of any game with that goal.
func mayLoad(c learn.Context, glasses int) bool {
	return !c.HideAnswers || !classic.CanRearrange(glasses)
}

func (e *explorer) do(host learn.Host, action, arg string) {
	glasses := e.size(host.Context)
	switch action {
	case "size":
		if n, err := strconv.Atoi(arg); err == nil && n >= classic.FewestGlasses && n <= classic.MostInCensus && n != glasses {
			e.notes.SetNumber(sizeNote, n)
			e.stopped = words.Phrase{}
			e.cancel(host)
		}
	case "count":
		e.start(host, []int{glasses})
	case "cancel":
		e.cancel(host)
	case "load", "longest":
		h, _ := e.counted.of(glasses)
		at := slices.IndexFunc(h.Bars, func(bar census.Bar) bool { return strconv.Itoa(bar.Minute) == arg })
		if at < 0 || !mayLoad(host.Context, glasses) {
			return
		}
		host.Open("order=" + h.Bars[at].First + "&goal=" + arg)
		if action == "longest" {
			runStage(host.Game())
			host.Reveal()
		}
	}
}

func (e *explorer) show(c learn.Context) []markup.Node {
	tr, glasses := c.Tr, e.size(c)
	sizes := markup.El("select", "data-do", "lesson-size", "value", strconv.Itoa(glasses), "aria-label", tr.Say("sandglass.census.size"))
	for n := classic.FewestGlasses; n <= classic.MostInCensus; n++ {
		sizes = sizes.With(markup.Option(strconv.Itoa(n), tr.Say("sandglass.census.glasses", n)))
	}
	controls := markup.El("div", "class", "row strip").With(sizes).With(e.buttons(tr, []int{glasses})...)
	h, counted := e.counted.of(glasses)
	if !counted {
		return []markup.Node{controls, e.report(c, words.Say("sandglass.census.invitation", words.Number(factorial(glasses))))}
	}

	finish := 0
	if now := classic.TableOf(c.Game.Now().Position); len(now.Order()) == glasses {
		finish = now.Fate().Finish
	}
	summary, loads := censusSummary(c, h, glasses), mayLoad(c, glasses)
	nodes := []markup.Node{controls, e.report(c, summary), loaders(h, tr, finish, loads), histogramFigure(h, tr, summary, finish)}
	if !loads {
		nodes = append(nodes, markup.Paragraph(tr.Say("sandglass.census.withheld")))
	}
	return nodes
}

func censusSummary(c learn.Context, h census.Histogram, glasses int) words.Phrase {
	result := words.Say("sandglass.census.result", words.Number(h.Finishing), words.Number(h.Orders), glasses)
	if !c.MayTell("count") || !c.MayTell("total") {
		return result.Then(words.Say("sandglass.census.latest", h.Longest().Minute))
	}
	// No order finishes before the trick does.
	quick, first := h.Bars[0].Orders, h.Orders/int64(glasses)
	trick := words.Say("sandglass.census.trick", words.Number(first), words.Number(quick-first))
	if quick == first { // of three glasses, the second largest cannot also stand last
		trick = words.Say("sandglass.census.trick.simple", words.Number(quick))
	}
	return result.Then(trick).Then(words.Say("sandglass.census.rest", words.Number(h.Finishing-quick), h.Longest().Minute))
}

// loaders put an order on the stage, if enabled. The list also gives each bar's
// exact height, and stands at the finish of the stage's order, which is 0 for none.
func loaders(h census.Histogram, tr words.Translator, finish int, enabled bool) markup.Node {
	list := markup.El("select", "data-do", "lesson-load", "value", strconv.Itoa(finish), "aria-label", tr.Say("sandglass.census.load")).
		With(markup.Option("0", tr.Say("sandglass.census.load")))
	for _, bar := range h.Bars {
		list = list.With(markup.Option(strconv.Itoa(bar.Minute), tr.Speak(describe(bar))).And("disabled", markup.If(!enabled, "disabled")))
	}
	longest := markup.Button("lesson-longest", strconv.Itoa(h.Longest().Minute)).And("aria-disabled", markup.If(!enabled, "true"))
	return markup.El("div", "class", "row strip").With(list, longest.Says(tr.Say("sandglass.census.longest")))
}

func describe(bar census.Bar) words.Phrase {
	return words.Say("sandglass.census.bar", bar.Minute, words.Number(bar.Orders))
}

// histogramFigure stands a bar on each minute, and points at the one of the stage's order.
func histogramFigure(h census.Histogram, tr words.Translator, summary words.Phrase, finish int) markup.Node {
	const (
		right, top, floor, height      = 292.0, 14.0, 80.0, 94.0
		textSize, digitWidth, gap      = 9.0, 5.2, 4.0
		stub, widest, share, mostLines = 5.0, 14.0, 0.8, 4
	)
	most := int64(10)
	for _, bar := range h.Bars {
		most = max(most, bar.Orders)
	}
	longest := h.Longest().Minute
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
	for _, bar := range h.Bars {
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
