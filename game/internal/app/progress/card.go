package progress

import (
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/words"
)

// Card takes the status's place after a win, if it is up. Its way on is to the
// player's own game where a link has hidden that.
func (p *Progress) Card(f policy.Facts, up, hiddenGame bool) []markup.Node {
	if !up {
		return []markup.Node{markup.In("result", "hidden", "hidden"), markup.In("result-title"), markup.In("result-body")}
	}
	mark, replay := f.Mark(), f.Attempt().Replay
	title := []markup.Node{markup.Span(f.Tr.Say("result.solved"))}
	switch {
	case replay:
		title = []markup.Node{markup.Span(f.Tr.Say("result.replay"))}
	case mark != "" && f.Setup.Level().Explore:
		title = []markup.Node{Stars(f.Tr, mark), markup.Span(f.Tr.Say("result.explored"))}
	case mark != "":
		title = []markup.Node{Stars(f.Tr, mark), markup.Span(f.Tr.Say("result." + string(mark)))}
	}
	summary, buttons := summaryOf(f)
	if p.Unsaved() && !replay {
		summary = summary.With(markup.El("strong").Says(f.Tr.Say("result.unsaved")))
	}
	if replay {
		buttons = append(buttons, markup.Button("restart", "").Says(f.Tr.Say("result.yourself")))
	}
	if hiddenGame {
		buttons = append(buttons, markup.Button("unhide", "").And("data-primary", "1").Says(f.Tr.Say("control.unhide")))
	} else if next, ok := p.nextGame(f); ok {
		buttons = append(buttons, next.And("data-primary", "1"))
	}
	return []markup.Node{
		markup.In("result", "hidden", ""),
		markup.In("result-title").With(title...),
		markup.In("result-body").With(summary, markup.El("div", "class", "row").With(buttons...)),
	}
}

// summaryOf gives the cost beside the best, and the way to the review.
func summaryOf(f policy.Facts) (summary markup.Node, buttons []markup.Node) {
	cost := words.Say("join.sentences", f.Setup.Say("cost"), f.Now().Spent)
	if best, told := f.Best(); told {
		cost = words.Say("result.cost", f.Setup.Say("cost"), f.Now().Spent, best)
	}
	var verdict words.Phrase
	if slips, told := f.Slips(); len(slips) > 0 {
		verdict = words.Say("review.slips", len(slips)).Then(words.Say("result.hint"))
		buttons = append(buttons, markup.Button("review", "").And("hidden", markup.HiddenUnless(f.WholePage)).Says(f.Tr.Say("panel.review")))
	} else if told {
		verdict = words.Say("review.perfect")
	}
	return markup.El("p").With(markup.El("b").Says(f.Tr.Speak(cost)), markup.Span(f.Tr.Speak(verdict))), buttons
}

// nextGame is a button for the next level, or else a random start. A guest page
// stays on the game that its host chose.
func (p *Progress) nextGame(f policy.Facts) (button markup.Node, ok bool) {
	if next := p.NextLevel(f.Setup); next != "" {
		return markup.Button("level", next).Says(f.Tr.Say("result.next")), f.WholePage
	}
	return markup.Button("deal", "").Says(f.Tr.Say("setup.deal")), f.WholePage && f.Setup.Mode.Deal != nil
}
