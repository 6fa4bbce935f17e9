package progress

import (
	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/deal"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
)

// Card takes the status's place after a win, if it is up. Its way on is to the
// player's own game where a link has hidden that. The link is to its start.
func (p *Progress) Card(f policy.Facts, up, hiddenGame bool, link string) []markup.Node {
	if !up {
		return []markup.Node{markup.In("result", "hidden", "hidden"), markup.In("result-title"), markup.In("result-body")}
	}
	mark, replay := f.Mark(), !f.Scores(f.Attempt())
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
		summary = summary.And("data-unsaved", "1").With(markup.El("strong").Says(f.Tr.Say("result.unsaved")))
	}
	var copying []markup.Node
	// A guest page has no other game to offer to someone who has let Watch finish.
	if replay || !f.WholePage && !f.ByHand() {
		buttons = append(buttons, markup.Button("yourself", "").Says(f.Tr.Say("result.yourself")))
	} else {
		name, text := f.Tr.Say("result.copy"), p.resultText(f, link)
		buttons = append(buttons, markup.Button("copy", "result-text").And("class", "round", "aria-label", name, "title", name).With(markup.Icon("copy", "icon")))
		copying = []markup.Node{
			markup.El("textarea", "id", "result-text", "class", "to-copy", "tabindex", "-1", "aria-label", name, "readonly", "readonly", "value", text),
			markup.El("p", "class", "copied", "aria-live", "polite", "data-key", text),
		}
	}
	if hiddenGame {
		buttons = append(buttons, markup.Button("unhide", "").And("data-primary", "1").Says(f.Tr.Say("control.unhide")))
	} else if next, ok := p.nextGame(f); ok {
		buttons = append(buttons, next.And("data-primary", "1"))
	}
	return []markup.Node{
		markup.In("result", "hidden", ""),
		markup.In("result-title").With(title...),
		markup.In("result-body").With(summary, markup.El("div", "class", "row").With(buttons...)).With(copying...),
	}
}

// costOf sets the cost beside the best, if that may be told.
func costOf(f policy.Facts) words.Phrase {
	if best, told := f.Best(); told {
		return words.Say("result.cost", f.Setup.Say("cost"), f.Now().Spent, best)
	}
	return words.Say("join.sentences", f.Setup.Say("cost"), f.Now().Spent)
}

// summaryOf gives that, and the way to the review.
func summaryOf(f policy.Facts) (summary markup.Node, buttons []markup.Node) {
	var verdict words.Phrase
	if slips, told := f.Slips(); len(slips) > 0 {
		verdict = words.Say("review.slips", len(slips)).Then(words.Say("result.hint"))
		buttons = append(buttons, markup.Button("review", "").And("hidden", markup.HiddenUnless(f.WholePage)).Says(f.Tr.Say("panel.review")))
	} else if told {
		verdict = words.Say("review.perfect")
	}
	return markup.El("p").With(markup.El("b").Says(f.Tr.Speak(costOf(f))), markup.Span(f.Tr.Speak(verdict))), buttons
}

// nextGame is a button for another deal, or for the next level, or else for a first
// deal. A guest page stays on the game that its host chose, unless that was to deal.
func (p *Progress) nextGame(f policy.Facts) (button markup.Node, ok bool) {
	dealer, grade := f.Setup.Puzzle.Dealer(f.Setup.Mode), play.Medium
	_, isDeal := p.DealOf(f.Setup)
	switch next := p.NextLevel(f.Setup); {
	case p.day != 0:
		grade = deal.GradeOn(f.Setup.Puzzle, p.day)
	case isDeal:
		return markup.Button("deal-another", "").Says(f.Tr.Say("deal.another")), true
	case next != "":
		return markup.Button("level", next).Says(f.Tr.Say("result.next")), f.WholePage
	case dealer == nil:
		return markup.Node{}, false
	}
	return markup.Button("deal", dealer.Name+" "+string(grade)).Says(f.Tr.Say("setup.deal")), f.WholePage
}
