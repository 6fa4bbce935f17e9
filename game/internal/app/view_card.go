package app

import (
	"strconv"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// A review lists this many slips at most. A game can have thousands.
const mostSlips = 200

// card is what a win puts on the scene.
func (v viewer) card() []markup.Region {
	if !v.notices.card || v.guide.isOpen() || v.lessons.course != nil {
		return []markup.Region{markup.In("result", "hidden", "hidden"), markup.In("result-title"), markup.In("result-body")}
	}
	game, mark := v.game, markOf(v.game)
	costName := words.Say(game.Name() + ".cost")
	title := []markup.Node{markup.El("span").Says(v.tr.Say("result.solved"))}
	cost := words.Say("join.sentences", costName, game.Now().Spent)
	var summary words.Phrase
	var buttons []markup.Node
	if !v.address.hideAnswers {
		title = []markup.Node{v.stars(mark), markup.El("span").Says(v.tr.Say("result." + string(mark)))}
		cost = words.Say("result.cost", costName, game.Now().Spent, game.Best().Cost)
		summary = words.Say("review.perfect")
		if slips := game.Review(); len(slips) > 0 {
			summary = words.Say("review.slips", len(slips))
			buttons = append(buttons, markup.Button("review", "").Says(v.tr.Say("panel.review")))
		}
	}
	again := markup.Button("restart", "").Says(v.tr.Say("result.again"))
	if mark == save.Helped {
		again = again.Says(v.tr.Say("result.yourself"))
	}
	next, hasNext := v.nextGame()
	if mark != save.Best || !hasNext || v.address.hideAnswers {
		buttons = append(buttons, again)
	}
	if hasNext {
		buttons = append(buttons, next.And("data-primary", "1"))
	}
	return []markup.Region{
		markup.In("result", "hidden", ""),
		markup.In("result-title").With(title...),
		markup.In("result-body").With(
			markup.El("p").With(markup.El("b").Says(v.tr.Speak(cost)), markup.El("span").Says(v.tr.Speak(summary))),
			markup.El("div", "class", "row").With(buttons...)),
	}
}

// nextGame is a button for the next level, or the first unsolved one, or else
// a random start. An embedded game stays the one that its host chose.
func (v viewer) nextGame() (button markup.Node, ok bool) {
	if v.address.embedded {
		return markup.Node{}, false
	}
	levels, next := levelsOf(v.game.Puzzle), levelIndex(v.game)+1
	if next == 0 || next == len(levels) {
		next = v.progress.firstUnsolved(v.game.Puzzle)
	}
	if next >= 0 {
		return markup.Button("level", levels[next].Name).Says(v.tr.Say("result.next")), true
	}
	_, deals := v.game.Puzzle.(play.Dealer)
	return markup.Button("deal", "").Says(v.tr.Say("setup.deal")), deals
}

func (v viewer) review() []markup.Node {
	slips := v.game.Review()
	summary := words.Say("review.slips", len(slips)).Then(words.Say("review.choose"))
	switch {
	case !v.game.Best().Solvable:
		summary = words.Say("news.impossible")
	case len(slips) == 0:
		summary = words.Say("review.perfect")
	case len(slips) > mostSlips:
		summary = summary.Then(words.Say("review.cut", mostSlips))
		slips = slips[:mostSlips]
	}
	list := markup.El("ul", "class", "slips")
	for _, slip := range slips {
		button := markup.Button("slip", strconv.Itoa(slip.Number)).Says(v.tr.Speak(v.game.DescribeSlip(slip)))
		list = list.With(markup.El("li").With(button))
	}
	return []markup.Node{markup.Paragraph(v.tr.Speak(summary)), list}
}
