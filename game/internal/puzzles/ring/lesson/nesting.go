package lesson

import (
	"slices"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/ring/classic"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/ring"
)

// dictatesAWin is true of the steps that give every drop of the obvious plan.
func dictatesAWin(learn.Context) bool { return true }

func askObvious(c learn.Context) learn.Idea {
	plan, distance := obviousPlan(classicPeople)
	made := movesMade(c.Game)
	question := learn.Question{Kind: learn.Task, Done: slices.Equal(made, plan) && !c.Game.Moving(), Route: func() []string { return plan }}
	for i, move := range made[:min(len(made), len(plan))] {
		if move != plan[i] {
			question.Remark = words.Say("ring.obvious.strayed", i+1, plan[i])
			break
		}
	}
	best := play.Judge(inOrder(classicPeople)).Cost
	wonder, verdict := words.Say("ring.obvious.how-far"), words.Say("ring.obvious.wasteful")
	if c.MayTell("bound") {
		wonder = words.Say("ring.obvious.will-it", best)
		verdict = words.Say("ring.obvious.over", distance-best, best)
	}
	return learn.Idea{Text: words.Say("ring.obvious.ask", plan[0], plan[1], plan[3], plan[4]).Then(wonder), Question: question,
		Answer: words.Say("ring.obvious.answer", distance).Then(verdict)}
}

func showObvious(c learn.Context) []markup.Node {
	figure := planMirror().figure(c.Tr, c.Game.Now().Position.(ring.Ring).Seats(), false)
	if !c.MayTell("obvious") {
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

func askWaste(c learn.Context) learn.Idea {
	plan, distance := obviousPlan(classicPeople)
	legs, _, _ := trace(inOrder(classicPeople), plan)
	wrong := func(got int) words.Phrase {
		if walk := walkOf(legs, got); walk > 0 {
			return words.Say("ring.waste.needed", got, walk)
		}
		return words.Say("ring.waste.never", got)
	}
	text := words.Say("ring.waste.ask-unaided")
	if c.MayTell("bound") {
		text = words.Say("ring.waste.ask", distance-play.Judge(inOrder(classicPeople)).Cost)
	}
	return learn.Idea{Text: text, Question: learn.AskNumber(0, wrong), Answer: words.Say("ring.waste.answer", walkOf(legs, 0))}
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

// askNest gives the idea and names no drop, so a route found here is the learner's own.
func askNest(c learn.Context) learn.Idea {
	best := play.Judge(inOrder(classicPeople)).Cost
	question := learn.AskToSolve(c, true)
	if !c.HideAnswers && !c.Game.Solved() && !onBestRoute(c.Game.Now(), best) {
		question.Remark = words.Say("ring.nest.strayed", best)
	}
	aim := words.Say("ring.nest.least")
	if c.MayTell("bound") {
		aim = words.Say("ring.nest.aim", best)
	}
	return learn.Idea{Text: words.Say("ring.nest.ask", int(planMirror())+1).Then(aim), Question: question,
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
