package lesson

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/chart"
	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/ring"
)

func askObvious(c learn.Context) learn.Idea {
	plan, distance := obviousPlan(classicPeople)
	made := movesMade(c.Game)
	question := learn.Question{Kind: learn.Task, Done: slices.Equal(made, plan) && !c.Game.Moving()}
	for i, move := range made[:min(len(made), len(plan))] {
		if move != plan[i] {
			question.Remark = words.Say("ring.obvious.strayed", i+1, plan[i])
			break
		}
	}
	best := play.Judge(inOrder(classicPeople)).Cost
	return learn.Idea{Text: words.Say("ring.obvious.ask", plan[0], plan[1], plan[3], plan[4], best), Question: question,
		Answer: words.Say("ring.obvious.answer", distance, distance-best, best)}
}

func showObvious(c learn.Context) []markup.Node {
	m, now := planMirror(), c.Game.Now().Position.(ring.Ring)
	parts := m.draw(largeWheel(classicPeople), now.Seats(), false)
	figure := chart.Figure(c.Tr, "ring-mirror", "img", wheelHeight, c.Tr.Speak(m.line().Then(m.pairs())), parts)
	if !mayShow(c) {
		return []markup.Node{figure}
	}
	return []markup.Node{playButton(c.Tr, "ring.play.obvious"), figure}
}

func playButton(tr words.Translator, label string) markup.Node {
	return markup.El("div", "class", "row").With(markup.Button("lesson-play", "").Says(tr.Say(label)))
}

func demonstrate(host learn.Host, moves []string, news words.Phrase) {
	host.Game().Demonstrate(moves, news)
	host.Reveal()
}

func playObvious(host learn.Host, action, _ string) {
	if action == "play" {
		plan, _ := obviousPlan(len(host.Game().Setup.Start.(ring.Ring).Seats()))
		demonstrate(host, plan, words.Say("ring.playing.obvious"))
	}
}

func playNested(host learn.Host, action, _ string) {
	if action == "play" {
		route, _ := classic.BestEnding(host.Game().Setup.Start)
		demonstrate(host, route, words.Say("ring.playing.best", host.Game().Best().Cost))
	}
}

// walkOf adds up the seats that a child walks.
func walkOf(legs []leg, child int) (walk int) {
	for _, leg := range legs {
		if leg.runner == child {
			walk += leg.walk
		}
	}
	return walk
}

func askWaste(learn.Context) learn.Idea {
	plan, distance := obviousPlan(classicPeople)
	legs, _, _ := trace(inOrder(classicPeople), plan)
	wrong := func(got int) words.Phrase {
		if walk := walkOf(legs, got); walk > 0 {
			return words.Say("ring.waste.needed", got, walk)
		}
		return words.Say("ring.waste.never", got)
	}
	return learn.Idea{Text: words.Say("ring.waste.ask", distance-play.Judge(inOrder(classicPeople)).Cost),
		Question: learn.AskNumber(0, wrong), Answer: words.Say("ring.waste.answer", walkOf(legs, 0))}
}

func showWaste(c learn.Context) []markup.Node {
	plan, _ := obviousPlan(classicPeople)
	legs, _, _ := trace(inOrder(classicPeople), plan)
	table := dropsTable(c.Tr, classicPeople, legs)
	table.Caption = c.Tr.Say("ring.chart.obvious")
	figure := table.Node(true)
	if c.Earned {
		figure = drawLanes(c.Tr, legs)
	}
	return []markup.Node{figure, playButton(c.Tr, "ring.play.obvious")}
}

func askNest(c learn.Context) learn.Idea {
	start := inOrder(classicPeople)
	route, _ := classic.BestEnding(start)
	best := play.Judge(start).Cost
	question := learn.AskToSolve(c, true)
	if !c.HideAnswers && !c.Game.Solved() && !onBestRoute(c.Game.Now(), best) {
		question.Remark = words.Say("ring.nest.strayed", best)
	}
	return learn.Idea{Text: words.Say("ring.nest.ask", int(planMirror())+1, route[1], best), Question: question,
		Answer: words.Say("ring.nest.answer", best)}
}

// onBestRoute reports whether a game can still end with the best distance.
func onBestRoute(step play.Step, best int) bool {
	return step.Spent+play.Judge(step.Position).Cost == best
}

func showNest(c learn.Context) []markup.Node {
	legs, _, _ := trace(inOrder(classicPeople), movesMade(c.Game))
	nodes := []markup.Node{drawLanes(c.Tr, legs)}
	if c.Earned {
		nodes = append(nodes, playButton(c.Tr, "ring.play.best"))
	}
	return nodes
}

// drawLanes gives each child of the classic ring a lane, and lays the walks
// along them one after the other. A nested pair lies in the gap of another's walk.
func drawLanes(tr words.Translator, legs []leg) markup.Node {
	const (
		left, right, top, pitch, thickness = 58.0, 294.0, 4.0, 17.0, 13.0
		bottom                             = top + pitch*(classicPeople+1)
		mostLegs                           = 16
	)
	legs = legs[max(0, len(legs)-mostLegs):]
	plan, distance := obviousPlan(classicPeople)
	walked := 0
	for _, leg := range legs {
		walked += leg.walk
	}
	unit := (right - left) / float64(max(walked, distance-len(plan)*classicPeople))
	lane := func(child int) float64 { return top + pitch*(float64(child)+0.5) }

	var parts []markup.Node
	for child := range classicPeople + 1 {
		if child%2 == 0 {
			parts = append(parts, chart.Box(chart.Band, 0, lane(child)-pitch/2, chart.Width, pitch))
		}
		parts = append(parts, chart.Text(tr.Say("ring.lanes.child", child), paint.Pt(4, lane(child)), 11, "start"))
	}
	alternative, x := words.Say("ring.lanes.walked", walked), left
	for i, leg := range legs {
		if leg.walk == 0 {
			continue
		}
		y, width, tone := lane(leg.runner), float64(leg.walk)*unit, chart.Leaf
		if leg.runner == 0 {
			tone = chart.Berry
		}
		if i > 0 {
			parts = append(parts, chart.Through(paint.Pt(x, lane(legs[i-1].runner)), paint.Pt(x, y)).Stroke(chart.Ink, 0.8))
		}
		parts = append(parts, chart.Box(tone, x, y-thickness/2, width, thickness),
			chart.Box(chart.Paper, x+1.2, y-thickness/2+1.2, max(0, width-2.4), thickness-2.4).And("fill-opacity", "0.7"),
			chart.Text(strconv.Itoa(leg.walk), paint.Pt(x+width/2, y), 10, "middle"))
		alternative = alternative.Then(words.Say("ring.lanes.leg", leg.runner, leg.walk, leg.seat))
		x += width
	}
	parts = append(parts, chart.Text(tr.Say("ring.lanes.walked", walked), paint.Pt(right, bottom+10), 11, "end"))
	return chart.Figure(tr, "ring-lanes", "img", bottom+20, tr.Speak(alternative), parts)
}
