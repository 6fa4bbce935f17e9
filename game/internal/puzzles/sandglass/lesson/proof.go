package lesson

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/classic"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/words"
)

// proof says why the best is best, and charts the order that is on the stage.
type proof struct {
	// The argument is made once for the setup with this query.
	setup    string
	argument words.Phrase
	// The chart is drawn once for the order with this text.
	order string
	chart sandChart
	lanes []markup.Node
}

func (p *proof) ask(c learn.Context) learn.Idea {
	if p.setup != c.Game.Setup.Query {
		p.setup = c.Game.Setup.Query
		p.argument = argumentFor(c.Game)
	}
	return learn.Idea{Text: p.argument}
}

// proofHelps reports whether the argument names an order that the best swaps give.
func proofHelps(c learn.Context) bool {
	best := c.Game.Best()
	return best.Solvable && best.Cost > 0
}

func argumentFor(game *play.Game) words.Phrase {
	start, best := classic.TableOf(game.Setup.Start), game.Best()
	glasses := len(start.Order())
	switch {
	case !best.Solvable:
		return words.Say("sandglass.learn.proof.none", words.Number(factorial(glasses)), glasses, runs.GoalMinute(start))
	case best.Cost == 0:
		return words.Say("sandglass.learn.proof.free", start.Fate().Finish)
	}
	nearer := words.Say("sandglass.learn.proof.start")
	if best.Cost > 1 {
		nearer = words.Say("sandglass.learn.proof.nearer", words.Number(ordersWithin(glasses, best.Cost-1)), best.Cost-1)
	}
	end := runs.BestOrder(start)
	return nearer.Then(words.Say("sandglass.learn.proof.reached", best.Cost, end.Order(), end.Fate().Finish))
}

// ordersWithin counts the orders that at most that many swaps reach. One more
// glass either stays on its place, or costs a swap with one of those before it.
func ordersWithin(glasses, swaps int) (count int64) {
	exactly := make([]int64, swaps+1)
	exactly[0] = 1
	for before := 1; before < glasses; before++ {
		for k := swaps; k > 0; k-- {
			exactly[k] += int64(before) * exactly[k-1]
		}
	}
	for _, orders := range exactly {
		count += orders
	}
	return count
}

func (p *proof) show(c learn.Context) []markup.Node {
	tr, now := c.Tr, classic.TableOf(c.Game.Now().Position)
	if !c.MayTell("never") && now.String() == positionOf(trueRepeatGame).String() {
		return nil // its loop is that step's answer
	}
	if p.order != now.String() {
		p.order = now.String()
		p.chart = newSandChart(runs.RunOf(now))
		p.lanes = p.chart.lanes()
	}
	s := p.chart
	fate := words.Say("sandglass.why.finishes", s.Order, s.Fate.Finish)
	ending, caption := s.frame(s.Fate.Finish).Stroke(chart.Leaf, 1.5), tr.Say("sandglass.chart.finish", s.Fate.Finish)
	if loop := s.Fate.RepeatsFrom; s.Fate.Finish == 0 {
		fate = words.Say("sandglass.why.loops", s.Order, runs.LastMinute(s.Fate), loop)
		ending = chart.Box(chart.Band, s.x(loop), chartTop-chartOverhang, chartRight-s.x(loop), s.bottom-chartTop+chartOverhang)
		caption = tr.Say("sandglass.chart.loop", loop, runs.LastMinute(s.Fate))
	}
	const captionMiddle, legendBelow, marginBelow = 7.0, 21.0, 29.0
	// The lanes come last, so that nothing hides a dot.
	parts := append([]markup.Node{ending, s.upright(s.SameAs(now.Minute())).Stroke(chart.Cursor, 2)}, p.lanes...)
	parts = append(parts,
		chart.Text(caption, paint.Pt(chartRight+chartOverhang, captionMiddle), chartText, "end"),
		chart.Text(tr.Say("sandglass.chart.glass"), paint.Pt(1, captionMiddle), chartText, "start"),
		chart.Text(tr.Say("sandglass.chart.legend"), paint.Pt(chart.Width/2, s.bottom+legendBelow), chartText, "middle"))

	alternative := tr.Speak(fate.Then(words.Say("sandglass.why.now", now.Minute(), now.Sand())))
	return []markup.Node{
		markup.Paragraph(tr.Speak(words.Say("sandglass.why").Then(fate))),
		chart.Figure(tr, "sandglass", "img", s.bottom+marginBelow, alternative, parts),
	}
}

// The chart's frame.
const (
	chartLeft, chartRight, chartTop = 30.0, 290.0, 20.0
	chartOverhang, chartText        = 4.0, 10.0
	// Under each lane is room for its ticks.
	tickRoom = 7.0
)

// sandChart has a lane for each glass, with time running to the right.
type sandChart struct {
	runs.Run
	pitch, bottom float64
}

func newSandChart(r runs.Run) sandChart {
	const usualHeight, leastPitch = 140.0, 16.0
	glasses := float64(len(r.Order))
	pitch := max(usualHeight/glasses, leastPitch)
	return sandChart{Run: r, pitch: pitch, bottom: chartTop + pitch*glasses}
}

func (s sandChart) x(minute int) float64 {
	return paint.Lerp(chartLeft, chartRight, float64(minute)/float64(len(s.Minutes)))
}

func (s sandChart) upright(minute int) chart.Path {
	return chart.Through(paint.Pt(s.x(minute), chartTop-chartOverhang), paint.Pt(s.x(minute), s.bottom))
}

// frame goes round a minute's dots.
func (s sandChart) frame(minute int) chart.Path {
	const reach = 5.5
	left, right, top := s.x(minute)-reach, s.x(minute)+reach, chartTop-chartOverhang
	return chart.Through(paint.Pt(left, top), paint.Pt(right, top), paint.Pt(right, s.bottom), paint.Pt(left, s.bottom), paint.Pt(left, top))
}

// lanes draws each glass's sand, a tick under each turn, and a dot wherever the
// glass runs out.
func (s sandChart) lanes() (parts []markup.Node) {
	const tickTop, tickBottom, labelMiddle, labelSize, axisBelow = 3.5, 5.5, 14.0, 12.0, 7.0
	const smallestDot, largestDot, shareOfStep = 3.5, 6.5, 0.5
	dot := paint.Clamp((s.x(1)-s.x(0))*shareOfStep, smallestDot, largestDot)
	var turns, runOuts chart.Path
	height, last := s.pitch-tickRoom, len(s.Minutes)
	for i, capacity := range s.Order {
		base := chartTop + s.pitch*float64(i) + height
		at := func(minute, sand int) paint.Point {
			return paint.Pt(s.x(minute), base-height*float64(sand)/float64(capacity))
		}
		sand := chart.Through(at(0, 0), at(0, capacity))
		for before, m := range s.Minutes {
			floor := at(before+1, 0)
			sand.Line(at(before+1, m.Fallen[i]))
			if m.Turned[i] {
				sand.Line(at(before+1, m.End[i]))
				turns = append(turns, chart.Through(floor.Add(0, tickTop), floor.Add(0, tickBottom))...)
			}
			if m.RanOut(i) {
				runOuts = append(runOuts, chart.Through(floor, floor)...)
			}
		}
		sand.Line(at(last, 0))
		parts = append(parts, sand.Fill(chart.Honey), chart.Through(at(0, 0), at(last, 0)).Stroke(chart.Rule, 1),
			chart.Text(strconv.Itoa(capacity), paint.Pt(labelMiddle, base-height/2), labelSize, "middle"))
	}
	for minute := 0; minute <= last; minute += minuteStride(last) {
		parts = append(parts, chart.Text(strconv.Itoa(minute), paint.Pt(s.x(minute), s.bottom+axisBelow), chartText, "middle"))
	}
	return append(parts, turns.Stroke(chart.Ink, 1), runOuts.Stroke(chart.Berry, dot))
}
