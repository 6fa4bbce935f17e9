package notices

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/app/policy"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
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
}

// View describes the status, the buttons beside it, the faults and the review.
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
	return slices.Concat(n.faults(f.Tr), n.review(f), []markup.Node{
		markup.In("status").With(markup.Span(text)),
		n.wayOut(f, beside),
		markup.In("unhide", "hidden", markup.HiddenUnless(beside.HiddenGame)),
	})
}

// wayOut is the button out of a refusal, or else of a loss.
func (n *Notices) wayOut(f policy.Facts, beside Beside) markup.Node {
	recovers := slices.ContainsFunc(f.Controls, func(c play.Control) bool { return c.Recovers })
	remedy := slices.IndexFunc(f.Controls, func(c play.Control) bool { return c.Remedy })
	if n.marks.offersRemedy && remedy >= 0 && !beside.NoControls {
		control := f.Controls[remedy]
		return markup.In("rescue", "hidden", "", "data-do", "control", "data-arg", control.Name).Says(f.Tr.Speak(control.Label))
	}
	offered := n.marks.offersRescue && !recovers
	return markup.In("rescue", "hidden", markup.HiddenUnless(offered), "data-do", "rescue", "data-arg", "").Says(f.Tr.Say("control.rescue"))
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
