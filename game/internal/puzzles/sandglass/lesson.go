package sandglass

import (
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

type lesson struct {
	// The lanes are drawn once for the order with this text.
	order string
	run   run
	lanes []markup.Node

	explorer explorer
}

// Lesson implements play.Teacher.
func (Puzzle) Lesson() play.Lesson { return &lesson{} }

func (l *lesson) Do(host play.LessonHost, action, arg string) { l.explorer.do(host, action, arg) }

// The chart's frame: a lane for each glass, with time running to the right.
const (
	chartLeft, chartRight, chartTop = 30.0, 290.0, 26.0
	lanePitch, laneHeight           = 33.0, 23.0
)

func (l *lesson) View(host play.LessonHost, tr words.Translator) []markup.Node {
	game := host.Game()
	now := tableOf(game.Now().Position)
	if l.order != now.String() {
		l.order, l.run = now.String(), runOf(now)
		l.lanes = l.run.drawLanes()
	}
	r, minute := l.run, now.Minute()
	bottom := chartTop + lanePitch*float64(len(r.order))
	upright := func(minute int) chart.Path {
		return chart.Through(paint.Pt(r.x(minute), chartTop-4), paint.Pt(r.x(minute), bottom))
	}

	fate := words.Say("sandglass.why.finishes", r.order, r.fate.Finish)
	ending, caption := upright(r.fate.Finish).Stroke(chart.Leaf, 5), tr.Say("sandglass.chart.finish", r.fate.Finish)
	if loop := r.fate.RepeatsFrom; r.fate.Finish == 0 {
		fate = words.Say("sandglass.why.loops", r.order, loop+r.fate.Period, loop)
		ending = chart.Box(chart.Band, r.x(loop), chartTop-4, chartRight-r.x(loop), bottom-chartTop+4)
		caption = tr.Say("sandglass.chart.loop", loop, loop+r.fate.Period)
		if minute > len(r.minutes) {
			minute = loop + (minute-loop)%r.fate.Period
		}
	}
	parts := append([]markup.Node{ending}, l.lanes...)
	parts = append(parts, upright(minute).Stroke(chart.Cursor, 2),
		chart.Text(caption, paint.Pt(chartRight+4, 11), 11, "end"),
		chart.Text(tr.Say("sandglass.chart.glass"), paint.Pt(3, 11), 10, "start"),
		chart.Text(tr.Say("sandglass.chart.legend"), paint.Pt(chart.Width/2, bottom+28), 10, "middle"))

	alternative := tr.Speak(fate.Then(words.Say("sandglass.why.now", now.Minute(), now.Sand())))
	return append([]markup.Node{
		markup.Paragraph(tr.Speak(words.Say("sandglass.why").Then(fate))),
		chart.Figure(tr, "sandglass", "img", bottom+40, alternative, parts),
		markup.Paragraph(tr.Speak(swapsNeeded(game))),
	}, l.explorer.view(host, tr)...)
}

func swapsNeeded(game *play.Game) words.Phrase {
	switch best := game.Best(); {
	case !best.Solvable:
		obstacle := Puzzle{}.ExplainLoss(game.Setup.Start).Text
		return obstacle
	case best.Cost == 0:
		return words.Say("sandglass.why.no-swaps")
	default:
		return words.Say("sandglass.why.swaps", best.Cost)
	}
}

func (r run) x(minute int) float64 {
	return paint.Lerp(chartLeft, chartRight, float64(minute)/float64(len(r.minutes)))
}

// drawLanes draws each glass's sand, a tick under each turn, and a dot
// wherever the glass runs out.
func (r run) drawLanes() (parts []markup.Node) {
	var turns, runOuts chart.Path
	for i, capacity := range r.order {
		base := chartTop + lanePitch*float64(i) + laneHeight
		at := func(minute, sand int) paint.Point {
			return paint.Pt(r.x(minute), base-laneHeight*float64(sand)/float64(capacity))
		}
		sand := chart.Through(at(0, 0), at(0, capacity))
		for before, m := range r.minutes {
			floor := at(before+1, 0)
			sand.Line(at(before+1, m.fallen[i]))
			if m.turned[i] {
				sand.Line(at(before+1, m.end[i]))
				turns = append(turns, chart.Through(floor.Add(0, 3.5), floor.Add(0, 6.5))...)
			}
			if m.ranOut(i) {
				runOuts = append(runOuts, chart.Through(floor, floor)...)
			}
		}
		sand.Line(at(len(r.minutes), 0))
		parts = append(parts, sand.Fill(chart.Honey), chart.Through(at(0, 0), at(len(r.minutes), 0)).Stroke(chart.Rule, 1),
			chart.Text(strconv.Itoa(capacity), paint.Pt(14, base-laneHeight/2), 13, "middle"))
	}
	bottom, every := chartTop+lanePitch*float64(len(r.order)), 1
	if len(r.minutes) > 12 {
		every = (len(r.minutes)/50 + 1) * 5
	}
	for minute := 0; minute <= len(r.minutes); minute += every {
		parts = append(parts, chart.Text(strconv.Itoa(minute), paint.Pt(r.x(minute), bottom+10), 10, "middle"))
	}
	return append(parts, turns.Stroke(chart.Ink, 1), runOuts.Stroke(chart.Berry, 4.5))
}
