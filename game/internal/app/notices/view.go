package notices

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/app/settings"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/words"
)

// A review lists this many slips at most. A game can have thousands.
const mostSlips = 200

// Beside is what else is going on round the status.
type Beside struct {
	// Question says that a lesson is asking for something other than play, and
	// NoControls that the mode's own are hidden meanwhile.
	Question, NoControls bool
	// HiddenGame says that an unfinished game of the player's is one press away.
	HiddenGame bool
	// Card says that a win's card lies over the status.
	Card bool
	// Speed is the one that Watch plays at.
	Speed float64
}

// View describes the status, the control beside it, the faults and the review.
func (n *Notices) View(f policy.Facts, beside Beside) []markup.Node {
	status := n.status
	// A mere invitation to play gives way to anything else.
	if n.invites && (beside.Question || beside.HiddenGame) {
		status = words.Phrase{}
	}
	if beside.HiddenGame {
		status = status.Then(words.Say("news.hidden"))
	}
	// A live region speaks only when its text changes.
	text := f.Tr.Speak(status) + markup.If(n.repeats%2 == 0, "\u00a0")
	wayOut, hasWayOut := n.wayOut(f, beside)
	offer := n.offer(f, beside, hasWayOut)
	hidden := func(id string) string { return markup.HiddenUnless(id == offer) }
	return slices.Concat(n.faults(f.Tr), n.review(f), []markup.Node{
		markup.In("bar", "data-offer", offer, "data-card", markup.Flag(beside.Card)),
		markup.In("status").With(markup.Span(text)),
		wayOut.And("hidden", hidden("rescue")),
		markup.In("unhide", "hidden", hidden("unhide")),
		markup.In("first-help", "hidden", hidden("first-help")),
		settings.SpeedList(markup.In("speed", "hidden", hidden("speed")), beside.Speed),
	})
}

// offer is the id of the one control that stands beside the status, or "".
func (n *Notices) offer(f policy.Facts, beside Beside, hasWayOut bool) string {
	switch {
	case beside.Card:
		return ""
	case beside.HiddenGame:
		return "unhide"
	case hasWayOut:
		return "rescue"
	case f.AutoPlaying:
		return "speed"
	case n.invites && f.Card && f.WholePage && f.Controls == nil:
		return "first-help"
	}
	return ""
}

// wayOut is the button out of a refusal or a loss.
func (n *Notices) wayOut(f policy.Facts, beside Beside) (button markup.Node, offered bool) {
	for _, control := range f.Controls {
		if control.Remedy && (control.Recovers && !f.AutoPlaying || n.marks.offersRemedy) && !beside.NoControls {
			hinted := markup.Flag(control.Name == n.marks.HintedControl)
			return markup.In("rescue", "data-do", "control", "data-arg", control.Name, "data-hint", hinted).Says(f.Tr.Speak(control.Label)), true
		}
	}
	return markup.In("rescue", "data-do", "rescue").Says(f.Tr.Say("control.rescue")), n.marks.offersRescue
}

func (n *Notices) review(f policy.Facts) []markup.Node {
	best, told := f.Best()
	if !n.reviewing || !told || !f.WholePage {
		return []markup.Node{markup.In("review", "hidden", "hidden"), markup.In("review-body")}
	}
	slips, _ := f.Slips()
	summary := words.Say("review.slips", len(slips)).Then(words.Say("review.choose"))
	switch {
	case best < 0:
		summary = words.Say("news.impossible")
	case len(slips) == 0:
		summary = words.Say("review.perfect")
	case len(slips) > mostSlips:
		summary = summary.Then(words.Say("review.cut", mostSlips))
		slips = slips[:mostSlips]
	}
	list := markup.El("ul", "class", "slips")
	for _, slip := range slips {
		list = list.With(markup.El("li").With(markup.Button("slip", strconv.Itoa(slip.Number)).Says(f.Tr.Speak(f.Describe(slip)))))
	}
	return []markup.Node{markup.In("review", "hidden", ""), markup.In("review-body").With(markup.Paragraph(f.Tr.Speak(summary)), list)}
}
